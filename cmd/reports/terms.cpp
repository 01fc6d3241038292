#include "cmd/reports/terms.hpp"

#include "cmd/ui/language.hpp"
#include "core/rules/answer_type.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {

std::string rules_in_words(const RulesName& name) {
  const AnswerType& type = type_of(name.rules.answer_kind);
  if (type.is_default()) return name.name();
  if (name.list && name.list->length == wordle_length && !name.list->distinct &&
      type.tells_positions)
    return "Wordle";
  if (type.tells_positions) return tr("{}, colours", name.name());
  return type.tells_bulls ? tr("{}, bulls only", name.name()) : tr("{}, total only", name.name());
}

std::string level_of(Level level, GuessPolicy policy) {
  std::string name = word_for(name_in(level_names, level));
  if (!is_hard(policy)) return name;
  return level == Level::normal ? tr("hard") : name + ", " + tr("hard");
}

std::string level_and_rule_of(Level level, GuessPolicy policy) {
  std::string name = level_of(level, policy);
  if (policy == GuessPolicy::consistent) name += ", " + tr("any word that fits");
  if (policy == GuessPolicy::hints) name += ", " + tr("Wordle's rule");
  return name;
}

}  // namespace bulls::ui
