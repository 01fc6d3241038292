#pragma once

#include "core/rules/game_terms.hpp"
#include "core/support/line_reader.hpp"
#include "core/verify/strategy_tree.hpp"

namespace bulls {

struct StrategyOptions {
  StatedTerms stated;  // A `lines` file names its own rules, which must then agree.
  Spelling spelling;
  std::vector<std::string_view> turns;  // Where a `braces` strategy starts; it cannot say itself.
  ListResolver resolver = nullptr;
  // They are those of a game to be played, so a format that can name its own start ignores them.
  bool are_turns_played = false;

  [[nodiscard]] GameTerms terms() const { return GameTerms{}.with(stated); }
  [[nodiscard]] StatedPolicy allowed() const {
    return stated.guess_policy.value_or(GuessPolicy::secrets);
  }
};

// Reads the `lines`, `json` or `braces` format, whichever the text is in.
StrategyTree read_strategy(LineReader& lines, const StrategyOptions& options);

// The rest is shared between the readers of each format.

// A strategy in the `json` format, of which `text` has been taken from `lines` already.
StrategyTree read_json_strategy(std::string text, LineReader& lines,
                                const StrategyOptions& options);
StrategyTree strategy_under(std::string_view rules_name, const StrategyOptions& options);
StrategyTree::Place place_after(StrategyTree& tree, const Notation& notation,
                                std::span<const std::string_view> turns);
// The same for turns from the command line, which may be in any notation.
StrategyTree::Place place_after_typed(StrategyTree& tree, const Notation& notation,
                                      std::span<const std::string_view> turns);

}  // namespace bulls
