#include "cmd/reports/word_facts.hpp"

#include <algorithm>

#include "cmd/ui/language.hpp"
#include "core/coach/facts.hpp"
#include "core/rules/hints.hpp"
#include "core/rules/letters.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// The positions, from 1, that the facts of one kind give for a letter.
std::string positions_of(const std::vector<Fact>& facts, Fact::Kind kind, Symbol letter) {
  std::vector<std::size_t> positions;
  for (const Fact& fact : facts)
    if (fact.kind == kind && fact.symbol == letter) positions.push_back(fact.position + 1);
  std::ranges::sort(positions);
  return bulls::join(positions, ", ",
                     [](std::size_t position) { return std::to_string(position); });
}

std::string letter_in_words(const Notation& notation, const std::vector<Fact>& facts,
                            const Hints& hints, Symbol letter) {
  const std::string name = in_capitals(notation.character(letter));
  const std::string at = positions_of(facts, Fact::Kind::at, letter);
  const std::string not_at = positions_of(facts, Fact::Kind::not_at, letter);
  const std::size_t copies = hints.copies_of(letter);
  std::vector<Message> parts{copies > 1 ? msg("{} is in the word at least {} times", name, copies)
                                        : msg("{} is in the word", name)};
  if (!at.empty()) parts.push_back(msg("in position {}", at));
  if (!not_at.empty()) parts.push_back(msg("not in position {}", not_at));
  return translate(joined(parts, ", ")) + '.';
}

}  // namespace

Lines word_facts(const Notation& notation, const Position& position, std::size_t width) {
  constexpr std::size_t most_listed = 100;
  const Rules& rules = notation.rules();
  const std::vector<Fact> facts = facts_shown_by(rules, position.turns());
  const Hints hints(rules, position.turns());
  Lines lines;
  std::vector<std::string> absent;
  for (Symbol letter = 0; letter < rules.symbols; ++letter) {
    if (hints.copies_of(letter) > 0)
      append(lines, wrapped(letter_in_words(notation, facts, hints, letter), width));
    if (std::ranges::count(facts, Fact{Fact::Kind::absent, letter}) > 0)
      absent.push_back(in_capitals(notation.character(letter)));
  }
  if (!absent.empty())
    append(lines, wrapped(tr("Not in the word: {}.", bulls::join(absent, ", ")), width));
  if (!lines.empty()) lines.emplace_back();

  std::vector<Text> pattern(rules.length, "_");
  for (const Fact& fact : facts)
    if (fact.kind == Fact::Kind::at)
      pattern[fact.position] = bold(in_capitals(notation.character(fact.symbol)));
  lines.push_back(tr("Pattern: {}", join(pattern, " ")));
  if (position.size() > most_listed) {
    append(lines, wrapped(tr("{} words are left; 'bulls solve list' shows them.", position.size()),
                          width));
    return lines;
  }
  std::vector<Text> words;
  for (const Code word : position.secrets()) words.emplace_back(notation.format(word));
  lines.emplace_back(tr_n("{} word left:", "{} words left:", words.size()));
  append(lines, flowed(words, width, "  "));
  return lines;
}

}  // namespace bulls::ui
