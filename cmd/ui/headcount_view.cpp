#include "cmd/ui/headcount_view.hpp"

#include "cmd/ui/language.hpp"

namespace bulls::ui {

std::string count_in_brief(Headcount count) {
  const std::size_t most_digits = count.is_exact ? 10 : 6;
  const std::string mark = count.is_exact ? "" : "~";
  const std::string digits = std::to_string(count.value);
  if (count == Headcount::unknown()) return "?";
  if (digits.size() <= most_digits) return mark + digits;
  return mark + decimal(std::stod(digits.substr(0, 3)) / 100, 1) + 'e' +
         std::to_string(digits.size() - 1);
}

Message possible_secrets_in_words(Headcount count) {
  return msg_n("{1} possible secret", "{1} possible secrets",
               count == Headcount::unknown() ? 2 : count.value, count_in_brief(count));
}

Record count_fields(const char* name, Headcount count) {
  return {{name, count == Headcount::unknown() ? Value() : Value(count.value)},
          {"counted", count.is_exact}};
}

}  // namespace bulls::ui
