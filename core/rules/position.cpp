#include "core/rules/position.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"

namespace bulls {

Position::Position(const Rules& rules, std::vector<Turn> turns)
    : rules_(rules), turns_(std::move(turns)), secrets_(require_possible_secrets(rules, turns_)) {}

Position::Position(const Position& before, const Turn& turn, Secrets secrets)
    : rules_(before.rules_), secrets_(std::move(secrets)) {
  turns_.reserve(before.turns_.size() + 1);
  turns_.assign(before.turns_.begin(), before.turns_.end());
  turns_.push_back(turn);
  if (secrets_.empty()) secrets_ = require_possible_secrets(rules_, turns_);
}

bool Position::may_be(Code code) const {
  return std::binary_search(secrets_.begin(), secrets_.end(), code);
}

bool Position::is_won() const {
  return size() == 1 && std::any_of(turns_.begin(), turns_.end(),
                                    [&](const Turn& turn) { return rules_.is_win(turn.answer); });
}

Position Position::then(const Turn& turn) const {
  Secrets left;
  std::copy_if(secrets_.begin(), secrets_.end(), std::back_inserter(left),
               [&](Code secret) { return fits(rules_, secret, turn); });
  return {*this, turn, std::move(left)};
}

std::vector<Position> Position::branches(Code guess, Level level) const {
  std::vector<Part> parts = split(rules_, secrets_, guess, level);
  std::vector<Position> positions;
  positions.reserve(parts.size());
  for (Part& part : parts) {
    if (!rules_.is_win(part.answer))
      positions.push_back({*this, {guess, part.answer}, std::move(part.secrets)});
  }
  return positions;
}

}  // namespace bulls
