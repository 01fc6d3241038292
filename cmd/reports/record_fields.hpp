#pragma once

// The fields that the records of several commands share.

#include "cmd/ui/record.hpp"
#include "core/coach/deduction.hpp"
#include "core/coach/explanation.hpp"
#include "core/game/game.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/position.hpp"

namespace bulls::ui {

// `guess`, `bulls` and `cows`, and `colors` if the answer has them.
Record turn_fields(const Notation& notation, const Turn& turn);
// The count under `name`, and `counted`.
Record count_fields(const char* name, SecretCount count);

// A count that the answer does not give is null.
Record answer_fields(const Answer& answer);
// The name, and the kind of answer and the list where they are not the usual ones.
Record rules_fields(const RulesName& named);

// A person gets "easy, hard", and a program `easy-hard`.
Field level_field(const Console& console, Level level, GuessPolicy policy);

// Unknown for a move that has no grade.
Value grade_value(const Move& move);

// `won`, `lost` or `drawn`; unknown for any other game, or before the end.
Value duel_value(const Game& game);

Record fact_record(const Notation& notation, const Fact& fact);
// In JSON the turns are an array, and in a column `1,3`.
Record step_record(const Notation& notation, const Inference& step, Format format);

Record explanation_fields(const Notation& notation, const Explanation& explanation);

}  // namespace bulls::ui
