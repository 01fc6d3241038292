#pragma once

#include "cmd/cli/arguments.hpp"
#include "cmd/ui/console.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

struct Resources;
struct ReadOptions;
class LineReader;

// How a command ended, if not by an error. main.cpp turns both into exit statuses.
enum class Outcome { done, no, unfinished };

// What every command is given, and the options that several of them share.
struct Context {
  const cli::Arguments& arguments;
  ui::Console& console;

  // Nothing if --rules was not given.
  [[nodiscard]] std::optional<NamedRules> stated_rules() const;
  [[nodiscard]] NamedRules rules() const { return stated_rules().value_or(NamedRules{}); }
  [[nodiscard]] Notation notation(const NamedRules& rules) const;
  [[nodiscard]] std::string alphabet() const;
  [[nodiscard]] std::size_t tries(const NamedRules& rules) const;
  // From --easy or --normal.
  [[nodiscard]] std::optional<Level> stated_level() const;
  [[nodiscard]] Among among() const;
  [[nodiscard]] Resources resources() const;
  [[nodiscard]] ReadOptions read_options() const;
};

// A file named on the command line; `-` is standard input.
LineReader open_operand(std::string_view path);

}  // namespace bulls
