#include "cmd/views/record_fields.hpp"

#include "cmd/ui/language.hpp"

namespace bulls::ui {

std::string count_in_brief(SecretCount count) {
  const std::size_t most_digits = count.is_exact ? 10 : 6;
  const std::string mark = count.is_exact ? "" : "~";
  const std::string digits = std::to_string(count.value);
  if (count == SecretCount::unknown()) return "?";
  if (digits.size() <= most_digits) return mark + digits;
  return mark + decimal(std::stod(digits.substr(0, 3)) / 100, 1) + 'e' +
         std::to_string(digits.size() - 1);
}

Message possible_secrets_in_words(SecretCount count) {
  return msg_n("{1} possible secret", "{1} possible secrets",
               count == SecretCount::unknown() ? 2 : count.value, count_in_brief(count));
}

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

}  // namespace bulls::ui
