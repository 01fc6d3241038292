#include "cmd/ui/prompt.hpp"

#include <histedit.h>
#include <unistd.h>

#include <cerrno>
#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/terminal.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {

class Prompt::Editor {
 public:
  Editor() {
    // libedit drops what the locale cannot decode, and the user's may not be generated.
    if (std::setlocale(LC_CTYPE, "") == nullptr && locale_is_utf8())
      static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
    history_ = history_init();
    editor_ = el_init("bulls", stdin, stderr, stderr);
    if (history_ == nullptr || editor_ == nullptr) throw std::bad_alloc();
    HistEvent event;
    history(history_, &event, H_SETSIZE, 1000);
    el_set(editor_, EL_CLIENTDATA, this);
    el_set(editor_, EL_PROMPT, &Editor::current_prompt);
    el_set(editor_, EL_EDITOR, "emacs");
    el_set(editor_, EL_HIST, history, history_);
    el_set(editor_, EL_SIGNAL, 1);
    el_set(editor_, EL_BIND, "\x1b[3~", "ed-delete-next-char", nullptr);
  }
  ~Editor() {
    el_end(editor_);
    history_end(history_);
  }
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  std::optional<std::string> read(std::string_view prompt) {
    // Anything but ASCII crashes libedit in the C locale.
    prompt_ = MB_CUR_MAX > 1 && locale_is_utf8() ? std::string(prompt) : to_ascii(prompt);
    int length = 0;
    const char* line = nullptr;
    do {
      errno = 0;
      line = el_gets(editor_, &length);
    } while (length < 0 && errno == EINTR);
    if (line == nullptr || length <= 0) return std::nullopt;
    const std::string text(trim(line));
    HistEvent event;
    if (!text.empty()) history(history_, &event, H_ENTER, text.c_str());
    return text;
  }

 private:
  static char* current_prompt(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return static_cast<Editor*>(self)->prompt_.data();
  }

  History* history_;
  EditLine* editor_;
  std::string prompt_;
};

Prompt::Prompt(Console& console)
    : console_(console),
      lines_(standard_input(), tr("standard input"), LineReader::Kind::conversation) {}

Prompt::~Prompt() = default;

std::optional<std::string> Prompt::read(const std::string& prompt) {
  console_.flush();
  if (!is_terminal(STDIN_FILENO)) return next_line();
  // The editor draws on standard error; without it there, the terminal's own editing serves.
  if (!is_terminal(STDERR_FILENO)) {
    console_.ask(prompt);
    return next_line();
  }
  if (!editor_) editor_ = std::make_unique<Editor>();
  std::optional<std::string> line = editor_->read(console_.encodable(prompt));
  line ? console_.note_typed(prompt + *line) : console_.tell("");
  return line;
}

std::optional<std::string> Prompt::next_line() {
  const std::optional<std::string_view> line = lines_.next();
  return line ? std::optional<std::string>(*line) : std::nullopt;
}

std::optional<std::string> Prompt::read_hidden(const std::string& prompt) {
  const EchoOff echo_off;
  console_.ask(prompt);
  std::optional<std::string> line = next_line();
  console_.tell("");
  return line;
}

bool Prompt::confirm(const std::string& question) {
  return is_among(fold(trim(read(question).value_or(""))), "y yes o oui");
}

}  // namespace bulls::ui
