#include "core/game/assistance.hpp"

#include "core/rules/types.hpp"
#include "core/support/text.hpp"

namespace bulls {

void HelpedTurns::add(std::size_t turn, std::size_t hints) {
  if (hints > 0 && turns_.empty()) turns_.insert(unknown_turn);
  turns_.insert(turn);
}

std::optional<bool> HelpedTurns::has(std::size_t turn, std::size_t hints) const {
  if (turns_.contains(turn)) return true;
  if (turns_.empty() ? hints > 0 : turns_.contains(unknown_turn)) return std::nullopt;
  return false;
}

std::string HelpedTurns::to_text() const {
  return join(turns_, ",", [](std::size_t turn) { return std::to_string(turn); });
}

std::optional<HelpedTurns> HelpedTurns::from_text(std::string_view text) {
  HelpedTurns helped;
  for (const std::string_view word : words(text, ", ")) {
    const std::optional<std::size_t> turn = parse_number<std::size_t>(word);
    // Help can be asked for after the last turn that is played.
    if (!turn || *turn > max_turns + 1) return std::nullopt;
    helped.turns_.insert(*turn);
  }
  return helped;
}

}  // namespace bulls
