// A count of secrets, which under large rules may be an estimate.
#pragma once

#include <string>

#include "cmd/ui/record.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/position.hpp"

namespace bulls::ui {

// "216", "~31400", "3.7e15", "~7.2e14" or "?".
std::string count_in_brief(SecretCount count);
// "216 possible secrets"
Message possible_secrets_in_words(SecretCount count);
// `guess`, `bulls` and `cows`, and `colors` if the answer has them.
Record turn_fields(const Notation& notation, const Turn& turn);
// The count under `name`, and `counted`.
Record count_fields(const char* name, SecretCount count);

// A count that the answer does not give is null.
Record answer_fields(const Answer& answer);
// The name, and the kind of answer and the list where they are not the usual ones.
Record rules_fields(const RulesName& named);

}  // namespace bulls::ui
