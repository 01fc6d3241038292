#include "core/rules/contradiction.hpp"

#include <algorithm>

#include "core/rules/answer_type.hpp"
#include "core/rules/clues/clues.hpp"
#include "core/rules/secret_finder.hpp"

namespace bulls {
namespace {

bool some_secret_fits(const Rules& rules, std::span<const Turn> turns, Deadline deadline) {
  deadline.check();
  if (!rules.has_symmetries()) return !possible_secrets(rules, turns).empty();
  return !Clues(rules, turns, deadline).for_each([](Code) { return false; }, deadline);
}

bool fits_when_swapped(const Rules& rules, std::span<const Turn> turns, Deadline deadline) {
  std::vector<Turn> swapped(turns.begin(), turns.end());
  for (Turn& turn : swapped) {
    if (!type_of(turn.answer.kind).has_two_counts()) return false;
    // Whoever swaps the columns may still write the win the usual way.
    if (!rules.is_win(turn.answer)) std::swap(turn.answer.bulls, turn.answer.cows);
  }
  if (some_secret_fits(rules, swapped, deadline)) return true;
  if (!rules.is_win(swapped.back().answer)) return false;
  swapped.back() = {turns.back().guess, {turns.back().answer.cows, turns.back().answer.bulls}};
  return some_secret_fits(rules, swapped, deadline);
}

// The place of the first turn after which no secret is left.
std::size_t first_contradicting_turn(const Rules& rules, std::span<const Turn> turns,
                                     Deadline deadline) {
  std::size_t fitting = 0;
  for (std::size_t too_many = turns.size(); fitting + 1 < too_many;) {
    const std::size_t middle = (fitting + too_many) / 2;
    (some_secret_fits(rules, turns.first(middle), deadline) ? fitting : too_many) = middle;
  }
  return fitting;
}

// A turn that is at fault alone is needed for the first contradiction, so it is among these.
std::vector<std::size_t> suspects_in(const Rules& rules, std::span<const Turn> turns,
                                     std::size_t first_contradiction, Deadline deadline) {
  std::vector<std::size_t> suspects;
  std::vector<Turn> witnesses;
  // Each round finds the next turn that the contradiction cannot do without.
  for (std::size_t needed = first_contradiction;;) {
    suspects.insert(suspects.begin(), needed);
    witnesses.insert(witnesses.begin(), turns[needed]);
    if (!some_secret_fits(rules, witnesses, deadline)) return suspects;
    std::vector<Turn> trial = witnesses;
    trial.insert(trial.end(), turns.begin(), turns.begin() + static_cast<std::ptrdiff_t>(needed));
    needed = first_contradicting_turn(rules, trial, deadline) - witnesses.size();
  }
}

Message explain_contradiction(const Rules& rules, std::span<const Turn> all, Deadline deadline) {
  const std::vector<std::size_t> places = first_occurrences(all);
  std::vector<Turn> turns;
  turns.reserve(places.size());
  for (const std::size_t place : places) turns.push_back(all[place]);
  const std::size_t first_contradiction = first_contradicting_turn(rules, turns, deadline);

  std::optional<Message> culprits;
  for (const std::size_t suspect : suspects_in(rules, turns, first_contradiction, deadline)) {
    std::vector<Turn> others = turns;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(suspect));
    if (std::count(all.begin(), all.end(), turns[suspect]) != 1 ||
        !some_secret_fits(rules, others, deadline))
      continue;
    const std::size_t number = places[suspect] + 1;
    culprits = culprits ? msg("{} or turn {}", *culprits, number) : msg("turn {}", number);
  }
  Message reason = culprits
                       ? msg("no secret fits these clues; removing {} would restore one", *culprits)
                       : msg("no secret fits these clues; none is left after turn {}",
                             places[first_contradiction] + 1);
  if (!fits_when_swapped(rules, all, deadline)) return reason;
  return msg("{}; the game would fit with bulls and cows swapped", reason);
}

}  // namespace

Error contradiction_in(const Rules& rules, std::span<const Turn> turns, Deadline deadline) try {
  // Under small rules it takes a moment, and the message should not hang on the clock.
  return {Failure::no,
          explain_contradiction(
              rules, turns, rules.secret_count() <= most_scanned_at_once ? Deadline() : deadline)};
} catch (const DeadlinePassed&) {
  return {Failure::no, msg("no secret fits these clues")};
}

}  // namespace bulls
