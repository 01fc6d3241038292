#include "cmd/reports/record_fields.hpp"

#include "cmd/reports/terms.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {

Record answer_fields(const Answer& answer) {
  const AnswerType& type = type_of(answer.kind);
  Record record{{"bulls", type.tells_bulls ? Value(answer.bulls) : Value()},
                {"cows", type.has_one_count() ? Value() : Value(answer.cows)}};
  if (!type.tells_bulls) record.push_back({"present", answer.bulls + answer.cows});
  return record;
}

Record turn_fields(const Notation& notation, const Turn& turn) {
  Record record = answer_fields(turn.answer);
  record.insert(record.begin(), {"guess", notation.format(turn.guess)});
  if (turn.answer.has_colors()) record.push_back({"colors", notation.format(turn.answer)});
  return record;
}

Record rules_fields(const RulesName& named) {
  Record record{{"rules", named.name()}};
  if (const AnswerType& type = type_of(named.rules.answer_kind); !type.is_default())
    record.push_back({"answers", type.name});
  if (named.list) record.push_back({"words", named.list->fingerprint_text()});
  return record;
}

Record count_fields(const char* name, SecretCount count) {
  return {{name, count == SecretCount::unknown() ? Value() : Value(count.value)},
          {"counted", count.is_exact}};
}

Field level_field(const Console& console, Level level, GuessPolicy policy) {
  if (console.for_people()) return {"level", level_and_rule_of(level, policy)};
  if (!is_hard(policy)) return {"level", name_in(level_names, level)};
  return {"level", level == Level::easy ? "easy-hard" : "hard"};
}

Value grade_value(const Move& move) {
  const std::optional<Grade> grade = move.grade();
  return grade ? Value(name_in(grade_names, *grade)) : Value();
}

Value duel_value(const Game& game) {
  return game.sides() > 1 && game.is_over() ? Value(name_in(state_names, game.state())) : Value();
}

Record fact_record(const Notation& notation, const Fact& fact) {
  return {{"fact", name_in(fact_names, fact.kind)},
          {"symbol", std::string{notation.character(fact.symbol)}},
          {"position", fact.has_position() ? Value(fact.position + 1) : Value()}};
}

Record step_record(const Notation& notation, const Inference& step, Format format) {
  Value turns = Value::list_of(step.turns);
  if (format != Format::json)
    turns = step.turns.empty() ? Value() : Value(bulls::join(step.turns, ",", [](std::size_t turn) {
      return std::to_string(turn);
    }));
  Record record = fact_record(notation, step.fact);
  Value::List uses;
  for (const std::size_t place : step.argument.uses) uses.emplace_back(place + 1);
  append(record, {{"turns", turns},
                  {"fewest", step.is_fewest},
                  {"reason", name_in(reason_names, step.argument.reason)},
                  {"uses", uses}});
  return record;
}

Record explanation_fields(const Notation& notation, const Explanation& explanation) {
  const auto record_of = [&](const SplitSizes& spread) {
    Record record;
    for (const auto& [answer, secrets] : spread.parts)
      record.push_back({notation.format(answer), secrets});
    return record.empty() ? Value() : Value(record);
  };
  Record would_have;
  for (const Explanation::Objection& objection : explanation.objections)
    would_have.push_back({std::to_string(objection.number), notation.format(objection.would_have)});
  Value::List faults;
  for (const MoveFault fault : explanation.faults)
    faults.emplace_back(name_in(move_fault_names, fault));
  return {{"split", record_of(explanation.split)},
          {"best_split", record_of(explanation.best_split)},
          {"would_have", would_have},
          {"faults", faults}};
}

}  // namespace bulls::ui
