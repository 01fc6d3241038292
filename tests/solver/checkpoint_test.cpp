#include <future>

#include "core/solver/search/checkpoint.hpp"
#include "core/solver/search/engine.hpp"
#include "tests/solver/trials.hpp"

namespace bulls {
namespace {

Resources noting_everything(Resources resources) {
  resources.thresholds.shortest_saved_result = resources.thresholds.shortest_saved_open_set = {};
  return resources;
}

TEST_CASE("a search that is stopped anywhere and taken up again ends at the least total" *
          doctest::test_suite("threads")) {
  for_random_cases([](Dice& dice) {
    const Trial trial = any_trial(dice);
    const Total least = trial.least();
    RC_PRE(least < impossible);
    std::string checkpoint;
    for (int round = 0; round < 4; ++round) {
      Solver solver(trial.variant, trial.options, noting_everything(any_resources(dice)));
      solver.keep_checkpoint(trial.position, checkpoint);
      auto keeper = std::async(std::launch::async, [&] { checkpoint = solver.checkpoint(); });
      const double seconds = round == 3 ? 1e6 : 1e-5 * static_cast<double>(dice.between(1, 50));
      try {
        const Strategy strategy = solver.strategy(trial.position, Deadline::in(seconds));
        RC_ASSERT((strategy.lower <= least && (!strategy.exact() || strategy.upper == least)));
        RC_ASSERT((round < 3 || trial.total_of(strategy.guesses) == least));
      } catch (const Error& error) {
        RC_ASSERT((round < 3 && error.failure() == Failure::unfinished));
      }
      keeper.get();
      if (dice.coin()) checkpoint = solver.checkpoint();
    }
  });
}

TEST_CASE("a checkpoint spares the work that it holds, and changes no guess" *
          doctest::test_suite("proofs")) {
  const Position opening(parse_rules("4x7"));
  Solver first({opening.rules()}, without_book(), noting_everything({}));
  first.keep_checkpoint(opening, "");
  const Advice proved = first.advise(opening);
  Solver second({opening.rules()}, without_book());
  second.keep_checkpoint(opening, first.checkpoint());
  const Advice again = second.advise(opening);
  CHECK((again.exact() && again.upper == 11228 && again.guess == proved.guess));
  CHECK(second.nodes() < first.nodes() / 20);
}

TEST_CASE("the guesses tried in a set are kept until the set is finished") {
  const Position opening(parse_rules("3x3"));
  const Resources resources = noting_everything({});
  const Secrets& secrets = opening.secrets();
  Engine first({opening.rules()}, resources);
  const AnswerTable table(first.scorer, secrets, secrets.size());
  CheckpointLog checkpoint_log({}, first.transpositions, resources.thresholds);
  CheckpointLog::Entries midway;
  {
    CheckpointLog::OpenSet open_set(checkpoint_log, table.whole(), {}, {});
    open_set.note(secrets[5], 80);
    midway = checkpoint_log.entries();
    open_set.finish();
  }
  CHECK(checkpoint_log.entries().empty());

  Engine second({opening.rules()}, resources);
  CheckpointLog resumed(read_checkpoint("p", write_checkpoint("p", midway)), second.transpositions,
                        resources.thresholds);
  const CheckpointLog::OpenSet open_set(resumed, table.whole(), {}, {});
  CHECK((open_set.bound_of(secrets[5]) == 80 && open_set.bound_of(secrets[6]) == 0));
  CHECK(CheckpointLog::OpenSet(resumed, table.whole(), {}, {1}).bound_of(secrets[5]) == 0);
}

TEST_CASE("a checkpoint with any byte changed, or cut anywhere, is refused") {
  const std::string whole = write_checkpoint("proof", {{TranspositionKey({1, 2}), {30, true}}});
  const auto is_refused = [](std::string_view bytes) {
    return error_of([&] { return read_checkpoint("proof", bytes); }).find("checkpoint") !=
           std::string::npos;
  };
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] ^= 4;
    CHECK((is_refused(changed) && is_refused(whole.substr(0, at))));
  }
  CHECK(read_checkpoint("proof", whole).at(0).second.total == 30);
}

}  // namespace
}  // namespace bulls
