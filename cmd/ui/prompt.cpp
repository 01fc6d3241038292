#include "cmd/ui/prompt.hpp"

#include <histedit.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cwchar>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/keyboard.hpp"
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
    // EL_SIGNAL stays off, since libedit's handler sends each signal on to the whole process group.
    el_set(editor_, EL_GETCFN, &Editor::read_character);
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
    const TerminalGuard guard("");
    const TerminalChanges changes;
    const char* line = el_gets(editor_, &length);
    if (line == nullptr || length <= 0) return std::nullopt;
    std::string text(trim(line));
    HistEvent event;
    if (!text.empty()) history(history_, &event, H_ENTER, text.c_str());
    return text;
  }

 private:
  // libedit would type the tail of any sequence that it does not know, so it is never shown one. It
  // gets a control character instead, and these three have none of their own.
  static constexpr wchar_t previous_word = 0x1D;
  static constexpr wchar_t next_word = 0x1E;
  static constexpr wchar_t delete_next = 0x1F;

  void bind_keys() {
    el_set(editor_, EL_BIND, "^]", "ed-prev-word", nullptr);
    el_set(editor_, EL_BIND, "^^", "em-next-word", nullptr);
    el_set(editor_, EL_BIND, "^_", "ed-delete-next-char", nullptr);
  }

  // Returns 0 for a key that does nothing here.
  static wchar_t character_for(const KeyPress& press) {
    constexpr std::array<std::pair<Key, wchar_t>, 10> known{{{Key::enter, L'\n'},
                                                             {Key::left, 'B' - '@'},
                                                             {Key::right, 'F' - '@'},
                                                             {Key::up, 'P' - '@'},
                                                             {Key::down, 'N' - '@'},
                                                             {Key::home, 'A' - '@'},
                                                             {Key::end, 'E' - '@'},
                                                             {Key::word_left, previous_word},
                                                             {Key::word_right, next_word},
                                                             {Key::erase_next, delete_next}}};
    for (const auto& [key, character] : known)
      if (key == press.key) return character;
    return press.key == Key::text ? static_cast<unsigned char>(press.text[0]) : 0;
  }

  // Returns 1, or 0 at the end of the input.
  static int read_character(EditLine* editor, wchar_t* character) {
    std::mbstate_t state{};
    while (true) {
      const TerminalChanges::Event event =
          has_unread_byte() ? TerminalChanges::Event::input : TerminalChanges::wait();
      if (event != TerminalChanges::Event::input) {
        el_resize(editor);
        if (event == TerminalChanges::Event::resumed) el_set(editor, EL_REFRESH);
        continue;
      }
      const std::optional<int> next = read_byte({});
      if (!next) continue;
      if (*next < 0) return 0;
      if (*next == escape_byte) {
        *character = character_for(read_escape_sequence());
        if (*character != 0) return 1;
        continue;
      }
      const auto byte = static_cast<char>(*next);
      const std::size_t length = std::mbrtowc(character, &byte, 1, &state);
      if (length <= 1) return 1;
      const bool is_invalid = length == static_cast<std::size_t>(-1);
      if (is_invalid) state = {};
    }
  }

  static char* current_prompt(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return static_cast<Editor*>(self)->prompt_.data();
  }

  // libedit works without a description of the terminal, but complains, so that goes nowhere.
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
  if (!console_.has_reader()) throw OutputClosed{};
  if (!is_terminal(STDIN_FILENO)) return next_line();
  // The editor draws on standard error; without it there, the terminal's own editing serves.
  if (!is_terminal(STDERR_FILENO)) {
    console_.print_prompt(prompt);
    return next_line();
  }
  if (!editor_) editor_ = std::make_unique<Editor>();
  std::optional<std::string> line = editor_->read(console_.encodable(prompt));
  if (!line) console_.print_to_stderr("");
  return line;
}

std::optional<std::string> Prompt::next_line() {
  const std::optional<std::string_view> line = lines_.next();
  return line ? std::optional<std::string>(*line) : std::nullopt;
}

std::optional<std::string> Prompt::read_hidden(const std::string& prompt) {
  const EchoOff echo_off;
  console_.print_prompt(prompt);
  std::optional<std::string> line = next_line();
  console_.print_to_stderr("");
  return line;
}

bool is_yes(std::string_view reply) {
  return is_among(fold(trim(reply)), "y yes o oui");
}

}  // namespace bulls::ui
