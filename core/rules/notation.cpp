#include "core/rules/notation.hpp"

#include <algorithm>
#include <array>

#include "core/rules/answer_notation.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/error.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::array english_pegs{translatable("red"),    translatable("yellow"),
                                  translatable("green"),  translatable("blue"),
                                  translatable("orange"), translatable("white"),
                                  translatable("purple"), translatable("fuchsia")};
constexpr std::array french_pegs{"rouge",  "jaune", "vert",   "bleu",
                                 "orange", "blanc", "violet", "fuchsia"};

std::string_view usual_alphabet(std::size_t symbols) {
  constexpr std::string_view all = "0123456789abcdefghijklmnopqrstuvwxyz";
  return all.substr(symbols < 10 ? 1 : 0, symbols);
}

void check_alphabet(std::string_view alphabet, std::size_t symbols) {
  if (!std::all_of(alphabet.begin(), alphabet.end(), is_alphanumeric)) {
    throw bad_input(
        msg("the alphabet {} may hold only digits and letters from A to Z", quote(alphabet)));
  }
  if (alphabet.size() != symbols) {
    throw bad_input(
        msg("the alphabet {} must have {} symbols for these rules", quote(alphabet), symbols));
  }
  std::string sorted = fold(alphabet);
  std::sort(sorted.begin(), sorted.end());
  if (std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end()) {
    throw bad_input(
        msg("the alphabet {} repeats a symbol (letter case does not count)", quote(alphabet)));
  }
}

}  // namespace

Notation::Notation(const NamedRules& rules, const Spelling& spelling)
    : rules_(rules),
      alphabet_(spelling.alphabet.empty() ? usual_alphabet(rules.symbols) : spelling.alphabet) {
  if (!spelling.alphabet.empty()) check_alphabet(alphabet_, rules.symbols);
}

Notation Notation::for_braces(const NamedRules& rules) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  if (rules.symbols > letters.size() || rules.length > 9) {
    throw bad_input(msg("the braces format holds at most 26 symbols and a length of 9; use lines"));
  }
  return Notation(rules, {std::string(letters.substr(0, rules.symbols))});
}

std::string Notation::summary() const {
  if (alphabet_ != usual_alphabet(rules_.symbols)) return alphabet_;
  if (rules_.symbols <= 10) return formatted("{}-{}", alphabet_.front(), alphabet_.back());
  return rules_.symbols == 11 ? "0-9, a" : formatted("0-9, a-{}", alphabet_.back());
}

Message Notation::describe_secrets() const {
  const bool digits = std::all_of(alphabet_.begin(), alphabet_.end(), is_digit);
  const Message different =
      digits ? msg_n("{} digit from {}", "{} different digits from {}", rules_.length, summary())
             : msg_n("{} symbol from {}", "{} different symbols from {}", rules_.length, summary());
  Message code = rules_.distinct
                     ? different
                     : msg_n("{} symbol among {}", "{} symbols from {}, repeats allowed",
                             rules_.length, summary());
  return rules_.no_zero ? msg("{}, not starting with {}", code, alphabet_.substr(0, 1)) : code;
}

std::string Notation::format(Code code) const {
  std::string text;
  for (std::size_t p = 0; p < rules_.length; ++p) text += character(code[p]);
  return text;
}

std::string Notation::format(const Answer& answer) const {
  if (answer.colors) return format_colors(*answer.colors, rules_.length);
  return formatted("{},{}", answer.bulls, answer.cows);
}

Message Notation::in_words(const Answer& answer) const {
  if (answer.colors) return format(answer);
  return msg("{} and {}", msg_n("{} bull", "{} bulls", answer.bulls),
             msg_n("{} cow", "{} cows", answer.cows));
}

std::string Notation::protocol_line(const Answer& answer) const {
  if (answer.colors) return formatted("{} {} {}", answer.bulls, answer.cows, format(answer));
  return formatted("{} {}", answer.bulls, answer.cows);
}

std::string Notation::format(const Turn& turn) const {
  return format(turn.guess) + '=' + format(turn.answer);
}

std::string Notation::format(std::span<const Turn> turns) const {
  std::string text;
  for (const Turn& turn : turns) {
    if (!text.empty()) text += ' ';
    text += format(turn);
  }
  return text;
}

std::optional<Symbol> Notation::find_symbol(std::string_view word) const {
  for (Symbol symbol = 0; symbol < rules_.symbols; ++symbol) {
    if (word.size() == 1
            ? word[0] == to_lower(alphabet_[symbol])
            : uses_pegs() && (word == english_pegs[symbol] || word == french_pegs[symbol])) {
      return symbol;
    }
  }
  return std::nullopt;
}

Symbol Notation::parse_symbol(std::string_view word, std::string_view whole) const {
  if (const std::optional<Symbol> symbol = find_symbol(word)) return *symbol;
  if (word == "_") {
    if (!rules_.distinct) return hole;
    throw bad_input(msg("{} has an empty hole, which needs rules with repeats", quote(whole)));
  }
  const auto is_symbol = [&](char c) { return c == '_' || find_symbol({&c, 1}).has_value(); };
  if (std::all_of(word.begin(), word.end(), is_symbol)) {
    throw bad_input(
        msg("{} is broken in only some places; separate all its symbols or none", quote(whole)));
  }
  if (uses_pegs() && word.size() > 1 && is_letter(word[0])) {
    std::vector<Message> names;
    for (Symbol symbol = 0; symbol < rules_.symbols; ++symbol) names.push_back(peg_name(symbol));
    throw bad_input(msg("{} is not a colour of this game; use {}, or {}", quote(word),
                        joined(names, ", "), summary()));
  }
  throw bad_input(
      msg("{} in {} is not a symbol of this game; use {}", quote(word), quote(whole), summary()));
}

