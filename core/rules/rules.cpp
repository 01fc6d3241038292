#include "core/rules/rules.hpp"

#include <array>
#include <bitset>

#include "core/support/error.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::size_t usual_tries = 25;

constexpr std::array<Preset, 5> all_presets{{
    {{4, 10, true, false, "bulls"}, usual_tries},
    {{4, 6, false, false, "mastermind"}, 10},
    {{4, 8, false, false, "mastermind8"}, 10},
    {{5, 5, false, false, "mastermind5"}, 10},
    {{5, 8, false, false, "super"}, 12},
}};

using SymbolSet = std::bitset<max_symbols>;

bool may_place(const Rules& rules, std::size_t position, Symbol symbol, const SymbolSet& used) {
  return symbol < rules.symbols && !(rules.distinct && used[symbol]) &&
         !(rules.no_zero && position == 0 && symbol == 0);
}

// How many secrets share any one choice of the symbols up to `position`.
std::uint64_t endings_after(const Rules& rules, std::size_t position) {
  std::uint64_t count = 1;
  for (std::size_t p = position + 1; p < rules.length; ++p) {
    count *= rules.symbols - (rules.distinct ? p : 0);
  }
  return count;
}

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

std::string Rules::name() const {
  return preset.empty() ? shape() : std::string(preset);
}

std::string Rules::shape() const {
  return formatted("{}x{}{}{}", length, symbols, distinct ? "-distinct" : "",
                   no_zero ? "-nozero" : "");
}

std::size_t Rules::default_tries() const {
  for (const Preset& known : all_presets) {
    if (known.rules == *this) return known.tries;
  }
  return usual_tries;
}

std::uint64_t Rules::secret_count() const {
  return (symbols - (no_zero ? 1 : 0)) * endings_after(*this, 0);
}

Code Rules::secret_at(std::uint64_t index) const {
  Code secret;
  SymbolSet used;
  for (std::size_t position = 0; position < length; ++position) {
    const std::uint64_t endings = endings_after(*this, position);
    std::uint64_t skip = index / endings;
    index %= endings;
    Symbol symbol = 0;
    while (!may_place(*this, position, symbol, used) || skip-- > 0) ++symbol;
    secret.set(position, symbol);
    used.set(symbol);
  }
  return secret;
}

std::uint64_t Rules::index_of(Code secret) const {
  std::uint64_t index = 0;
  SymbolSet used;
  for (std::size_t position = 0; position < length; ++position) {
    for (Symbol lower = 0; lower < secret[position]; ++lower) {
      if (may_place(*this, position, lower, used)) index += endings_after(*this, position);
    }
    used.set(secret[position]);
  }
  return index;
}

bool Rules::is_secret(Code code) const {
  SymbolSet used;
  for (std::size_t position = 0; position < length; ++position) {
    if (!may_place(*this, position, code[position], used)) return false;
    used.set(code[position]);
  }
  return true;
}

std::span<const Preset> presets() {
  return all_presets;
}

Rules custom_rules(std::size_t length, std::size_t symbols, bool distinct, bool no_zero) {
  if (length < 1 || length > max_length) {
    throw bad_input(msg("the length must be from 1 to {}", max_length));
  }
  if (symbols < 2 || symbols > max_symbols) {
    throw bad_input(msg("the number of symbols must be from 2 to {}", max_symbols));
  }
  if (distinct && length > symbols) {
    throw bad_input(msg("these rules have no secret: {} distinct symbols cannot be chosen from {}",
                        length, symbols));
  }
  // Below ten symbols the alphabet starts at 1, so there is no zero to forbid.
  return {length, symbols, distinct, no_zero && symbols >= 10, {}};
}

Rules parse_rules(std::string_view text) {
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

Error too_many_turns() {
  return bad_input(msg("a game may have at most {} turns", max_turns));
}

void require_listable(const Rules& rules) {
  if (rules.can_list_secrets()) return;
  throw bad_input(msg("the rules {} have {} secrets; counting and solving need at most {} (2^24)",
                      rules.name(), rules.secret_count(), max_listed_secrets));
}

}  // namespace bulls
