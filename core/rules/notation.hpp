#pragma once

// Codes and turns as text.

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/answer_type.hpp"
#include "core/rules/letters.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/palette.hpp"
#include "core/rules/variant.hpp"
#include "core/support/message.hpp"

namespace bulls {

// How a player wants the symbols of any rules typed and shown.
struct Spelling {
  std::string alphabet = {};    // Empty for the usual one.
  Palette palette = {};         // Empty for the one that the rules and the alphabet imply.
  bool b_may_be_white = false;  // As a key peg, since the player's language calls white "blanc".

  [[nodiscard]] Spelling overridden_by(const Spelling& other) const {
    return {other.alphabet.empty() ? alphabet : other.alphabet,
            other.palette.empty() ? palette : other.palette,
            b_may_be_white || other.b_may_be_white};
  }
};

// How the symbols of some rules are typed and shown. All the parsers throw on bad input.
class Notation {
 public:
  explicit Notation(const NamedRules& rules, const Spelling& spelling = {});

  // Symbols from A, as in the `braces` format. Throws for rules that it cannot express.
  static Notation for_braces(const NamedRules& rules);

  [[nodiscard]] const NamedRules& rules() const { return rules_; }
  [[nodiscard]] const std::string& alphabet() const { return alphabet_; }
  [[nodiscard]] bool has_own_alphabet() const;
  [[nodiscard]] bool b_may_be_white() const { return b_may_be_white_; }
  [[nodiscard]] bool uses_pegs() const { return !palette_.empty(); }
  [[nodiscard]] const Palette& palette() const { return palette_; }
  [[nodiscard]] PegLetters letters(Symbol peg) const { return letters_[peg]; }
  // "4 different symbols from 0-9"
  [[nodiscard]] Message describe_secrets() const;

  [[nodiscard]] std::string_view character(Symbol symbol) const;
  [[nodiscard]] std::string format(Code code) const;
  [[nodiscard]] std::string format(const Turn& turn) const;
  [[nodiscard]] std::string format(std::span<const Turn> turns) const;
  // As `1,2`, or as colours if it has them.
  [[nodiscard]] std::string format(const Answer& answer) const;
  // "1 bull and 2 cows", or the colours if it has them.
  [[nodiscard]] Message in_words(const Answer& answer) const;
  // As a game tells it to a bot: `1 2`, or `1 2 YG.Y`.
  [[nodiscard]] std::string protocol_line(const Answer& answer) const;

  // To show how they are written: `1,2`, and `1234=1,2`.
  [[nodiscard]] std::string example_answer() const;
  [[nodiscard]] std::string example_turn() const;

  // One character, or a peg's name, letter or emoji, already folded. Holes are not symbols.
  [[nodiscard]] std::optional<Symbol> find_symbol(std::string_view word) const;
  // `text` without the differences that mean nothing in a code, such as letter case.
  // A word keeps the marks of those letters that its list has.
  [[nodiscard]] std::string fold_symbols(std::string_view text) const;
  // As `fold` for a line that may hold codes, but what may be a code goes through `fold_symbols`.
  [[nodiscard]] std::string fold_line(std::string_view line) const;
  // A symbol, or an empty hole where the rules allow one.
  [[nodiscard]] bool fills_position(std::string_view word) const {
    return find_symbol(word) || (word == "_" && rules_.allows_holes());
  }
  // Any number of symbols, with or without separators.
  [[nodiscard]] std::vector<Symbol> parse_symbols(std::string_view text) const;

  // A character for each position, as `format` writes it. Nothing for any other text.
  [[nodiscard]] std::optional<Code> parse_plain(std::string_view text) const;
  // Any code of the right length and symbols, with holes where the rules have them.
  [[nodiscard]] Code parse_guess(std::string_view text) const;
  [[nodiscard]] Code parse_secret(std::string_view text) const;
  // Throws the reason why `variant` does not allow `guess` after the `earlier` turns, if any.
  void require_allowed(const Variant& variant, Code guess,
                       std::span<const Turn> earlier = {}) const;
  // Throws unless some secret gives this answer to this guess.
  void require_can_occur(const Turn& turn) const;

  // As this program writes them: `1,2`, `1 2` or `GY..`, alone or after a guess and `=` or a blank.
  [[nodiscard]] std::optional<Answer> parse_plain_answer(std::string_view text) const;
  [[nodiscard]] std::optional<Turn> parse_plain_turn(std::string_view text) const;

 private:
  // The alphabet in few words, such as "0-9".
  [[nodiscard]] std::string summary() const;
  [[nodiscard]] std::vector<std::string_view> pieces_of(std::string_view word) const;
  [[nodiscard]] std::string spelled(std::string_view text, Casing casing) const;
  [[nodiscard]] Symbol parse_symbol(std::string_view word, std::string_view whole) const;

  NamedRules rules_;
  std::string alphabet_;
  bool b_may_be_white_;
  Casing casing_;
  Palette palette_;
  std::vector<PegLetters> letters_;
  // By character, in either case; `hole` for none.
  std::array<Symbol, 128> symbol_of_;
};

}  // namespace bulls
