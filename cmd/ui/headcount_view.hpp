// A count of secrets, which under large rules may be an estimate.
#pragma once

#include <string>

#include "cmd/ui/record.hpp"
#include "core/rules/position.hpp"

namespace bulls::ui {

// "216", "~31400", "3.7e15", "~7.2e14" or "?".
std::string count_in_brief(Headcount count);
// "216 possible secrets"
Message possible_secrets_in_words(Headcount count);
// The count under `name`, and `counted`.
Record count_fields(const char* name, Headcount count);

}  // namespace bulls::ui
