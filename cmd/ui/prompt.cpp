#include "cmd/ui/prompt.hpp"

#include <histedit.h>
#include <unistd.h>

#include <array>
#include <cerrno>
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
    use_terminal_locale();
    history_ = history_init();
    editor_ = el_init("bulls", stdin, stderr, complaints_ ? complaints_.get() : stderr);
    if (history_ == nullptr || editor_ == nullptr) throw std::bad_alloc();
    HistEvent event;
    history(history_, &event, H_SETSIZE, 1000);
    el_set(editor_, EL_CLIENTDATA, this);
    el_set(editor_, EL_PROMPT, &Editor::current_prompt);
    el_set(editor_, EL_EDITOR, "emacs");
    el_set(editor_, EL_HIST, history, history_);
    el_set(editor_, EL_SIGNAL, 1);
    bind_keys();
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
  // libedit would type the tail of any sequence that it does not know.
  void bind_keys() {
    const auto bind = [&](const std::string& keys, const char* action) {
      el_set(editor_, EL_BIND, ("\x1b[" + keys).c_str(), action, nullptr);
    };
    constexpr std::array<std::pair<char, const char*>, 6> with_modifiers{{{'A', "ed-prev-history"},
                                                                          {'B', "ed-next-history"},
                                                                          {'C', "em-next-word"},
                                                                          {'D', "ed-prev-word"},
                                                                          {'H', "ed-move-to-beg"},
                                                                          {'F', "ed-move-to-end"}}};
    constexpr std::array<std::pair<char, const char*>, 6> with_tilde{{{'1', "ed-move-to-beg"},
                                                                      {'2', "ed-ignore"},
                                                                      {'3', "ed-delete-next-char"},
                                                                      {'4', "ed-move-to-end"},
                                                                      {'5', "ed-ignore"},
                                                                      {'6', "ed-ignore"}}};
    for (char modifier = '2'; modifier <= '8'; ++modifier) {
      for (const auto& [key, action] : with_modifiers) bind({'1', ';', modifier, key}, action);
      for (const auto& [key, action] : with_tilde) bind({key, ';', modifier, '~'}, action);
    }
    for (const auto& [key, action] : with_tilde) bind({key, '~'}, action);
  }

  static char* current_prompt(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return static_cast<Editor*>(self)->prompt_.data();
  }

  // It works without a description of the terminal, but says so.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> complaints_{std::fopen("/dev/null", "we"),
                                                              std::fclose};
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
  if (line) {
    console_.note_typed(prompt + *line);
  } else {
    console_.tell("");
  }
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

bool is_yes(std::string_view reply) {
  return is_among(fold(trim(reply)), "y yes o oui");
}

}  // namespace bulls::ui
