#include "core/game/game.hpp"
#include "core/support/format.hpp"
#include "tests/reading/read_back.hpp"

namespace bulls {
namespace {

// In these, {0} is the guess, {1} and {2} are its counts, {3} is its turn, {4} is another code and
// {5} another count. All are model-written.
const std::vector<std::string_view> honest_turns{"{0} {1} {2}",
                                                 "Guess {3}: {0} -> {1} bulls, {2} cows",
                                                 "I tried {0} and got {2} cows and {1} bulls",
                                                 "> {0}\n{1}A{2}B",
                                                 "Zug {3}: {0} ergibt {1} bulls {2} cows",
                                                 "Your move: {0}\nBulls: {1}\nCows: {2}",
                                                 "{0} wibble {1}b {2}c"};
const std::vector<std::string_view> misleading_turns{"{0} not {5} bulls\n{1} {2}",
                                                     "{0} at least {5} bull",
                                                     "{0} never {5} cows",
                                                     "{0} fewer than {5} bulls",
                                                     "{0} maybe {1} {2} or {5} {5}",
                                                     "{0}\nNo winner yet\n{1} {2}",
                                                     "{0}\nThat is not correct\n{1} bulls {2} cows",
                                                     "{0} {1} {2} (I hoped for {5} bulls)",
                                                     "{0}\nYou didn't win\n{1} {2}",
                                                     "{0} nicht {5} bulls",
                                                     "{0}\nWell done\n{1} {2}",
                                                     "{0} {5} bulls? no, {1} bulls {2} cows"};
const std::vector<std::string_view> remarks{"If I had played {4} I would have had {5} bulls",
                                            "perhaps {4} next",
                                            "hmm",
                                            "not {4}",
                                            "You have {5} tries left",
                                            "The secret is not {4}",
                                            "I think the secret is {4}",
                                            "no cows yet?",
                                            "Nobody wins",
                                            "I am lost",
                                            "Took {4} ms",
                                            "-----",
                                            "You would win with luck"};

TEST_CASE("a game dressed in words, remarks and denials is read rightly or refused") {
  std::size_t read_rightly = 0;
  for_random_cases([&](Dice& dice) {
    const Notation notation(NamedRules{});
    const auto one_of = [&](const std::vector<std::string_view>& forms) {
      return forms[dice.between(0, forms.size() - 1)];
    };
    for (std::size_t round = 0; round < 20; ++round) {
      Game game(Mode::play, {}, dice.secret({}));
      const std::string_view usual = one_of(honest_turns);
      std::string text;
      bool is_told_whole = true;
      for (std::size_t turns = dice.between(1, 6); turns > 0 && !game.is_over(); --turns) {
        game.play(turns == 1 && dice.coin() ? game.secret : dice.secret({}), {});
        const auto& [guess, answer] = game.turns.back();
        const std::vector values{
            notation.format(guess),           std::to_string(answer.bulls),
            std::to_string(answer.cows),      std::to_string(game.turns.size()),
            notation.format(dice.secret({})), std::to_string(dice.between(0, 4))};
        const std::string_view form = dice.between(0, 5) == 0 ? one_of(misleading_turns) : usual;
        is_told_whole &= form.find("{1}") != std::string_view::npos;
        text += format_texts(form, values) + '\n';
        if (dice.between(0, 5) == 0) text += format_texts(one_of(remarks), values) + '\n';
      }
      const std::string read = read_or_refuse(text);
      RC_LOG() << text << "=> " << read << "\n\n";
      RC_ASSERT(read == "refused" || (is_told_whole && read == notation.format(game.turns)));
      read_rightly += read == "refused" ? 0U : 1U;
    }
  });
  CHECK(read_rightly > 100);
}

}  // namespace
}  // namespace bulls
