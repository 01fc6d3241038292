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

// Ends a conversation whose other side no longer reads.
struct OutputClosed {};

// Standard output and standard error.
class Console {
 public:
  struct Settings {
    Format format = Format::terminal;
    Theme theme = {Theme::Colors::none, false};
    bool are_messages_ascii = false;  // Standard error may go elsewhere than standard output.
    bool wants_header = false;
    bool is_plain = false;  // The player wants no live board.
  };
  explicit Console(const Settings& settings);
  ~Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  [[nodiscard]] Format format() const { return settings_.format; }
  [[nodiscard]] bool for_people() const { return format() == Format::terminal; }
  // If a line of column names is wanted, this is true the first time that it is called.
  bool take_header_request() { return std::exchange(settings_.wants_header, false); }
  // Whether a person both types the input and sees the output.
  [[nodiscard]] bool is_interactive() const;
  // Whether a live board is to be tried. The terminal may still turn out to be unable.
  [[nodiscard]] bool wants_live_board() const { return is_interactive() && !settings_.is_plain; }
  // What text is made for now. Text for a screen is made without colour, since it takes the
  // colours of the panel that it goes into.
  [[nodiscard]] Theme theme() const;
  // The columns of standard output, up to the most that read well.
  [[nodiscard]] std::size_t width() const;

  void set_high_contrast(bool is_high) { settings_.theme.is_high_contrast = is_high; }
  void set_behind_screen(bool is_behind) { is_behind_screen_ = is_behind; }
  // Returns all that `work` prints, for a screen to show, instead of writing it.
  Lines capture(const std::function<void()>& work);
  // `text` without its looks, and in characters that the terminal has.
  [[nodiscard]] std::string encodable(const Text& text) const;

  // These write to standard output. A failure is thrown from here or from the next flush.
  void write(std::string_view bytes);
  void print(const Text& line);
  void print(const Lines& lines);
  void print_wrapped(const Text& text) { print(wrapped(text, width())); }
  void flush();
  // Clears the scrollback too, where the terminal can.
  void clear_screen();
  // Once the reader of standard output has gone, what is written is dropped, so that a command
  // still comes to its true exit status. Work that could go on for ever asks, and stops.
  [[nodiscard]] bool has_reader() const { return has_reader_; }

  // These write to standard error.
  void print_to_stderr(const Text& text);
  void print_prompt(std::string_view prompt) const;  // The line stays open.
  void print_warning(const Message& message);
  void print_diagnostic(const Message& message);
  // A line that the next one, or any other output, replaces. Safe to call from another thread.
  void show_status(std::string_view text);

 private:
  [[nodiscard]] std::string bytes_for(const Text& text, bool in_ascii) const;
  void write_out();
  void clear_status();

  Settings settings_;
  bool is_behind_screen_ = false;
  std::optional<Lines> captured_;
  bool is_on_terminal_;
  bool has_reader_ = true;
  std::string unwritten_;
  std::mutex mutex_;
  std::size_t status_width_ = 0;
};

}  // namespace bulls::ui
