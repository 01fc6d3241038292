#include "core/reading/mends.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/reading/codes.hpp"
#include "core/reading/fields.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

// All the would-be codes of one kind and length.
struct Sample {
  std::size_t codes = 0;
  std::set<std::string> symbols;
  bool has_repeat = false;
  bool fits = true;
};

void add_to(Sample& sample, const NearCode& near, const Notation& notation) {
  ++sample.codes;
  sample.symbols.insert(near.symbols.begin(), near.symbols.end());
  sample.has_repeat |=
      std::set(near.symbols.begin(), near.symbols.end()).size() < near.symbols.size();
  sample.fits &= near.symbols.size() == notation.rules().length &&
                 std::all_of(near.symbols.begin(), near.symbols.end(),
                             [&](auto symbol) { return notation.fills_position(symbol); });
}

// "6 8 2 One digit is right". Only a number in words shows that the last digit is no count.
std::optional<NearCode> spaced_digits_in(Tokens tokens) {
  NearCode near{NearCode::Kind::digits, {}, 0, 0};
  for (const Token& token : tokens) {
    if (token.is({Meaning::number}) && near.symbols.size() >= 3) return near;
    if (token.kind == Token::Kind::sign) continue;
    if (!token.is_digits() || token.text.size() > 1) break;
    near.symbols.push_back(token.text);
  }
  return std::nullopt;
}

// The flag for these rules, unless they are the present ones.
std::string rules_flag(const Rules& rules, const Notation& notation) {
  if (rules == notation.rules()) return {};
  const auto preset = std::find_if(presets().begin(), presets().end(),
                                   [&](const Preset& p) { return p.rules == rules; });
  return "--rules " + (preset == presets().end() ? rules.shape() : preset->rules.name());
}

// Boxed games have at least six colours, of which a short game may not show all.
std::size_t symbols_for(std::size_t needed, std::size_t length, const Notation& notation) {
  const Rules& now = notation.rules();
  return now.length == length && now.symbols >= needed && now != Rules{}
             ? now.symbols
             : std::max<std::size_t>(needed, 6);
}

std::string flags_for_colors(std::set<Hue> hues, std::size_t length, const Notation& notation) {
  const std::size_t symbols = symbols_for(hues.size(), length, notation);
  std::string rules = rules_flag({length, symbols, false, false}, notation);
  if (symbols <= most_usual_pegs && static_cast<std::size_t>(*hues.rbegin()) < symbols &&
      !rules.empty())
    return rules;
  for (const Hue hue : usual_palette(most_pegs)) {
    if (hues.size() < symbols) hues.insert(hue);
  }
  return rules + " --palette " + format_palette({hues.begin(), hues.end()});
}

std::string flags_for_digits(const Sample& sample, std::size_t length, const Notation& notation) {
  const auto highest = static_cast<std::size_t>(sample.symbols.rbegin()->front() - '0');
  const Rules& now = notation.rules();
  if (sample.symbols.contains("0") && now.length == length && highest < now.symbols)
    return "--alphabet " + std::string("0123456789").substr(0, now.symbols);
  if (sample.symbols.contains("0") || highest == 9 || (!sample.has_repeat && now.distinct))
    return rules_flag({length, 10, !sample.has_repeat, false}, notation);
  return rules_flag({length, highest > 6 ? 8U : 6U, false, false}, notation);
}

std::string flags_for_letters(const Sample& sample, std::size_t length, const Notation& notation) {
  std::string seen;
  for (const std::string& symbol : sample.symbols) seen += symbol == "_" ? "" : symbol;
  if (seen.empty()) return {};
  if (const Palette palette = palette_spelled_by(seen); !palette.empty())
    return flags_for_colors({palette.begin(), palette.end()}, length, notation);
  if (is_digit(seen[0]))
    return rules_flag({length, seen.back() <= 'f' ? 16U : 36U, !sample.has_repeat, false},
                      notation);
  const auto last = static_cast<std::size_t>(seen.back() - 'a');
  const std::size_t symbols = symbols_for(last + 1, length, notation);
  return rules_flag({length, symbols, false, false}, notation) + " --alphabet " +
         std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZ").substr(0, symbols);
}

using Scoring = Answer (*)(const Rules&, Code secret, Code guess);

Answer usual_scoring(const Rules& rules, Code secret, Code guess) {
  return score(rules, secret, guess);
}

// A common slip of programmers: a symbol of the secret makes a cow of every copy in the guess.
Answer scoring_each_copy(const Rules& rules, Code secret, Code guess) {
  Answer answer;
  for (std::size_t p = 0; p < rules.length; ++p) {
    bool is_present = false;
    for (std::size_t q = 0; q < rules.length; ++q) is_present |= secret[q] == guess[p];
    (secret[p] == guess[p] ? answer.bulls : answer.cows) += is_present ? 1 : 0;
  }
  return answer;
}

