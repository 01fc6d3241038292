#include "core/play/notebook_help.hpp"

#include <algorithm>

namespace bulls {
namespace {

bool is_listed(const Fact& fact, const std::vector<Fact>& facts) {
  return std::find(facts.begin(), facts.end(), fact) != facts.end();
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

}  // namespace bulls
