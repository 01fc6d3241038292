#include "core/rules/named_rules.hpp"

#include <array>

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
  if (const auto close = nearest(text, names)) {
    return bad_input(msg("unknown rules {}; did you mean '{}'?", quote(text), *close));
  }
  return bad_input(msg("unknown rules {}; use one of {}, or LENGTHxSYMBOLS[-distinct][-nozero]",
                       quote(text), joined(listed, ", ")));
}

}  // namespace

std::string NamedRules::name() const {
  return preset.empty() ? shape() : std::string(preset);
}

std::size_t NamedRules::default_tries() const {
  for (const Preset& known : all_presets) {
    if (known.rules == *this) return known.tries;
  }
  return usual_tries;
}

std::span<const Preset> presets() {
  return all_presets;
}

NamedRules parse_rules(std::string_view text) {
  const std::string folded = fold(text);
  const std::string_view name = trim(folded);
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
  return custom_rules(*length, *symbols, distinct, no_zero);
}

}  // namespace bulls
