#include "core/rules/position.hpp"

#include <algorithm>

#include "core/rules/contradiction.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/rules/variant.hpp"

namespace bulls {

Position::Position(const Rules& rules, std::vector<Turn> turns)
    : rules_(rules),
      turns_(std::move(turns)),
      secrets_(require_possible_secrets(rules, turns_)),
      count_{secrets_.size()} {}

Position::Position(const Rules& rules, std::vector<Turn> turns, Deadline deadline)
    : rules_(rules), turns_(std::move(turns)) {
  look_for_secrets(deadline);
}

Position::Position(const Position& before, const Turn& turn, Secrets secrets)
    : rules_(before.rules_), secrets_(std::move(secrets)), count_{secrets_.size()} {
  turns_.reserve(before.turns_.size() + 1);
  turns_.assign(before.turns_.begin(), before.turns_.end());
  turns_.push_back(turn);
}

// Any secrets that it has by now stand in if no others are found in time.
void Position::look_for_secrets(Deadline deadline) {
  FoundSecrets found = find_secrets(rules_, turns_, deadline, std::move(secrets_));
  secrets_ = std::move(found.secrets);
  count_ = {found.count, found.is_counted};
  is_listed_ = found.is_whole;
}

bool Position::may_be(Code code) const {
  if (is_listed_) return std::binary_search(secrets_.begin(), secrets_.end(), code);
  return narrowest_policy(rules_, code, turns_) == GuessPolicy::candidates;
}

bool Position::is_won() const {
  return secrets_.size() == 1 && std::any_of(turns_.begin(), turns_.end(), [&](const Turn& turn) {
           return rules_.is_win(turn.answer);
         });
}

Position Position::then(const Turn& turn, Deadline deadline) const {
  Secrets left = secrets_;
  narrow(rules_, left, turn);
  // A win names the secret, which a sample would seldom hold.
  if (!is_listed_ && rules_.is_win(turn.answer) && may_be(turn.guess))
    return {*this, turn, {turn.guess}};
  left.shrink_to_fit();
  Position next(*this, turn, std::move(left));
  if (is_listed_) {
    if (next.secrets_.empty()) throw contradiction_in(rules_, next.turns_, deadline);
  } else if (std::find(turns_.begin(), turns_.end(), turn) == turns_.end()) {
    next.look_for_secrets(deadline);
  } else {
    next.count_ = count_;
    next.is_listed_ = false;
  }
  return next;
}

std::vector<Position> Position::branches(Code guess, AnswerKind answer_kind) const {
  std::vector<Part> parts = split(rules_, secrets(), guess, answer_kind);
  std::vector<Position> positions;
  positions.reserve(parts.size());
  for (Part& part : parts) {
    if (!rules_.is_win(part.answer))
      positions.push_back({*this, {guess, part.answer}, std::move(part.secrets)});
  }
  return positions;
}

}  // namespace bulls