bool some_secret_fits(const Rules& rules, std::optional<Code> known, std::span<const Turn> turns,
                      Scoring scoring = usual_scoring) {
  constexpr std::uint64_t most_tried = 1 << 20;
  const auto explains = [&](Code secret) {
    return std::all_of(turns.begin(), turns.end(), [&](const Turn& turn) {
      return scoring(rules, secret, turn.guess) == turn.answer;
    });
  };
  if (known) return explains(*known);
  bool found = false;
  if (rules.secret_count() <= most_tried)
    for_each_secret(rules, [&](Code secret) { found = found || explains(secret); });
  return found;
}

std::size_t count_in(const Answer& answer, Count count) {
  return (count == Count::cows ? 0 : answer.bulls) + (count == Count::bulls ? 0 : answer.cows);
}

// The turns up to the first win, if their numbers were in the order `to` instead of `from`.
std::vector<Turn> reordered(const RecordedGame& game, CountOrder from, CountOrder to) {
  std::vector<Turn> turns;
  for (const Turn& turn : game.turns) {
    std::map<Count, std::size_t> counts{{to[0], count_in(turn.answer, from[0])},
                                        {to[1], count_in(turn.answer, from[1])}};
    const std::size_t bulls = counts[Count::bulls];
    turns.push_back({turn.guess,
                     {bulls, counts.contains(Count::cows) ? counts[Count::cows]
                                                          : counts[Count::present] - bulls}});
    if (bulls == game.rules.length) break;
  }
  return turns;
}

}  // namespace

std::optional<Message> mend_for_codes(std::span<const std::string> lines,
                                      const Notation& notation) {
  std::map<std::pair<NearCode::Kind, std::size_t>, Sample> samples;
  for (const std::string& line : lines) {
    const std::string folded = without_quoted_separators(fold(line));
    const std::vector<Token> tokens = tokenize(folded);
    std::optional<NearCode> near = near_code_in(tokens);
    if (!near) near = spaced_digits_in(tokens);
    if (near && near->symbols.size() <= max_length && !is_prose(tokens))
      add_to(samples[{near->kind, near->symbols.size()}], *near, notation);
  }
  const auto commonest =
      std::max_element(samples.begin(), samples.end(), [](const auto& a, const auto& b) {
        return std::pair(a.second.codes, a.second.fits) < std::pair(b.second.codes, b.second.fits);
      });
  if (commonest == samples.end() || commonest->second.fits) return std::nullopt;
  const auto [kind, length] = commonest->first;
  const Sample& sample = commonest->second;
  std::string flags;
  if (kind == NearCode::Kind::colors) {
    std::set<Hue> hues;
    for (const std::string& name : sample.symbols) hues.insert(find_hue(name).value());
    flags = flags_for_colors(hues, length, notation);
  } else if (kind == NearCode::Kind::digits) {
    flags = flags_for_digits(sample, length, notation);
  } else if (sample.codes > 1) {  // One word may be any word.
    flags = flags_for_letters(sample, length, notation);
  }
  if (flags.empty()) return std::nullopt;
  return msg("the codes of this file fit {}", trim(flags));
}

std::optional<Message> mend_for_answers(const RecordedGame& game) {
  if (game.level == Level::easy) return std::nullopt;
  std::vector<Message> orders;
  for (std::size_t i = 0; i < count_orders.size() && game.assumed_order; ++i) {
    if (count_orders[i] != game.assumed_order &&
        some_secret_fits(game.rules, game.secret,
                         reordered(game, *game.assumed_order, count_orders[i])))
      orders.emplace_back(formatted("--counts {}", count_order_names[i]));
  }
  if (!orders.empty()) return msg("the answers fit {}", joined(orders, msg(" or ")));
  const Rules with_repeats{game.rules.length, game.rules.symbols, false, game.rules.no_zero};
  if (some_secret_fits(game.rules, game.secret, game.turns, scoring_each_copy))
    return msg(
        "the answers fit only a game that scores each guessed copy of a symbol, where this one "
        "counts each symbol of the secret once");
  if (game.rules.distinct && some_secret_fits(with_repeats, game.secret, game.turns))
    return msg("the answers fit {}", "--rules " + with_repeats.shape());
  return std::nullopt;
}

Error with_mend(const Error& error, const std::optional<Message>& mend) {
  return mend ? Error(error.failure(), msg("{}; {}", error.message(), *mend)) : error;
}

}  // namespace bulls::reading
