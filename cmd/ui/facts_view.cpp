#include "cmd/ui/facts_view.hpp"

#include <algorithm>
#include <set>

#include "cmd/ui/language.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

Message symbol_name(const Notation& notation, Symbol symbol) {
  return notation.uses_pegs() ? name_of(notation.palette()[symbol])
                              : Message(std::string{notation.character(symbol)});
}

// "1, 2 and 3"
Message listed(std::vector<Message> items) {
  if (items.size() == 1) return items[0];
  const Message last = items.back();
  items.pop_back();
  return msg("{} and {}", joined(items, ", "), last);
}

Message in_a_row(const std::vector<Message>& clauses) {
  return joined(clauses, language() == Language::french ? "\u00a0; " : "; ");
}

std::vector<Message> numbers_of(const Inference& step) {
  std::vector<Message> numbers;
  numbers.reserve(step.turns.size());
  for (const std::size_t turn : step.turns) numbers.emplace_back(std::to_string(turn));
  return numbers;
}

// The symbols that are absent make one clause, and so do those that are present.
Message conclusion_of(const Notation& notation, std::span<const Inference> steps) {
  std::vector<Message> absent;
  std::vector<Message> present;
  std::vector<Message> clauses;
  for (const Inference& step : steps) {
    const Message symbol = symbol_name(notation, step.fact.symbol);
    if (step.fact.has_position()) {
      const std::size_t position = step.fact.position + 1;
      clauses.push_back(step.fact.kind == Fact::Kind::at
                            ? msg("{} is in position {}", symbol, position)
                            : msg("{} is not in position {}", symbol, position));
    } else {
      (step.fact.kind == Fact::Kind::absent ? absent : present).push_back(symbol);
    }
  }
  const auto lead_with = [&](const Message& clause) { clauses.insert(clauses.begin(), clause); };
  if (!present.empty())
    lead_with(present.size() == 1 ? msg("{} is present", present[0])
                                  : msg("{} are present", listed(present)));
  if (!absent.empty())
    lead_with(absent.size() == 1 ? msg("{} is absent", absent[0])
                                 : msg("{} are absent", listed(absent)));
  return in_a_row(clauses);
}

std::string sentence_for(const Inference& step, const Message& conclusion, Numbered numbered) {
  if (step.turns.empty()) return tr("It follows that {}.", conclusion);
  const Message numbers = listed(numbers_of(step));
  if (numbered == Numbered::clues) {
    return step.turns.size() == 1 ? tr("Clue {} shows that {}.", numbers, conclusion)
                                  : tr("Clues {} together show that {}.", numbers, conclusion);
  }
  return step.turns.size() == 1 ? tr("Turn {} shows that {}.", numbers, conclusion)
                                : tr("Turns {} together show that {}.", numbers, conclusion);
}

}  // namespace

Record fact_record(const Notation& notation, const Fact& fact) {
  return {{"fact", name_in(fact_names, fact.kind)},
          {"symbol", std::string{notation.character(fact.symbol)}},
          {"position", fact.has_position() ? Value(fact.position + 1) : Value()}};
}

Record step_record(const Notation& notation, const Inference& step, Format format) {
  Value turns = Value::list_of(step.turns);
  if (format != Format::json)
    turns = step.turns.empty() ? Value() : Value(joined(numbers_of(step), ",").render());
  Record record = fact_record(notation, step.fact);
  record.insert(record.end(), {{"turns", turns}, {"fewest", step.is_fewest}});
  return record;
}

Message symbols_in_words(const Notation& notation, std::span<const Symbol> symbols) {
  std::vector<Message> names;
  for (const Symbol symbol : std::set(symbols.begin(), symbols.end()))
    names.push_back(symbol_name(notation, symbol));
  return listed(names);
}

Message facts_in_words(const Notation& notation, std::span<const Fact> facts) {
  std::vector<Inference> steps;
  steps.reserve(facts.size());
  for (const Fact& fact : facts) steps.push_back({fact, {}});
  return conclusion_of(notation, steps);
}

Lines steps_in_words(const Notation& notation, std::span<const Inference> steps,
                     Numbered numbered) {
  Lines sentences;
  for (auto start = steps.begin(); start != steps.end();) {
    const auto end = std::find_if(
        start, steps.end(), [&](const Inference& step) { return step.turns != start->turns; });
    sentences.push_back(sentence_for(*start, conclusion_of(notation, {start, end}), numbered));
    start = end;
  }
  return sentences;
}

}  // namespace bulls::ui
