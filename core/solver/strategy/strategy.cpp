#include "core/solver/strategy/strategy.hpp"

#include <atomic>

namespace bulls {
namespace {

using Chooser = std::function<Code(const Position&)>;

Guesses grow(Engine& engine, const Position& position, Code guess, const Chooser& choose) {
  constexpr std::size_t smallest_grown_in_parallel = 32;
  std::vector<Position> parts = position.branches(guess, engine.variant.level);
  std::vector<Guesses> branches(parts.size());
  const auto grow_branch = [&](std::size_t i) {
    // Moved out, so that its secrets are freed as soon as the branch is grown.
    const Position next = std::move(parts[i]);
    branches[i] = next.size() == 1 ? next.secrets() : grow(engine, next, choose(next), choose);
  };
  if (position.size() >= smallest_grown_in_parallel) {
    engine.workers.for_each(parts.size(), grow_branch);
  } else {
    for (std::size_t i = 0; i < parts.size(); ++i) grow_branch(i);
  }
  Guesses guesses{guess};
  for (const Guesses& branch : branches)
    guesses.insert(guesses.end(), branch.begin(), branch.end());
  return guesses;
}

// Always gives a whole strategy: once time is up, it guesses the first possible secret.
Strategy by_heuristic(Engine& engine, Method method, const Position& start, Deadline deadline) {
  std::atomic<bool> cut_short = false;
  const Chooser choose = [&](const Position& position) {
    const bool hurried = method != Method::first && position.size() > 2 && deadline.passed();
    const HeuristicGuess choice =
        choose_by_heuristic(engine, hurried ? Method::first : method, position.secrets(), deadline);
    if (hurried || choice.cut_short) cut_short = true;
    return choice.guess;
  };
  Guesses guesses = grow(engine, start, choose(start), choose);
  return {std::move(guesses), false, cut_short};
}

struct DeadEnd {};

std::optional<Strategy> by_search(Solver& solver, const Position& start, std::size_t width,
                                  Deadline deadline, std::optional<Code> first_guess) {
  std::atomic<bool> exact = true;
  const Chooser choose = [&](const Position& position) {
    const std::optional<Advice> advice = solver.search(position, width, deadline);
    if (!advice) throw DeadEnd{};
    if (!advice->exact) exact = false;
    return advice->guess;
  };
  try {
    Guesses guesses =
        grow(solver.engine(), start, first_guess ? *first_guess : choose(start), choose);
    return Strategy{std::move(guesses), exact};
  } catch (const DeadEnd&) {
    return std::nullopt;
  }
}

class Walk {
 public:
  Walk(const Rules& rules, Level level, std::vector<Turn> turns, std::span<const Code> guesses,
       const std::function<void(const Step&)>& visit)
      : rules_(rules), level_(level), turns_(std::move(turns)), guesses_(guesses), visit_(visit) {}

  void enter(std::span<const Code> secrets, std::size_t depth) {
    if (guesses_.empty() || depth > max_turns) throw incomplete();
    const Code guess = guesses_.front();
    guesses_ = guesses_.subspan(1);
    std::vector<Part> parts;
    if (secrets.size() > 1 || secrets.front() != guess)
      parts = split(rules_, secrets, guess, level_);
    visit_({turns_, depth, secrets.size(), guess,
            parts.empty() || rules_.is_win(parts.back().answer)});
    for (const Part& part : parts) {
      if (rules_.is_win(part.answer)) continue;
      turns_.push_back({guess, part.answer});
      enter(part.secrets, depth + 1);
      turns_.pop_back();
    }
    if (depth == 0 && !guesses_.empty()) throw incomplete();
  }

 private:
  static Error incomplete() { return bad_input(msg("the guesses do not make a whole strategy")); }

  const Rules& rules_;
  Level level_;
  std::vector<Turn> turns_;
  std::span<const Code> guesses_;
  const std::function<void(const Step&)>& visit_;
};

}  // namespace

Strategy build_strategy(Solver& solver, const Position& start, Deadline deadline) {
  const SolverOptions& options = solver.options();
  if (options.method != Method::optimal) {
    return by_heuristic(solver.engine(), options.method, start, deadline);
  }
  std::optional<Strategy> best;
  std::uint64_t best_total = 0;
  const auto consider = [&](std::optional<Strategy> found) {
    if (!found) return;
    const GuessCounts counts = count_guesses(solver.variant().level, start, found->guesses);
    if (counts.worst() > solver.guesses_left(start) || (best && counts.total() > best_total))
      return;
    best = std::move(found);
    best_total = counts.total();
  };
  try {
    if (deadline.is_set())
      consider(by_heuristic(solver.engine(), Method::entropy, start, deadline));
    for (const std::size_t width : solver.widths_for(start, deadline)) {
      // A position that needs no search is still proved after the deadline.
      if (best && best->cut_short && start.size() > max_counted_rows) deadline.check();
      consider(by_search(solver, start, width, deadline, std::nullopt));
    }
  } catch (const OutOfTime&) {
    if (!best) throw no_strategy(solver.options(), true);
    best->cut_short = true;
  }
  if (!best) throw no_strategy(solver.options());
  return std::move(*best);
}

Guesses build_strategy_from(Solver& solver, const Position& start, Code guess) {
  std::optional<Strategy> found = by_search(solver, start, solver.options().width, {}, guess);
  if (!found) throw no_strategy(solver.options());
  return std::move(found->guesses);
}

void walk(Level level, const Position& start, const Guesses& guesses,
          const std::function<void(const Step&)>& visit) {
  Walk(start.rules(), level, start.turns(), guesses, visit).enter(start.secrets(), 0);
}

GuessCounts count_guesses(Level level, const Position& start, const Guesses& guesses) {
  GuessCounts counts;
  walk(level, start, guesses, [&](const Step& step) {
    if (step.may_win) counts.add(step.depth + 1);
  });
  return counts;
}

}  // namespace bulls
