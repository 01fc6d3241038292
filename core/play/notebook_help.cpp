#include "core/play/notebook_help.hpp"

#include <algorithm>

#include "core/coach/reasoner.hpp"
#include "core/coach/worked_answer.hpp"
#include "core/rules/secrets.hpp"

namespace bulls {
namespace {

bool is_listed(const Fact& fact, const std::vector<Fact>& facts) {
  return std::find(facts.begin(), facts.end(), fact) != facts.end();
}

// A nudge must not build on a wrong note. Without a list of the secrets, only the notes that the
// named arguments reach are trusted.
std::vector<Fact> proved_notes(const Notebook& notebook, const Position& position,
                               Deadline deadline) {
  const Rules& rules = position.rules();
  std::vector<Fact> certain;
  if (position.is_listed()) {
    certain = facts_common_to(rules, position.secrets());
  } else {
    for (const auto& conclusion :
         Reasoner(rules, position.turns(), turns_to_consider(position.turns()), {}, deadline)
             .direct_conclusions())
      certain.push_back(conclusion.first);
  }
  std::vector<Fact> notes = claims_of(notebook, rules, true);
  std::erase_if(notes, [&](const Fact& note) { return std::ranges::count(certain, note) == 0; });
  return notes;
}

std::optional<Inference> easiest_direct_step(const Position& position, std::span<const Fact> notes,
                                             Deadline deadline) {
  const auto conclusions = Reasoner(position.rules(), position.turns(),
                                    turns_to_consider(position.turns()), notes, deadline)
                               .direct_conclusions();
  return easiest_of(conclusions);
}

}  // namespace

std::vector<Fact> claims_of(const Notebook& notebook, const Rules& rules, bool maybes) {
  std::vector<Fact> claims;
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
    const Notebook::Mark mark = notebook.mark(symbol);
    if (mark == Notebook::Mark::absent) claims.push_back({Fact::Kind::absent, symbol});
    if (mark == Notebook::Mark::present) claims.push_back({Fact::Kind::present, symbol});
    for (std::size_t p = 0; p < rules.length; ++p) {
      const char cell = notebook.cells_at(p)[symbol];
      if (cell == 'o' || (cell == '?' && maybes)) claims.push_back({Fact::Kind::at, symbol, p});
      if (cell == 'x') claims.push_back({Fact::Kind::not_at, symbol, p});
    }
  }
  return claims;
}

NoteReview review_notes(const Notebook& notebook, const Position& position) {
  const std::vector<Fact> certain = facts_common_to(position.rules(), position.secrets());
  const std::vector<Fact> firm = claims_of(notebook, position.rules(), false);
  NoteReview review;
  for (const Fact& claim : claims_of(notebook, position.rules(), true)) {
    if (is_listed(claim.opposite(), certain)) {
      review.wrong.push_back(claim);
    } else if (is_listed(claim, firm) && !is_listed(claim, certain)) {
      review.unproved.push_back(claim);
    }
  }
  return review;
}

Nudge find_nudge(const Notebook& notebook, const Position& position, Deadline deadline) try {
  // An index of more secrets takes longer to make than a player will wait.
  const auto most_indexed = static_cast<std::uint64_t>(
      std::min(deadline.seconds_left() * 2e6, double{max_listed_secrets}));
  const std::vector<Fact> notes = proved_notes(notebook, position, deadline);
  if (std::optional<Inference> step = easiest_direct_step(position, notes, deadline))
    return {std::move(step), true};
  if (!position.is_listed() || position.rules().secret_count() > most_indexed)
    return {std::nullopt, false};

  const SecretIndex index(position.rules(), deadline);
  Deduction deduction(index, position, deadline);
  for (const Fact& note : notes) deduction.assume(note);
  std::optional<Inference> step = deduction.next();
  if (step) deduction.argue(*step);
  return {std::move(step), true};
} catch (const DeadlinePassed&) {
  return {std::nullopt, false};
}

}  // namespace bulls
