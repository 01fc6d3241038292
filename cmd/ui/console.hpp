#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "cmd/ui/layout.hpp"
#include "core/support/message.hpp"

namespace bulls::ui {

enum class Format { terminal, tabs, json };

enum class Style {
  plain,
  bold,
  dim,
  red,
  green,
  yellow,
  cyan,
  on_green,
  on_yellow,
  on_grey,
  standing_out,
  selected
};

// Whoever was reading standard output has gone.
struct OutputClosed {};

// Standard output and standard error.
class Console {
 public:
  struct Settings {
    bool json = false;
    bool ascii = false;
    bool plain = false;
    std::optional<bool> color;
  };
  explicit Console(const Settings& settings);

  [[nodiscard]] Format format() const { return format_; }
  [[nodiscard]] bool for_people() const { return format_ == Format::terminal; }
  // A person types, and sees what comes back.
  [[nodiscard]] bool is_interactive() const;
  // Whether a live board is to be tried. The terminal may still turn out to be unable.
  [[nodiscard]] bool wants_live_board() const { return is_interactive() && !plain_; }
  [[nodiscard]] bool has_color() const { return color_; }
  // Of standard output, and never more than reads well.
  [[nodiscard]] std::size_t width() const;

  // On a live board without colour, styles become bold, faint, underlined or reversed text.
  void use_emphasis(bool wanted) { emphasis_ = wanted; }
  [[nodiscard]] std::string paint(Style style, std::string_view text) const;
  // `codes` are the parameters of a colour sequence.
  [[nodiscard]] std::string paint(std::string_view codes, std::string_view text) const;
  [[nodiscard]] std::string_view glyph(std::string_view unicode, std::string_view plain) const {
    return ascii_ ? plain : unicode;
  }

  [[nodiscard]] std::string encodable(std::string_view text) const;

  // To standard output. A failure is thrown from here or from the next flush.
  void write(std::string_view bytes);
  void say(std::string_view line);
  void say(const Lines& lines);
  void say_wrapped(std::string_view text) { say(wrapped(text, width())); }
  void flush();

  // To standard error.
  void tell(std::string_view text);
  void ask(std::string_view prompt) const;  // The line stays open.
  void warn(const Message& message);
  void complain(const Message& message);
  // A line that the next one, or any other output, replaces. Safe to call from another thread.
  void show_status(std::string_view text);

  // Where the terminal allows it, `rewind` takes back all that was shown since `mark`.
  void mark() { rows_since_mark_ = 0; }
  void forget_mark() { rows_since_mark_.reset(); }
  bool rewind();
  void note_typed(std::string_view line) { count_rows(line); }

 private:
  void clear_status();
  void count_rows(std::string_view line);

  Format format_;
  bool color_;
  bool ascii_;
  bool plain_;
  bool emphasis_ = false;
  std::mutex mutex_;
  std::size_t status_width_ = 0;
  std::optional<std::size_t> rows_since_mark_;
};

}  // namespace bulls::ui
