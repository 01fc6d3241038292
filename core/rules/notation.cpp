#include "core/rules/notation.hpp"

#include <algorithm>
#include <array>

#include "core/rules/scoring.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/error.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::string usual_alphabet(const Rules& rules) {
  constexpr std::string_view all = "0123456789abcdefghijklmnopqrstuvwxyz";
  if (rules.words == nullptr)
    return std::string(all.substr(rules.symbols < 10 ? 1 : 0, rules.symbols));
  return join(rules.words->letters, "");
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

// A letter of `alphabet` that would make a reader expect another colour than its peg's.
std::optional<std::size_t> belied_peg(std::string_view alphabet, const Palette& palette,
                                      const Palette& rivals) {
  for (std::size_t i = 0; i < alphabet.size(); ++i) {
    const auto is_its = [&](Hue hue) { return is_initial_of(alphabet[i], hue); };
    if (!is_its(palette[i]) && std::any_of(rivals.begin(), rivals.end(), is_its)) return i;
  }
  return std::nullopt;
}

Palette palette_for(const Rules& rules, const Spelling& spelling) {
  const Palette& stated = spelling.palette;
  if (!stated.empty()) {
    if (stated.size() != rules.symbols) {
      throw bad_input(msg_n("--palette names {} colour, but these rules have {} symbols",
                            "--palette names {} colours, but these rules have {} symbols",
                            stated.size(), rules.symbols));
    }
    if (const auto peg = belied_peg(spelling.alphabet, stated, stated)) {
      throw bad_input(
          msg("--palette would paint the letter {} {}; give --alphabet and --palette in one order",
              spelling.alphabet.substr(*peg, 1), name_of(stated[*peg])));
    }
    return stated;
  }
  if (Palette spelled = palette_spelled_by(spelling.alphabet); !spelled.empty()) return spelled;
  if (rules.distinct || rules.symbols > most_usual_pegs) return {};
  Palette usual = usual_palette(rules.symbols);
  return belied_peg(spelling.alphabet, usual, usual_palette(most_pegs + 1)) ? Palette{} : usual;
}

}  // namespace

Notation::Notation(const NamedRules& rules, const Spelling& spelling)
    : rules_(rules),
      alphabet_(spelling.alphabet.empty() ? usual_alphabet(rules) : spelling.alphabet),
      b_may_be_white_(spelling.b_may_be_white),
      casing_(alphabet_.find("ı") == std::string::npos ? Casing::usual : Casing::turkish) {
  if (rules.words != nullptr && !(spelling.alphabet.empty() && spelling.palette.empty()))
    throw bad_input(msg("a word game has its own letters, so it takes no --alphabet or --palette"));
  if (!spelling.alphabet.empty()) check_alphabet(alphabet_, rules.symbols);
  if (rules.words == nullptr) palette_ = palette_for(rules, spelling);
  if (uses_pegs()) letters_ = letters_of(palette_, alphabet_);
  symbol_of_.fill(hole);
  const auto accept = [&](char c, Symbol symbol) {
    if (c == 0) return;
    symbol_of_[static_cast<unsigned char>(to_lower(c))] = symbol;
    symbol_of_[static_cast<unsigned char>(to_upper(c))] = symbol;
  };
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
    if (character(symbol).size() == 1) accept(character(symbol)[0], symbol);
    if (!uses_pegs()) continue;
    for (const char letter : letters_[symbol].all()) accept(letter, symbol);
  }
}

Notation Notation::for_braces(const NamedRules& rules) {
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  if (rules.words != nullptr)
    throw bad_input(msg("the braces format cannot hold words; use lines"));
  if (rules.symbols > letters.size() || rules.length > 9) {
    throw bad_input(msg("the braces format holds at most 26 symbols and a length of 9; use lines"));
  }
  return Notation(rules, {std::string(letters.substr(0, rules.symbols))});
}

bool Notation::has_own_alphabet() const {
  return alphabet_ != usual_alphabet(rules_);
}

std::string Notation::summary() const {
  if (has_own_alphabet() || rules_.words != nullptr) return alphabet_;
  if (rules_.symbols <= 10) return formatted("{}-{}", alphabet_.front(), alphabet_.back());
  return rules_.symbols == 11 ? "0-9, a" : formatted("0-9, a-{}", alphabet_.back());
}

