#include "core/analysis/analysis.hpp"

#include <cmath>

#include "core/analysis/playout.hpp"
#include "core/analysis/summary.hpp"
#include "tests/solver/naive.hpp"

namespace bulls {
namespace {

Analysis analysis_of(std::string_view rules, std::string_view turns, double seconds = 600) {
  return Analyst({}, BookUse::all)
      .analyze({parse_rules(rules)}, turns_of(parse_rules(rules), turns), seconds);
}

double imbalance(const Analysis& analysis) {
  return std::abs(analysis.par.value() + analysis.loss().value() - analysis.luck().value() -
                  static_cast<double>(analysis.moves.size()));
}

TEST_CASE("every listed move has its exact values") {
  std::map<std::string, std::vector<TestRow>> games;
  for (TestRow& row : test_table("moves.tsv")) games[row["game"]].push_back(row);
  for (auto& game : games) {
    std::vector<TestRow>& rows = game.second;
    std::string turns;
    for (TestRow& row : rows) turns += row["guess"] + '=' + row["answer"] + ' ';
    CAPTURE(turns);
    const Analysis analysis = analysis_of(rows[0]["rules"], turns);
    CHECK(analysis.exact());
    CHECK(imbalance(analysis) < 1e-9);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Move& move = analysis.moves.at(i);
      CHECK(move.before == std::stoul(rows[i]["before"]));
      CHECK(move.after == std::stoul(rows[i]["after"]));
      CHECK(move.best_total == std::stol(rows[i]["best_total"]));
      CHECK(move.move_total == std::stol(rows[i]["move_total"]));
      CHECK((move.best == move.turn.guess) == (move.move_total == move.best_total));
    }
  }
}

TEST_CASE("any game is graded as a naive search would, easy games and illegal guesses too") {
  for_random_cases([](Dice& dice) {
    const AnswerKind answer_kind = dice.answer_kind();
    // With answers of one count, the naive search meets nearly every subset.
    const Rules rules = dice.rules(type_of(answer_kind).has_one_count() ? 12 : 27);
    RC_PRE(rules.symbols <= 8U);
    const Code secret = dice.secret(rules);
    std::vector<Turn> turns;
    while (turns.empty() || turns.back().guess != secret) {
      const Code guess = turns.size() == 4 ? secret : dice.any_guess(rules);
      turns.push_back({guess, score(rules, secret, guess, answer_kind)});
    }
    const Analysis analysis =
        Analyst({}, BookUse::all)
            .analyze(terms_of({rules, GuessPolicy::secrets, answer_kind}), turns, 600);
    RC_ASSERT(imbalance(analysis) < 1e-9);
    NaiveSolver naive({rules, GuessPolicy::secrets, answer_kind});
    for (std::size_t i = 0; i < turns.size(); ++i) {
      const Secrets before = possible_secrets(rules, std::span(turns).first(i));
      RC_ASSERT(analysis.moves[i].best_total == naive.least(before));
      RC_ASSERT(analysis.moves[i].move_total == naive.with(before, turns[i].guess));
    }
  });
}

TEST_CASE("grades change exactly at their thresholds") {
  const auto grade_at = [](Total hundredths) {
    Move move;
    move.is_graded = true;
    move.before = 100;
    move.move_total = hundredths;
    return move.grade();
  };
  CHECK((grade_at(-1) == Grade::best && grade_at(0) == Grade::best && grade_at(4) == Grade::good));
  CHECK((grade_at(5) == Grade::inaccuracy && grade_at(14) == Grade::inaccuracy));
  CHECK((grade_at(15) == Grade::mistake && grade_at(49) == Grade::mistake &&
         grade_at(50) == Grade::blunder));
}

TEST_CASE("a guess that was ruled out names the turns, and a repeated one loses a whole guess") {
  const Analysis analysis = analysis_of("bulls", "1234=1,2 5689=0,0 1234=1,2");
  CHECK(analysis.moves[1].contradicts == std::vector<std::size_t>{1});
  CHECK(analysis.moves[2].contradicts == std::vector<std::size_t>{1});
  CHECK(analysis.moves[2].loss() == 1.0);
}

TEST_CASE("estimates are marked, never below the best, and still add up") {
  const Analysis analysis = analysis_of("5x7", "11111=1,0 23456=0,4 12345=5,0", 1e-6);
  CHECK(!analysis.moves[0].exact);
  CHECK(analysis.moves[0].grade() >= Grade::mistake);
  CHECK(analysis.moves[1].loss() >= 0);
  CHECK(imbalance(analysis) < 1e-9);
}

TEST_CASE("an estimated par is that of a real strategy, so it is never below the least") {
  for (const auto& [name, least] : {std::pair("bulls", 26274.0), {"mastermind", 5625.0}}) {
    for (const std::optional<std::size_t> tries : {std::optional<std::size_t>(), {3}, {6}}) {
      const GameTerms terms{.rules = parse_rules(name), .tries = tries};
      const Analysis analysis =
          Analyst({}, BookUse::none).analyze(terms, turns_of(terms.rules, "1234=1,1"), 1e-6);
      const double mean = least / static_cast<double>(terms.rules.secret_count());
      CHECK((!analysis.par_exact && analysis.par >= mean && analysis.par < 1.06 * mean));
    }
  }
}

TEST_CASE("a sample of games gives one estimate, which is near the least total") {
  const Position opening(parse_rules("super"));
  const Position sampled(parse_rules("6x9"));
  const auto mean = [](const Position& position, TriesLeft tries) {
    const Code guess = Notation(position.rules())
                           .parse_guess(std::string("112345").substr(0, position.rules().length));
    const TriesCost cost = play_out(position, guess, AnswerKind::bulls_cows, tries, {}).value();
    return mean_guesses(cost.total, position.size()).value();
  };
  CHECK((is_played_out_whole(opening) && !is_played_out_whole(sampled)));
  CHECK((mean(opening, {}) > 178292.0 / 32768 && mean(opening, {}) < 6));
  // A search of width 4 finds a mean of 6.28 for 6x9.
  CHECK((mean(sampled, {}) > 6.28 && mean(sampled, {}) < 7));
  CHECK(mean(sampled, {}) == mean(sampled, 25));
  CHECK(mean(sampled, 3) == doctest::Approx(3).epsilon(0.01));
}

TEST_CASE("with no time to play a game out, par, loss and luck are unknown") {
  const Analysis analysis = analysis_of("8x12", "00112233=8,0", 1e-9);
  CHECK((!analysis.par && !analysis.loss() && !analysis.luck() && !analysis.moves[0].grade()));
  Summary summary;
  summary.add({parse_rules("8x12")}, analysis);
  CHECK((summary.games == 1 && !summary.loss() && !summary.estimate().value));
}

TEST_CASE("the margin of a summary covers the true mean about 95 times in 100") {
  const Variant variant{parse_rules("3x6")};
  Solver player(variant, {Method::first});
  Analyst analyst({}, BookUse::none);
  std::vector<Analysis> games;
  double true_mean = 0;
  for (const Code secret : possible_secrets(variant.rules)) {
    Position position(variant.rules);
    while (!position.is_won())
      position = position.then(variant.turn(secret, player.advise(position).guess));
    games.push_back(analyst.analyze(terms_of(variant), position.turns(), 1000));
    true_mean += static_cast<double>(position.turns().size()) / 216;
  }
  Dice dice(1);
  int covered = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    Summary summary;
    for (int i = 0; i < 100; ++i) summary.add(variant, games[dice.between(0, games.size() - 1)]);
    const Interval estimate = summary.estimate();
    covered += std::abs(estimate.value.value() - true_mean) <= estimate.margin.value() ? 1 : 0;
  }
  CHECK((covered >= 925 && covered <= 975));
}

}  // namespace
}  // namespace bulls
