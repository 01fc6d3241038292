#include "core/importer/suggestions.hpp"

#include <set>

#include "core/importer/codes.hpp"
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

bool is_read_with(std::string_view text, const ReadOptions& options, Deadline deadline) try {
  LineReader lines(bytes_of(text), "");
  read_any_layout(lines, options, [&](const RecordedGame& game) {
    deadline.check();
    static_cast<void>(Position(game.rules(), game.turns, deadline));
  });
  return true;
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

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text) result.append(c == '{' || c == '}' ? 2 : 1, c == '\t' ? ' ' : c);
  return result;
}

// Where a pattern takes the answer from: all that ends the line, or two of the figures after the
// code.
enum class AnswerFields { whole, first_figures, last_figures };

// By first token: the end and the name of each field.
using PatternFields = std::map<std::size_t, std::pair<std::size_t, std::string_view>>;

PatternFields fields_in(const std::vector<Token>& tokens, const Notation& notation,
                        AnswerFields counts) {
  PatternFields fields;
  std::size_t after_code = 0;
  for (std::size_t i = 0; i < tokens.size() && after_code == 0; ++i) {
    const std::optional<CodeSpan> code = code_at(tokens, i, notation);
    if (code) fields[i] = {after_code = code->end, "{guess}"};
  }
  std::vector<std::size_t> figures;
  for (std::size_t i = after_code; i < tokens.size(); ++i) {
    if (tokens[i].is_number() && tokens[i].text.size() == 1) figures.push_back(i);
    const bool starts_answer =
        counts == AnswerFields::whole && tokens[i].follows_blank &&
        (tokens[i].is_number() || mark_of(tokens[i].text) || tokens[i].is_word());
    if (starts_answer && answer_in(Tokens(tokens).subspan(i), {notation.rules().length})) {
      fields[i] = {tokens.size(), "{answer}"};
      break;
    }
  }
  for (std::size_t i = 0; i < 2 && figures.size() >= 2 && counts != AnswerFields::whole; ++i) {
    const std::size_t figure =
        figures[counts == AnswerFields::first_figures ? i : figures.size() - 2 + i];
    fields[figure] = {figure + 1, i == 0 ? "{bulls}" : "{cows}"};
  }
  return fields;
}

// The line with fields for its first code and its answer, and `{}` for other numbers.
std::string pattern_from(std::string_view line, const Notation& notation, AnswerFields counts) {
  const std::vector<Token> tokens = tokenize(line);
  const PatternFields fields = fields_in(tokens, notation, counts);
  if (fields.empty()) return {};

  std::string pattern;
  // One word after the last field may name it. The rest of the line need not match.
  const std::size_t end =
      std::min(tokens.size(), fields.rbegin()->second.first +
                                  (fields.rbegin()->second.second == "{guess}" ? 0 : 1));
  for (std::size_t i = 0; i < end;) {
    if (i > 0 && tokens[i].follows_blank) pattern += ' ';
    const auto field = fields.find(i);
    const bool is_player = i > 0 && cues().find(tokens[i - 1].text) == Cue::player;
    const bool is_plural = i > 0 && tokens[i - 1].text.size() == 1 && fields.contains(i - 1) &&
                           tokens[i].is_word() && tokens[i].text.size() > 2 &&
                           !tokens[i].text.ends_with("ss");
    if (field != fields.end())
      pattern += field->second.second;
    else if (is_player && pattern.find("{game}") == std::string::npos)
      pattern += "{game}";
    else if (tokens[i].is_number())
      pattern += "{}";
    else if (is_plural)
      pattern += std::string(tokens[i].text.substr(
                     0, tokens[i].text.size() - (tokens[i].text.ends_with('s') ? 1 : 0))) +
                 (i + 1 < end ? "{}" : "");
    else
      pattern += escaped(tokens[i].text);
    i = field != fields.end() ? field->second.first : i + 1;
  }
  return pattern;
}

Candidate with_patterns(const ReadOptions& stated, const std::vector<std::string>& patterns) {
  Candidate candidate{"", stated};
  candidate.options.patterns = patterns;
  for (const std::string& pattern : patterns) {
    std::string quoted;
    for (const char c : printable(pattern)) quoted += c == '\'' ? R"('\'')" : std::string(1, c);
    candidate.flags += formatted("--pattern '{}' ", quoted);
  }
  return candidate;
}

// Patterns from the line in doubt, and then from the commonest lines with a guess and with an
// answer.
std::vector<Candidate> patterns_for(std::span<const std::string_view> lines,
                                    std::string_view doubtful, const ReadOptions& stated) {
  std::vector<Candidate> candidates;
  for (const AnswerFields counts :
       {AnswerFields::whole, AnswerFields::last_figures, AnswerFields::first_figures}) {
    const Notation notation = stated.notation();
    std::map<std::string, std::size_t> frequency;
    for (const std::string_view line : lines) ++frequency[pattern_from(line, notation, counts)];
    // By whether it has a guess, and whether it has an answer. The line in doubt wins a tie.
    std::array<std::string, 4> commonest;
    const auto shape_of = [](const std::string& pattern) {
      const auto has = [&](const char* field) { return pattern.find(field) != std::string::npos; };
      return (has("{guess}") ? 1U : 0U) + (has("{answer}") || has("{cows}") ? 2U : 0U);
    };
    const std::string own = pattern_from(doubtful, notation, counts);
    // A remark may be passed over, but a line that has no words is a turn that needs mending.
    const bool is_remark = std::ranges::count_if(words(doubtful, " "), [](std::string_view word) {
                             return is_letter(word[0]);
                           }) >= 2;
    if (!doubtful.empty() && !is_remark && shape_of(own) != 3) continue;
    commonest.at(shape_of(own)) = own;
    for (const auto& [pattern, times] : frequency) {
      std::string& best = commonest.at(shape_of(pattern));
      if (best.empty() || times > frequency[best]) best = pattern;
    }
    if (!commonest[3].empty()) candidates.push_back(with_patterns(stated, {commonest[3]}));
    if (!commonest[1].empty() && !commonest[2].empty())
      candidates.push_back(with_patterns(stated, {commonest[1], commonest[2]}));
  }
  return candidates;
}

}  // namespace

std::vector<std::string> options_that_read(std::string_view text, std::size_t line,
                                           const ReadOptions& options) {
  constexpr std::size_t most_lines = 200;
  constexpr std::size_t longest_line = 300;
  const Deadline deadline = Deadline::in(1);
  const std::string folded = fold(text.substr(0, max_line_bytes));
  std::vector<std::string_view> lines = fields(folded, '\n');
  const std::string_view doubtful =
      line > 0 && line <= lines.size() ? lines[line - 1].substr(0, longest_line) : "";
  lines.resize(std::min(lines.size(), most_lines));
  std::erase_if(lines, [](std::string_view each) { return each.size() > longest_line; });

  std::vector<std::string> found;
  const auto add_first_that_reads = [&](const std::vector<Candidate>& candidates) {
    const auto reads = [&](const Candidate& each) {
      return !deadline.passed() && is_read_with(text, each.options, deadline);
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
  if (found.empty() && options.patterns.empty() && !folded.starts_with("# bulls game"))
    add_first_that_reads(patterns_for(lines, doubtful, options));
  return found;
}

}  // namespace bulls