Message Notation::describe_secrets() const {
  if (rules_.words != nullptr)
    return rules_.distinct ? msg("a word of {} different letters", rules_.length)
                           : msg("a word of {} letters", rules_.length);
  if (uses_pegs()) {
    return rules_.distinct
               ? msg_n("{} peg from {} colours", "{} different pegs from {} colours", rules_.length,
                       rules_.symbols)
               : msg_n("{} peg among {} colours", "{} pegs from {} colours, repeats allowed",
                       rules_.length, rules_.symbols);
  }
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

std::string_view Notation::character(Symbol symbol) const {
  if (symbol == hole) return "_";
  return rules_.words != nullptr ? std::string_view(rules_.words->letters[symbol])
                                 : std::string_view(alphabet_).substr(symbol, 1);
}

std::string Notation::format(Code code) const {
  std::string text;
  for (std::size_t p = 0; p < rules_.length; ++p) text += character(code[p]);
  return text;
}

std::string Notation::format(const Answer& answer) const {
  return type_of(answer.kind).format(answer, rules_.length);
}

Message Notation::in_words(const Answer& answer) const {
  return type_of(answer.kind).in_words(answer, rules_.length);
}

std::string Notation::protocol_line(const Answer& answer) const {
  return type_of(answer.kind).protocol_line(answer, rules_.length);
}

std::string Notation::format(const Turn& turn) const {
  return format(turn.guess) + '=' + format(turn.answer);
}

std::string Notation::format(std::span<const Turn> turns) const {
  return join(turns, " ", [&](const Turn& turn) { return format(turn); });
}

std::string Notation::example_answer() const {
  return type_of(rules_.answer_kind).example(rules_.length);
}

std::string Notation::example_turn() const {
  Code guess = rules_.secret_at(rules_.secret_count() * 2 / 7);
  const std::size_t first = character(0) == "0" ? 1 : 0;
  for (std::size_t p = 0; p < rules_.length && rules_.words == nullptr; ++p)
    guess.set(p, static_cast<Symbol>((first + p) % rules_.symbols));
  return format(guess) + '=' + example_answer();
}

// A letter that the list lacks loses its marks, so that `école` finds `ecole` in a list with none.
std::string Notation::spelled(std::string_view text, Casing casing) const {
  const std::string small = in_small_letters(text, casing);
  std::string word;
  for (const std::string_view letter : characters_of(small))
    word += find_symbol(letter) ? std::string(letter) : without_latin_accents(fold(letter));
  return word;
}

std::string Notation::fold_symbols(std::string_view text) const {
  if (rules_.words == nullptr) return fold_keeping_accents(text);
  std::string usual = spelled(text, Casing::usual);
  if (casing_ == Casing::usual) return usual;
  const auto is_listed = [&](const std::string& word) {
    const std::optional<Code> code = parse_plain(word);
    return code && rules_.is_guess(*code);
  };
  // A keyboard that is not Turkish has only the I for the capital of i.
  std::string turkish = spelled(text, Casing::turkish);
  return is_listed(usual) && !is_listed(turkish) ? usual : turkish;
}

std::string Notation::fold_line(std::string_view line) const {
  if (rules_.words == nullptr || (is_ascii(line) && casing_ == Casing::usual)) return fold(line);
  std::string folded;
  std::string run;  // Of letters.
  const auto end_run = [&] {
    const std::string word = fold_symbols(run);
    folded += parse_plain(word) || find_symbol(word) ? word : fold(run);
    run.clear();
  };
  const std::string composed = with_plain_blanks(line);
  for (const std::string_view character : characters_of(composed)) {
    if (has_only_letters(character)) {
      run += character;
    } else {
      end_run();
      folded += fold(character);
    }
  }
  end_run();
  return folded;
}

std::optional<Symbol> Notation::find_symbol(std::string_view word) const {
  if (word.size() == 1) {
    const auto c = static_cast<unsigned char>(word[0]);
    return c < symbol_of_.size() && symbol_of_[c] != hole ? std::optional(symbol_of_[c])
                                                          : std::nullopt;
  }
  if (rules_.words != nullptr) return from_name<Symbol>(rules_.words->letters, word);
  const auto peg =
      std::find(palette_.begin(), palette_.end(), uses_pegs() ? find_hue(word) : std::nullopt);
  return peg == palette_.end() ? std::nullopt
                               : std::optional(static_cast<Symbol>(peg - palette_.begin()));
}

std::optional<Code> Notation::parse_plain(std::string_view text) const {
  Code code;
  for (std::size_t p = 0; p < rules_.length; ++p) {
    if (text.empty()) return std::nullopt;
    const std::string_view first = take_characters(text, 1);
    const std::optional<Symbol> symbol =
        first.size() == 1 || rules_.words != nullptr ? find_symbol(first) : std::nullopt;
    if (!symbol && (first != "_" || !rules_.allows_holes())) return std::nullopt;
    code.set(p, symbol.value_or(hole));
  }
  return text.empty() ? std::optional(code) : std::nullopt;
}

// A word is the name of one colour, or else a symbol for each character.
std::vector<std::string_view> Notation::pieces_of(std::string_view word) const {
  const bool is_name =
      find_hue(word) && (uses_pegs() || std::all_of(alphabet_.begin(), alphabet_.end(), is_digit));
  return is_name ? std::vector{word} : characters_of(word);
}

Symbol Notation::parse_symbol(std::string_view word, std::string_view whole) const {
  if (const std::optional<Symbol> symbol = find_symbol(word)) return *symbol;
  if (word == "_" && rules_.words == nullptr) {
    if (!rules_.distinct) return hole;
    throw bad_input(msg("{} has an empty hole, which needs rules with repeats", quote(whole)));
  }
  const auto is_symbol = [&](char c) {
    return (c == '_' && word.size() > 1) || find_symbol({&c, 1}).has_value();
  };
  if (std::all_of(word.begin(), word.end(), is_symbol)) {
    throw bad_input(
        msg("{} is broken in only some places; separate all its symbols or none", quote(whole)));
  }
  if (uses_pegs() && (is_letter(word[0]) || find_hue(word))) {
    std::vector<Message> names;
    names.reserve(rules_.symbols);
    for (Symbol symbol = 0; symbol < rules_.symbols; ++symbol)
      names.push_back(name_of(palette_[symbol]));
    throw bad_input(
        msg("{} is not a colour of this game; use {}, or {}, or name others with --palette",
            quote(word), joined(names, ", "), summary()));
  }
  if (find_hue(word))
    throw bad_input(
        msg("{} is a colour, but this game has no pegs; --palette gives it some", quote(word)));
  throw bad_input(
      msg("{} in {} is not a symbol of this game; use {}", quote(word), quote(whole), summary()));
}

std::vector<Symbol> Notation::parse_symbols(std::string_view text) const {
  const std::string folded = fold_symbols(text);
  std::vector<Symbol> symbols;
  for (const std::string_view word : words(folded, " \t,")) {
    for (const std::string_view piece : pieces_of(word)) {
      symbols.push_back(parse_symbol(piece, text));
      if (symbols.back() == hole) throw bad_input(msg("an empty hole is not a symbol"));
    }
  }
  return symbols;
}

Code Notation::parse_guess(std::string_view text) const {
  text = trim(text);
  if (const auto plain = casing_ == Casing::usual ? parse_plain(text) : std::nullopt) return *plain;
  const std::string folded = fold_symbols(text);
  std::vector<std::string_view> pieces = words(folded, " \t,");
  if (pieces.empty()) {
    throw bad_input(
        msg_n("expected a code of {} symbol", "expected a code of {} symbols", rules_.length));
  }
  for (const std::string_view field : fields(folded, ',')) {
    if (trim(field).empty())
      throw bad_input(msg("{} has a comma with no symbol beside it", quote(text)));
  }
  if (pieces.size() == 1) pieces = pieces_of(pieces[0]);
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
  if (rules_.words != nullptr) require_allowed({rules_, GuessPolicy::candidates}, secret);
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
                          character(objection->symbol)));
    case Objection::Kind::empty_hole:
      if (variant.guess_policy == GuessPolicy::hints)
        throw bad_input(msg("{} has an empty hole, which hard mode forbids", code));
      throw bad_input(msg("{} cannot be the secret: it has an empty hole", code));
    case Objection::Kind::not_a_word:
      throw bad_input(msg("{} is not in the word list", code));
    case Objection::Kind::never_the_secret:
      throw bad_input(msg("{} is not among the words that can be the secret", code));
    case Objection::Kind::green_lacking:
      throw bad_input(msg("{} must have {} in position {}, as turn {} ({}) showed", code,
                          character(objection->symbol), objection->position + 1, objection->turn,
                          format(earlier[objection->turn - 1].guess)));
    case Objection::Kind::symbol_lacking: {
      const std::string symbol(character(objection->symbol));
      const Message wanted = objection->copies == 1
                                 ? Message(symbol)
                                 : msg("{0} {1} times", symbol, objection->copies);
      throw bad_input(msg("{} must contain {}, as turn {} ({}) showed", code, wanted,
                          objection->turn, format(earlier[objection->turn - 1].guess)));
    }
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

std::optional<Answer> Notation::parse_plain_answer(std::string_view text) const {
  if (const auto answer = type_of(rules_.answer_kind).parse(text, rules_.length)) return answer;
  // An easy game has colours, whatever its rules say.
  return type_of(AnswerKind::colours).parse(text, rules_.length);
}

std::optional<Turn> Notation::parse_plain_turn(std::string_view text) const {
  const std::size_t length = text.find_first_of("= ");
  if (length == std::string_view::npos) return std::nullopt;
  const std::optional<Code> guess = parse_plain(text.substr(0, length));
  const std::optional<Answer> answer =
      guess ? parse_plain_answer(text.substr(length + 1)) : std::nullopt;
  return answer ? std::optional(Turn{*guess, *answer}) : std::nullopt;
}

}  // namespace bulls
