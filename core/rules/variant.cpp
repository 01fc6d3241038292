#include "core/rules/variant.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"

namespace bulls {
namespace {

std::optional<Objection> objection_from_rules(const Rules& rules, Code guess) {
  if (rules.no_zero && guess[0] == 0) return Objection{Objection::Kind::leading_zero};
  for (std::size_t p = 1; p < rules.length && rules.distinct; ++p) {
    for (std::size_t earlier = 0; earlier < p; ++earlier) {
      if (guess[earlier] == guess[p]) return Objection{Objection::Kind::repeat, guess[p]};
    }
  }
  return std::nullopt;
}

}  // namespace

std::uint64_t GuessSpace::count() const {
  Rules widened = codes;
  widened.symbols += holes ? 1 : 0;
  return widened.secret_count();
}

Turn Variant::turn(Code secret, Code guess) const {
  return {guess, score(rules, secret, guess, level)};
}

std::vector<Part> Variant::split(std::span<const Code> secrets, Code guess) const {
  return bulls::split(rules, secrets, guess, level);
}

GuessSpace Variant::guesses() const {
  if (among != Among::any) return {rules};
  return {{rules.length, rules.symbols, false, false}, !rules.distinct};
}

std::optional<Objection> Variant::objection_to(Code guess, std::span<const Turn> earlier) const {
  if (among == Among::any) return std::nullopt;
  if (const auto objection = objection_from_rules(rules, guess)) return objection;
  if (among == Among::secrets) return std::nullopt;
  if (has_hole(rules, guess)) return Objection{Objection::Kind::empty_hole};
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (fits(rules, guess, earlier[i])) continue;
    return Objection{Objection::Kind::ruled_out, 0, i + 1,
                     score(rules, guess, earlier[i].guess, earlier[i].answer.level())};
  }
  return std::nullopt;
}

bool has_hole(const Rules& rules, Code guess) {
  for (std::size_t p = 0; p < rules.length; ++p) {
    if (guess[p] == hole) return true;
  }
  return false;
}

Among narrowest_among(const Rules& rules, Code guess, std::span<const Turn> earlier) {
  if (!rules.is_secret(guess)) return Among::any;
  const auto agrees = [&](const Turn& turn) { return fits(rules, guess, turn); };
  return std::all_of(earlier.begin(), earlier.end(), agrees) ? Among::candidates : Among::secrets;
}

Among narrowest_among(const Rules& rules, std::span<const Turn> turns) {
  Among among = Among::candidates;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    // Once one guess was no candidate, the earlier turns have no more to say.
    const auto earlier = turns.first(among == Among::candidates ? i : 0);
    among = std::max(among, narrowest_among(rules, turns[i].guess, earlier));
  }
  return among;
}

}  // namespace bulls
