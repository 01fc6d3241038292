#include "core/rules/named_rules.hpp"

#include <array>

#include "core/rules/answer_type.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::size_t usual_tries = 25;

constexpr std::array<Preset, 5> all_presets{{
    {{}, usual_tries},
    {{{4, 6, false, false}, "mastermind"}, 10},
    {{{4, 8, false, false}, "mastermind8"}, 10},
    {{{5, 5, false, false}, "mastermind5"}, 10},
    {{{5, 8, false, false}, "super"}, 12},
}};

Error unknown_rules(std::string_view text) {
  std::vector<std::string_view> names;
  std::vector<Message> listed;
  for (const Preset& preset : all_presets) {
    names.push_back(preset.rules.preset);
    listed.emplace_back(preset.rules.preset);
  }
  names.emplace_back("wordle");
  listed.emplace_back("wordle");
  if (const auto close = nearest(text, names)) {
    return bad_input(msg("unknown rules {}; did you mean '{}'?", quote(text), *close));
  }
  return bad_input(
      msg("unknown rules {}; use one of {}, LENGTHxSYMBOLS[-distinct][-nozero], or "
          "wordsLENGTH[-distinct]",
          quote(text), joined(listed, ", ")));
}

// From what follows `words` in the name.
ListName parse_list_name(std::string_view rest, std::string_view whole) {
  const std::vector<std::string_view> parts = fields(rest, '@');
  const std::vector<std::string_view> terms =
      fields(parts[0].empty() ? "4-distinct" : parts[0], '-');
  const auto length = parse_number<std::size_t>(terms[0]);
  const auto fingerprint = parse_number<std::uint32_t>(parts.back(), 16);
  const bool distinct = terms.size() == 2 && terms[1] == "distinct";
  std::optional<Language> language;
  if (is_among(parts.back(), "en fr"))
    language = parts.back() == "en" ? Language::english : Language::french;
  if (!length || (terms.size() > 1 && !distinct) ||
      parts.size() > (fingerprint || language ? 2U : 1U))
    throw unknown_rules(whole);
  if (*length < shortest_word || *length > max_length)
    throw bad_input(msg("a word must have from {} to {} letters", shortest_word, max_length));
  return {*length, distinct, parts.size() == 1 ? std::nullopt : fingerprint, language};
}

}  // namespace

std::string NamedRules::name() const {
  return preset.empty() ? shape() : std::string(preset);
}

std::string NamedRules::full_name() const {
  return RulesName(*this).full_name();
}

std::size_t NamedRules::default_tries() const {
  for (const Preset& known : all_presets) {
    if (known.rules.preset == preset) return known.tries;
  }
  return usual_tries;
}

std::span<const Preset> presets() {
  return all_presets;
}

RulesName::RulesName(const NamedRules& named)
    : rules(named.list_name() ? NamedRules({}, {}, named.answer_kind) : named),
      list(named.list_name()) {}

std::string RulesName::name() const {
  return list ? list->shape() : rules.name();
}

std::string RulesName::full_name() const {
  std::string text = list ? list->identity() : name();
  if (const AnswerType& type = type_of(rules.answer_kind); !type.is_default())
    (text += '/') += type.name;
  return text;
}

NamedRules RulesName::resolved(const ListResolver& resolver, std::string_view added_secret) const {
  if (!list) return rules;
  if (!resolver) throw missing_list(*list);
  return {resolver(*list, added_secret), {}, rules.answer_kind};
}

NamedRules parse_rules(std::string_view text, const ListResolver& resolver) {
  return parse_rules_name(text).resolved(resolver);
}

Error missing_list(const ListName& name) {
  return bad_input(msg(
      "this was made with the word list {}, which is not at hand; give it with --words, and any "
      "--guess-words",
      name.identity()));
}

RulesName parse_rules_name(std::string_view text) {
  const std::string folded = fold(text);
  const std::string_view name = trim(folded);
  if (const std::size_t slash = name.find('/'); slash != std::string_view::npos) {
    const std::optional<AnswerKind> kind = answer_kind_named(name.substr(slash + 1));
    if (!kind) throw unknown_rules(text);
    RulesName named = parse_rules_name(name.substr(0, slash));
    named.rules.answer_kind = *kind;
    return named;
  }
  if (name == "wordle") {
    RulesName named(NamedRules({}, {}, AnswerKind::colours));
    named.list = {wordle_length};
    named.tries = wordle_tries;
    return named;
  }
  if (constexpr std::string_view start = "words"; name.starts_with(start)) {
    RulesName named(Rules{});
    named.list = parse_list_name(name.substr(start.size()), text);
    return named;
  }
  for (const Preset& preset : all_presets) {
    if (name == preset.rules.preset) return preset.rules;
  }
  const std::vector<std::string_view> terms = fields(name, '-');
  const std::vector<std::string_view> size = fields(terms[0], 'x');
  const auto length = parse_number<std::size_t>(size[0]);
  const auto symbols = parse_number<std::size_t>(size.back());
  if (size.size() != 2 || !length || !symbols) throw unknown_rules(text);
  bool distinct = false;
  bool no_zero = false;
  for (const std::string_view term : std::span(terms).subspan(1)) {
    bool& option = term == "distinct" ? distinct : no_zero;
    if (option || (term != "distinct" && term != "nozero")) throw unknown_rules(text);
    option = true;
  }
  return {custom_rules(*length, *symbols, distinct, no_zero)};
}

}  // namespace bulls
