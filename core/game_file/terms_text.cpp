#include "core/game_file/terms_text.hpp"

#include "core/rules/unlisted_words.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {

std::string terms_text(const GameTerms& terms, std::optional<Answer> answer) {
  std::string text = terms.rules.full_name();
  if (terms.level == Level::easy) text += ",easy";
  for (const auto& [key, value] : keys_of_hard_mode(terms))
    text += formatted(",{}{}", name_in(key_names, key), value == "true" ? "" : '=' + value);
  if (terms.guess_policy == GuessPolicy::any) text += ",free-guesses";
  if (const std::optional<std::size_t> tries = terms.limit())
    text += formatted(",tries={}", *tries);
  if (terms.last_try_from) text += formatted(",last-try-from={}", *terms.last_try_from);
  if (const auto added = added_secret_of(terms.rules)) text += ",secret=" + *added;
  const AnswerType& type = type_of(terms.answer_kind());
  if (answer && (type.has_one_count() || answer->has_colors()))
    text += ",answer=" + type.format(*answer, terms.rules.length);
  return text;
}

bool may_be_terms(std::string_view text) try {
  parse_rules_name(text.substr(0, text.find(',')));
  return true;
} catch (const Error&) {
  return false;
}

std::string_view set_terms(std::string_view text, std::size_t line, GameBuilder& game) {
  const std::vector<std::string_view> parts = fields(text, ',');
  game.set(FileKey::rules, parts[0], line);
  game.set(FileKey::answers, type_of(parse_rules_name(parts[0]).rules.answer_kind).name, line);
  game.mark_as_own(line);
  std::string_view answer;
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::size_t equals = part.find('=');
    const std::string_view name = part.substr(0, equals);
    const std::string_view value = name == part ? "true" : part.substr(equals + 1);
    if (name == "answer") {
      answer = value;
    } else if (part == "easy") {
      game.set(FileKey::difficulty, part, line);
    } else if (is_among(name, "hard among free-guesses tries last-try-from secret")) {
      game.set(from_name<FileKey>(key_names, name).value(), value, line);
    } else {
      throw LineError{line,
                      msg("the term {} is not known; a newer version of bulls may have written it",
                          quote(part)),
                      true};
    }
  }
  return answer;
}

}  // namespace bulls
