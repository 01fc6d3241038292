#pragma once

// The possible secrets: listing them, and narrowing them down.

#include <span>
#include <vector>

#include "core/rules/rules.hpp"

namespace bulls {

// Always in rising order.
using Secrets = std::vector<Code>;

namespace detail {

template <typename Visit>
void extend_secret(const Rules& rules, Code code, std::size_t position, std::uint64_t used,
                   Visit& visit) {
  for (Symbol symbol = rules.no_zero && position == 0 ? 1 : 0; symbol < rules.symbols; ++symbol) {
    if (rules.distinct && (used >> symbol & 1) != 0) continue;
    code.set(position, symbol);
    if (position + 1 == rules.length) {
      visit(code);
    } else {
      extend_secret(rules, code, position + 1, used | std::uint64_t{1} << symbol, visit);
    }
  }
}

}  // namespace detail

// Visits every secret in rising order. Throws if they are too many.
template <typename Visit>
void for_each_secret(const Rules& rules, Visit visit) {
  require_listable(rules);
  if (rules.has_symmetries()) return detail::extend_secret(rules, Code{}, 0, 0, visit);
  for (const Code secret : rules.listed_secrets()) visit(secret);
}

// The places of the turns that say something for the first time. A game may repeat one turn
// thousands of times, and checking each copy against millions of secrets would take hours.
std::vector<std::size_t> first_occurrences(std::span<const Turn> turns);

// The secrets that fit all of `turns`; there may be none. Throws unless the rules can be listed.
Secrets possible_secrets(const Rules& rules, std::span<const Turn> turns = {});

void narrow(const Rules& rules, Secrets& secrets, const Turn& turn);

// The secrets that give one answer to a guess.
struct Part {
  Answer answer;
  Secrets secrets;
};

// In the order of `answer_rank`, so the win, if there is one, is last.
std::vector<Part> split(const Rules& rules, std::span<const Code> secrets, Code guess,
                        AnswerKind answer_kind);

struct PartView {
  Answer answer;
  std::span<Code> secrets;
};

// The same without copies: it moves the secrets of each part together.
std::vector<PartView> split_in_place(const Rules& rules, std::span<Code> secrets, Code guess,
                                     AnswerKind answer_kind);

}  // namespace bulls
