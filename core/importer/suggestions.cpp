#include "core/importer/suggestions.hpp"

#include <set>

#include "core/importer/dispatch.hpp"
#include "core/importer/log_line.hpp"
#include "core/rules/position.hpp"
#include "core/support/format.hpp"

namespace bulls {
namespace {

struct Candidate {
  std::string flags;
  ReadOptions options;
};

// Many readings fit a few turns by chance, so only a secret or a win speaks for one.
bool is_confirmed_with(std::string_view text, const ReadOptions& options, Deadline deadline) try {
  LineReader lines(bytes_of(text), "");
  bool is_confirmed = false;
  read_any_layout(lines, options, [&](const RecordedGame& game) {
    deadline.check();
    static_cast<void>(Position(game.rules(), game.turns, deadline));
    is_confirmed |= game.secret || game.is_won();
  });
  return is_confirmed;
} catch (const LineError&) {
  return false;
} catch (const Error&) {
  return false;
} catch (const DeadlinePassed&) {
  return false;
}

// The colours that a text names, and then usual ones, if those it names are not all usual.
Palette palette_named_in(Tokens tokens, std::size_t symbols) {
  Palette palette;
  const auto add = [&](Hue hue) {
    if (std::ranges::count(palette, hue) == 0) palette.push_back(hue);
  };
  for (const Token& token : tokens)
    if (const std::optional<Hue> hue = find_hue(token.text)) add(*hue);
  if (palette.empty()) return {};
  for (const Hue hue : usual_palette(most_pegs))
    if (palette.size() < symbols) add(hue);
  palette.resize(std::min(symbols, palette.size()));
  return palette;
}

// Other rules and other symbols, the likeliest first.
std::vector<Candidate> other_games(std::string_view text, std::string_view line,
                                   const ReadOptions& stated) {
  std::vector<std::string> names;
  for (const Preset& preset : presets()) names.push_back(preset.rules.name());
  for (const Token& token : tokenize(line))
    for (const char* shape : {"x10-distinct", "x10"})
      if (token.is_number() && token.text.size() > 2 && token.text.size() <= max_length)
        names.push_back(std::to_string(token.text.size()) + shape);
  for (const char* name : {"3x10-distinct", "3x10", "4x10", "5x10-distinct"})
    names.emplace_back(name);
  if (stated.assumed.rules) names = {stated.assumed.rules->name()};

  std::vector<Candidate> plain;
  std::vector<Candidate> respelled;
  const std::vector<Token> tokens = tokenize(text);
  for (const std::string& name : names) {
    Candidate game{stated.assumed.rules ? "" : "--rules " + name + ' ', stated};
    const NamedRules rules = stated.assumed.rules ? *stated.assumed.rules : parse_rules(name);
    game.options.assumed.rules = rules;
    if (!stated.assumed.rules) plain.push_back(game);
    if (rules.distinct || rules.words != nullptr || !stated.spelling.alphabet.empty() ||
        !stated.spelling.palette.empty())
      continue;
    const auto respell = [&](const std::string& flag, const Spelling& spelling) {
      respelled.emplace_back(Candidate{game.flags + flag, game.options}).options.spelling =
          spelling;
    };
    const Palette palette = palette_named_in(tokens, rules.symbols);
    if (palette.size() == rules.symbols)
      respell("--palette " + format_palette(palette), {"", palette});
    for (const std::string_view symbols : {"0123456789", "ABCDEFGHIJ", "RGBYOPWK", "RGBYWK"})
      if (symbols.size() >= rules.symbols)
        respell("--alphabet " + std::string(symbols.substr(0, rules.symbols)),
                {std::string(symbols.substr(0, rules.symbols))});
  }
  plain.insert(plain.end(), respelled.begin(), respelled.end());
  return plain;
}

}  // namespace

std::vector<std::string> options_that_read(std::string_view text, std::size_t line,
                                           const ReadOptions& options) {
  constexpr std::size_t longest_line = 300;
  const Deadline deadline = Deadline::in(1);
  const std::string folded = fold(text.substr(0, max_line_bytes));
  const std::vector<std::string_view> lines = fields(folded, '\n');
  const std::string_view doubtful =
      line > 0 && line <= lines.size() ? lines[line - 1].substr(0, longest_line) : "";

  std::vector<std::string> found;
  const auto add_first_that_reads = [&](const std::vector<Candidate>& candidates) {
    const auto reads = [&](const Candidate& each) {
      return !deadline.passed() && is_confirmed_with(text, each.options, deadline);
    };
    if (const auto first = std::ranges::find_if(candidates, reads); first != candidates.end())
      found.emplace_back(trim(first->flags));
  };
  add_first_that_reads(other_games(folded, doubtful, options));
  Candidate changed{"--free-guesses", options};
  changed.options.assumed.guess_policy = GuessPolicy::any;
  if (!options.has_free_guesses()) add_first_that_reads({changed});
  for (std::size_t order = 0; order < count_order_names.size() && !options.counts; ++order) {
    changed = {formatted("--counts {}", count_order_names.at(order)), options};
    changed.options.counts = static_cast<CountOrder>(order);
    add_first_that_reads({changed});
  }
  return found;
}

}  // namespace bulls
