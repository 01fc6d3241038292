// Random games, dressed in random words, layouts and notations.

#include "core/support/format.hpp"
#include "tests/reading/read_back.hpp"

namespace bulls {
namespace {

std::string any_of(Dice& dice, std::initializer_list<std::string_view> choices) {
  return std::string(*(choices.begin() + dice.between(0, choices.size() - 1)));
}

std::string repeat(std::string_view mark, std::size_t count) {
  std::string text;
  while (count-- > 0) text += mark;
  return text;
}

// One writer's ways, which stay the same from turn to turn.
class Dress {
 public:
  Dress(Dice& dice, const Notation& notation)
      : notation_(notation),
        lead_(any_of(dice, {"", "{0}. ", "Guess {0}: ", "Try {0} of 12. Your number: ",
                            "Turn {0}\n> ", "MOVE # {0} GUESS ? ", "I play ", "Zorglub suggests ",
                            "Essai {0} : ", "Ход {0}: ", "| {0} | ", "[12:0{0}] ", "({0}) "})),
        link_(any_of(dice, {" ", "\t", " -> ", " = ", ": ", " — ", " | ", "\n",
                            "\nAnswer: ", "\n  That gives ", ". Your score? ", "\nRésultat : "})),
        counts_(any_of(dice, {"{0} {1}",
                              "{0},{1}",
                              "{0}{1}",
                              "{0}A{1}B",
                              "{0}H{1}B",
                              "{0}б{1}к",
                              "{1} cows, {0} bulls",
                              "Bulls: {0}\nCows: {1}",
                              "cows={1} bulls={0}",
                              "(cows, bulls) {1}/{0}",
                              "{0} hit {1} blow",
                              "{0} бык {1} коровы",
                              "{1}볼 {0}스트라이크",
                              "{0} bien placés, {1} mal placés",
                              "present {2}, placed {0}",
                              "{2} digits are right, of which {0} in place",
                              "+{0} -{1}",
                              "{3}",
                              "{3}",
                              "{3}"})),
        remark_(any_of(dice, {"", "", "", " (getting warmer)", "  # 5678 next",
                              "\nHmm, let me think.", "\n", "\n7 tries left", " (maybe 1243?)"})),
        separator_(any_of(dice, {"", "", " ", ", "})),
        marks_(any_of(dice, {"X|O", "b|w", "+|-", "⬛|⬜", "⚫|⚪", "🐂|🐄", "Fermi |Pico "})),
        pegs_(notation.uses_pegs() ? dice.between(0, 2) : 0) {}

  [[nodiscard]] std::string turn(std::size_t number, const Turn& turn) const {
    const Answer& answer = turn.answer;
    const std::vector<std::string_view> marks = fields(marks_, '|');
    const std::string row = repeat(marks[0], answer.bulls) + repeat(marks[1], answer.cows);
    const std::vector<std::string> values{std::to_string(answer.bulls), std::to_string(answer.cows),
                                          std::to_string(answer.bulls + answer.cows),
                                          row.empty() ? "none" : row};
    return format_texts(lead_, std::vector{std::to_string(number)}) + guess(turn.guess) + link_ +
           format_texts(counts_, values) + remark_ + '\n';
  }

 private:
  [[nodiscard]] std::string guess(Code code) const {
    std::string text;
    for (std::size_t p = 0; p < notation_.rules().length; ++p) {
      if (p > 0) text += pegs_ == 2 && separator_.empty() ? " " : separator_;
      pegs_ == 2
          ? text += english_name(notation_.palette()[code[p]])
          : text += pegs_ == 1 ? notation_.letters(code[p]).english : notation_.character(code[p]);
    }
    return text;
  }

  const Notation& notation_;
  std::string lead_, link_, counts_, remark_, separator_, marks_;
  std::size_t pegs_;  // As symbols, letters or names.
};

TEST_CASE("a dressed game is read rightly or reported, and nearly always read") {
  std::size_t games = 0;
  std::size_t read_rightly = 0;
  for_random_cases([&](Dice& dice) {
    for (int i = 0; i < 30; ++i) {
      const Notation notation(parse_rules(
          any_of(dice, {"bulls", "bulls", "mastermind", "super", "3x10-distinct", "5x16"})));
      const Dress dress(dice, notation);
      const Code secret = dice.secret(notation.rules());
      std::string text =
          any_of(dice, {"", "Bulls and Cows\n\n", "Welcome! I am thinking of a number.\n"});
      std::vector<Turn> turns;
      for (std::size_t left = dice.between(1, 8);
           left > 0 && (turns.empty() || turns.back().guess != secret); --left) {
        const Code guess = left == 1 && dice.coin() ? secret : dice.secret(notation.rules());
        turns.push_back({guess, score(notation.rules(), secret, guess)});
        text += dress.turn(turns.size(), turns.back());
      }
      ++games;
      Reading reading;
      const std::string error =
          error_of([&] { return reading = read_all(text, {notation.rules()}); });
      const bool is_right = reading.games == notation.format(turns);
      read_rightly += is_right ? 1 : 0;
      if (is_right || error != "no error") continue;
      // A warning excuses a wrong reading only if it is about a doubt, not about the remark.
      std::erase_if(reading.warnings, [](const std::string& warning) {
        return warning.find("'1243'") != std::string::npos;
      });
      RC_LOG(text + reading.games + '\n');
      RC_ASSERT(!reading.warnings.empty());
    }
  });
  CHECK(read_rightly >= games * 99 / 100);
}

}  // namespace
}  // namespace bulls
