#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cmd/ui/console.hpp"
#include "core/support/line_reader.hpp"

namespace bulls::ui {

// Lines from standard input: with a prompt, editing and history on a terminal, and bare otherwise.
// Standard output is flushed before each, so that a reply is never left waiting.
class Prompt {
 public:
  explicit Prompt(Console& console);
  ~Prompt();
  Prompt(const Prompt&) = delete;
  Prompt& operator=(const Prompt&) = delete;

  // Nothing at the end of the input.
  std::optional<std::string> read(const std::string& prompt = {});
  // Without echo or history.
  std::optional<std::string> read_hidden(const std::string& prompt);

  [[nodiscard]] Message place() const { return lines_.place(); }

 private:
  class Editor;

  std::optional<std::string> next_line();

  Console& console_;
  LineReader lines_;
  std::unique_ptr<Editor> editor_;
};

// Accepts the word of either language.
bool is_yes(std::string_view reply);

}  // namespace bulls::ui
