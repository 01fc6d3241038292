#include <future>

#include "core/solver/search/checkpoint.hpp"
#include "core/solver/search/engine.hpp"
#include "core/solver/search/symmetry.hpp"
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
    Total saved = impossible;
    for (int round = 0; round < 4; ++round) {
      Solver solver(trial.variant, trial.options, noting_everything(any_resources(dice)));
      solver.keep_checkpoint(trial.position, checkpoint, "test");
      auto keeper = std::async(std::launch::async, [&] { checkpoint = solver.checkpoint(); });
      Total found = impossible;
      const double seconds = round == 3 ? 1e6 : 1e-5 * static_cast<double>(dice.between(1, 50));
      try {
        const Strategy strategy = solver.strategy(trial.position, Deadline::in(seconds));
        RC_ASSERT((strategy.lower <= least && (!strategy.exact() || strategy.upper == least)));
        RC_ASSERT((round < 3 || trial.total_of(strategy.guesses) == least));
        found = trial.total_of(strategy.guesses);
      } catch (const Error& error) {
        RC_ASSERT((round < 3 && error.failure() == Failure::unfinished));
      }
      keeper.get();
      RC_ASSERT(found <= saved);
      if (dice.coin()) {
        checkpoint = solver.checkpoint();
        saved = found;
      }
    }
  });
}

TEST_CASE("a checkpoint spares the work that it holds, and changes no guess" *
          doctest::test_suite("proofs")) {
  const Position opening(parse_rules("4x7"));
  Solver first({opening.rules()}, without_book(), noting_everything({}));
  first.keep_checkpoint(opening, "", "test");
  const Advice proved = first.advise(opening);
  Solver second({opening.rules()}, without_book());
  second.keep_checkpoint(opening, first.checkpoint(), "test");
  const Advice again = second.advise(opening);
  CHECK((again.exact() && again.upper == 11228 && again.guess == proved.guess));
  CHECK(second.nodes() < first.nodes() / 20);
}

TEST_CASE("a proof that is stopped keeps the strategy of the best guess so far" *
          doctest::test_suite("proofs")) {
  const Position opening(parse_rules("4x9"));
  Solver first({opening.rules()}, without_book(), {2});
  first.keep_checkpoint(opening, "", "test");
  std::atomic<bool> stop = false;
  auto seen = std::async(std::launch::async, [&] {
    while (!first.progress().upper) std::this_thread::yield();
    const Total upper = *first.progress().upper;
    stop = true;
    return upper;
  });
  const Strategy stopped = first.strategy(opening, Deadline().or_when(stop));
  CHECK(stopped.upper.value() <= seen.get());
  Solver second({opening.rules()}, without_book());
  second.keep_checkpoint(opening, first.checkpoint(), "test");
  CHECK(second.strategy(opening, Deadline().or_when(stop)).upper == stopped.upper);
}

TEST_CASE("the guesses tried in a set are kept until the set is finished") {
  const Position opening(parse_rules("3x3"));
  const Resources resources = noting_everything({});
  const Secrets& secrets = opening.secrets();
  Engine first({opening.rules()}, resources);
  CheckpointLog checkpoint_log({}, first.transpositions, resources.thresholds);
  CheckpointLog::Entries midway;
  {
    CheckpointLog::OpenSet open_set(checkpoint_log, secrets, {}, {});
    open_set.note(secrets[5], 80);
    midway = checkpoint_log.entries();
    open_set.finish();
  }
  CHECK(checkpoint_log.entries().empty());

  Engine second({opening.rules()}, resources);
  const SolverOptions options;
  const Proof proof{second.variant, options, opening};
  CheckpointLog resumed(read_checkpoint(proof, write_checkpoint(proof, {{}, {}, midway})).entries,
                        second.transpositions, resources.thresholds);
  const CheckpointLog::OpenSet open_set(resumed, secrets, {}, {});
  CHECK((open_set.bound_of(secrets[5]) == 80 && open_set.bound_of(secrets[6]) == 0));
  CHECK(CheckpointLog::OpenSet(resumed, secrets, {}, {1}).bound_of(secrets[5]) == 0);
}

TEST_CASE("a total that the search believes but no strategy has is never claimed") {
  const Position start(parse_rules("4x4"));
  for (const bool has_opening : {false, true}) {
    SolverOptions options = without_book();
    const Code best = Solver({start.rules()}, options).advise(start).guess;
    if (has_opening) options.opening = best;
    Solver solver({start.rules()}, options);
    const std::vector<Position> parts = start.branches(best, AnswerKind::bulls_cows);
    const Position& part = *std::ranges::max_element(parts, {}, &Position::size);
    const TranspositionKey key(canonical_key(start.rules(), part.secrets()), part.size(), {}, {});
    const Total least = Solver({start.rules()}, without_book()).advise(part).lower;
    const Checkpoint wrong{{}, {}, {{key, {least - 1, true}}}};
    solver.keep_checkpoint(start, write_checkpoint({solver.variant(), options, start}, wrong), "");
    CHECK_ERROR(solver.strategy(start), "nothing is proved");
  }
}

TEST_CASE("a checkpoint with any byte changed, or cut anywhere, is refused") {
  const Position start(parse_rules("2x2"));
  Solver solver({start.rules()});
  const Proof proof{solver.variant(), solver.options(), start};
  const std::string whole = write_checkpoint(
      proof,
      {{"test"}, {solver.strategy(start).guesses}, {{TranspositionKey({1, 2}), {30, true}}}});
  const auto is_refused = [&](std::string_view bytes) {
    return error_of([&] { return read_checkpoint(proof, bytes); }).find("checkpoint") !=
           std::string::npos;
  };
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] ^= 4;
    CHECK((is_refused(changed) && is_refused(whole.substr(0, at))));
  }
  CHECK(read_checkpoint(proof, whole).entries.at(0).second.total == 30);
}

TEST_CASE("a saved strategy must find every secret, with the guesses allowed") {
  const Position start(parse_rules("4x4"));
  const Variant hard{start.rules(), GuessPolicy::candidates};
  const SolverOptions options = without_book();
  const Proof proof{hard, options, start};
  const auto reread = [&](const Guesses& guesses) {
    return read_checkpoint(proof, write_checkpoint(proof, {{}, {guesses}, {}})).strategies.at(0);
  };
  Guesses guesses = Solver(hard, options).strategy(start).guesses;
  CHECK(reread(guesses) == guesses);
  guesses.pop_back();
  CHECK_ERROR(reread(guesses), "damaged");
  CHECK_ERROR(reread(Solver({start.rules()}, options).strategy(start).guesses), "damaged");
}

TEST_CASE("a checkpoint names each build that has written it, once") {
  const Position start(parse_rules("2x2"));
  std::string checkpoint;
  std::vector<std::string> builds;
  for (const char* build : {"1.3.0 abc", "1.3.0 abc-dirty", "1.3.0 abc", "1.4.0"}) {
    Solver solver({start.rules()});
    builds = solver.keep_checkpoint(start, checkpoint, build);
    checkpoint = solver.checkpoint();
  }
  CHECK(builds == std::vector<std::string>{"1.3.0 abc", "1.3.0 abc-dirty"});
}

}  // namespace
}  // namespace bulls