std::vector<Symbol> Notation::parse_symbols(std::string_view text) const {
  const std::string folded = fold(text);
  std::vector<Symbol> symbols;
  for (const std::string_view word : words(folded, " \t,")) {
    for (const std::string_view piece :
         find_symbol(word) ? std::vector{word} : characters_of(word)) {
      symbols.push_back(parse_symbol(piece, text));
      if (symbols.back() == hole) throw bad_input(msg("an empty hole is not a symbol"));
    }
  }
  return symbols;
}

Code Notation::parse_guess(std::string_view text) const {
  text = trim(text);
  const std::string folded = fold(text);
  std::vector<std::string_view> pieces = words(folded, " \t,");
  if (pieces.empty()) {
    throw bad_input(
        msg_n("expected a code of {} symbol", "expected a code of {} symbols", rules_.length));
  }
  for (const std::string_view field : fields(folded, ',')) {
    if (trim(field).empty())
      throw bad_input(msg("{} has a comma with no symbol beside it", quote(text)));
  }
  if (pieces.size() == 1 && !find_symbol(pieces[0])) pieces = characters_of(pieces[0]);
  Code code;
  for (std::size_t p = 0; p < pieces.size(); ++p) {
    const Symbol symbol = parse_symbol(pieces[p], text);
    if (p < rules_.length) code.set(p, symbol);
  }
  if (pieces.size() != rules_.length) {
    throw bad_input(msg_n("{1} has {0} symbol, not {2}", "{1} has {0} symbols, not {2}",
                          pieces.size(), quote(text), rules_.length));
  }
  return code;
}

Code Notation::parse_secret(std::string_view text) const {
  const Code secret = parse_guess(text);
  require_allowed({rules_}, secret);
  if (!rules_.is_secret(secret)) throw bad_input(msg("a secret cannot have an empty hole"));
  return secret;
}

void Notation::require_allowed(const Variant& variant, Code guess,
                               std::span<const Turn> earlier) const {
  const std::optional<Objection> objection = variant.objection_to(guess, earlier);
  if (!objection) return;
  const std::string code = quote(format(guess));
  switch (objection->kind) {
    case Objection::Kind::leading_zero:
      throw bad_input(
          msg("{} starts with {}, which these rules forbid", code, alphabet_.substr(0, 1)));
    case Objection::Kind::repeat:
      throw bad_input(msg("{} repeats {}; all the symbols must be different", code,
                          alphabet_.substr(objection->repeated, 1)));
    case Objection::Kind::empty_hole:
      throw bad_input(msg("{} cannot be the secret: it has an empty hole", code));
    case Objection::Kind::ruled_out:
      break;
  }
  const Turn& against = earlier[objection->turn - 1];
  throw bad_input(msg("{} cannot be the secret: turn {} ({}) would then have had {}, not {}", code,
                      objection->turn, format(against.guess), in_words(objection->would_have),
                      in_words(against.answer)));
}

void Notation::require_can_occur(const Turn& turn) const {
  if (can_occur(rules_, turn)) return;
  throw bad_input(msg("the answer {} cannot occur: no secret gives it to {}", in_words(turn.answer),
                      format(turn.guess)));
}

std::vector<Turn> Notation::parse_turns(std::span<const std::string_view> words) const {
  std::vector<std::string> texts;
  for (const std::string_view word : words) {
    // A bare code after a turn is a turn without its answer, not more of the last answer.
    const bool looks_like_code =
        word.size() >= 3 && std::all_of(word.begin(), word.end(), is_digit);
    if (texts.empty() || looks_like_code || word.find('=') != std::string_view::npos) {
      texts.emplace_back(word);
    } else {
      (texts.back() += ' ') += word;
    }
  }
  if (texts.size() > max_turns) throw too_many_turns();

  const auto place = [](std::size_t i) { return [i] { return msg("turn {}", i + 1); }; };
  std::vector<Turn> turns(texts.size());
  std::vector<WrittenAnswer> answers(texts.size());
  for (std::size_t i = 0; i < texts.size(); ++i) {
    located(place(i), [&] {
      const std::string_view text = texts[i];
      const std::size_t equals = text.find('=');
      if (equals == std::string_view::npos) {
        throw bad_input(msg("{} has no answer; write GUESS=ANSWER, as in 1234=1,2", quote(text)));
      }
      turns[i].guess = parse_guess(text.substr(0, equals));
      answers[i] = read_answer(text.substr(equals + 1), rules_.length);
    });
  }
  const LetterB meaning = meaning_of_b(answers);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    located(place(i), [&] {
      turns[i].answer = answers[i].settle(meaning);
      require_can_occur(turns[i]);
    });
  }
  return turns;
}

std::string format_colors(Colors colors, std::size_t length) {
  std::string text;
  for (std::size_t p = 0; p < length; ++p) {
    text += colors.is_green(p) ? 'G' : (colors.is_yellow(p) ? 'Y' : '.');
  }
  return text;
}

Message repeat_warning(const Notation& notation, Code guess) {
  return msg(
      "{} repeats a digit, which no secret does under the default rules; is --rules missing?",
      notation.format(guess));
}

Message peg_name(Symbol symbol) {
  return msg(english_pegs[symbol]);
}

}  // namespace bulls
