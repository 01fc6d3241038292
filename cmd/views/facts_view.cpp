#include "cmd/views/facts_view.hpp"

#include <algorithm>
#include <set>

#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {

Message symbol_name(const Notation& notation, Symbol symbol) {
  return notation.uses_pegs() ? name_of(notation.palette()[symbol])
                              : Message(std::string{notation.character(symbol)});
}

Message listed(std::vector<Message> items) {
  if (items.size() == 1) return items[0];
  const Message last = items.back();
  items.pop_back();
  return msg("{} and {}", joined(items, ", "), last);
}

Message symbols_in_words(const Notation& notation, std::span<const Symbol> symbols) {
  std::vector<Message> names;
  for (const Symbol symbol : std::set(symbols.begin(), symbols.end()))
    names.push_back(symbol_name(notation, symbol));
  return listed(names);
}

// The symbols that are absent make one clause, and so do those that are present.
Message facts_in_words(const Notation& notation, std::span<const Fact> facts) {
  std::vector<Message> absent;
  std::vector<Message> present;
  std::vector<Message> clauses;
  for (const Fact& fact : facts) {
    const Message symbol = symbol_name(notation, fact.symbol);
    if (fact.has_position()) {
      const std::size_t position = fact.position + 1;
      clauses.push_back(fact.kind == Fact::Kind::at
                            ? msg("{} is in position {}", symbol, position)
                            : msg("{} is not in position {}", symbol, position));
    } else {
      (fact.kind == Fact::Kind::absent ? absent : present).push_back(symbol);
    }
  }
  const auto lead_with = [&](const Message& clause) { clauses.insert(clauses.begin(), clause); };
  if (!present.empty())
    lead_with(msg_n("{1} is present", "{1} are present", present.size(), listed(present)));
  if (!absent.empty())
    lead_with(msg_n("{1} is absent", "{1} are absent", absent.size(), listed(absent)));
  return joined(clauses, msg("; "));
}

}  // namespace bulls::ui
