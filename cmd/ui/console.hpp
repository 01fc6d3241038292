#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cmd/ui/text.hpp"
#include "core/support/message.hpp"

namespace bulls::ui {

enum class Format { terminal, tabs, csv, json };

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

// Ends a conversation whose other side no longer reads.
struct OutputClosed {};

// Standard output and standard error.
class Console {
 public:
  struct Settings {
    bool json = false;
    bool csv = false;
    bool header = false;
    bool ascii = false;
    bool plain = false;
    std::optional<bool> color;
  };
  explicit Console(const Settings& settings);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  [[nodiscard]] Format format() const { return format_; }
  [[nodiscard]] bool for_people() const { return format_ == Format::terminal; }
  // True once, if a line of column names is wanted.
  bool take_header_request() { return std::exchange(wants_header_, false); }
  // A person types, and sees what comes back.
  [[nodiscard]] bool is_interactive() const;
  // Whether a live board is to be tried. The terminal may still turn out to be unable.
  [[nodiscard]] bool wants_live_board() const { return is_interactive() && !plain_; }
  [[nodiscard]] bool has_color() const { return color_ && !is_color_suspended_; }
  // Of standard output, and never more than reads well.
  [[nodiscard]] std::size_t width() const;

  [[nodiscard]] bool is_ascii() const { return ascii_; }
  // A screen styles its cells itself, so while one is open, `paint` leaves text as it is.
  void suspend_color(bool suspended) { is_color_suspended_ = suspended; }
  // All that `work` says or tells, without colour, instead of writing it.
  Lines capture(const std::function<void()>& work);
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
  // With its scrollback, where the terminal can.
  void clear_screen();
  // Once the reader of standard output has gone, what is written is dropped, so that a command
  // still comes to its true exit status. Work that could go on for ever asks, and stops.
  [[nodiscard]] bool has_reader() const { return has_reader_; }

  // To standard error.
  void tell(std::string_view text);
  void ask(std::string_view prompt) const;  // The line stays open.
  void warn(const Message& message);
  void complain(const Message& message);
  // A line that the next one, or any other output, replaces. Safe to call from another thread.
  void show_status(std::string_view text);

 private:
  [[nodiscard]] std::string as_message(std::string_view text) const;
  void write_out();
  void clear_status();

  Format format_;
  bool color_;
  bool ascii_;
  bool are_messages_ascii_;
  bool plain_;
  bool is_color_suspended_ = false;
  std::optional<Lines> captured_;
  bool wants_header_;
  bool is_on_terminal_;
  bool has_reader_ = true;
  std::string unwritten_;
  std::mutex mutex_;
  std::size_t status_width_ = 0;
};

}  // namespace bulls::ui
