#include "core/coach/puzzle.hpp"

#include <algorithm>

#include "core/coach/worked_answer.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/error.hpp"

namespace bulls {
namespace {

Rules suited_to_puzzles(const Rules& rules) {
  constexpr std::uint64_t most_secrets = 1 << 20;
  if (rules.secret_count() < 2 || rules.secret_count() > most_secrets)
    throw bad_input(msg("a puzzle needs rules with 2 to {} secrets, and {} has {}", most_secrets,
                        rules.shape(), rules.secret_count()));
  return rules;
}

// Once they are known to be more than those `wanted`, it gives the most.
std::size_t stars_of(Deduction deduction, std::size_t wanted) {
  std::size_t stars = 1;
  while (const std::optional<Inference> step = deduction.next(std::min(wanted, most_stars - 1))) {
    stars = std::max(stars, step->turns.size());
    if (stars == 1 && !deduction.has_named_argument(*step)) stars = 2;
    if (stars > wanted) return most_stars;
  }
  return deduction.is_done() ? std::min(stars, most_stars) : most_stars;
}

}  // namespace

PuzzleMaker::PuzzleMaker(const NamedRules& rules, std::uint64_t seed)
    : index_(suited_to_puzzles(rules)), answer_kind_(rules.answer_kind), random_(seed) {}

Puzzle PuzzleMaker::next(std::optional<std::size_t> stars) {
  // Some seconds' worth at most.
  const std::size_t draws = std::clamp<std::size_t>(20'000'000 / index_.size(), 40, 3000);
  for (std::size_t i = 0; i < draws; ++i) {
    Puzzle puzzle = draw(stars.value_or(most_stars));
    if (puzzle.stars == stars.value_or(puzzle.stars)) return puzzle;
  }
  throw Error(Failure::no,
              msg("{} draws gave no {}-star puzzle under {}; try other --stars or --rules", draws,
                  stars.value_or(0), index_.rules().shape()));
}

std::vector<Inference> PuzzleMaker::worked_answer(const Puzzle& puzzle) const {
  return bulls::worked_answer(index_, Position(index_.rules(), puzzle.clues));
}

Puzzle PuzzleMaker::draw(std::size_t wanted_stars) {
  const Rules& rules = index_.rules();
  Puzzle puzzle{random_secret(), {}};
  for (SecretSet left = index_.all(); left.size() > 1;) {
    const Code guess = random_secret();
    if (guess == puzzle.secret) continue;
    const Turn clue{guess, score(rules, puzzle.secret, guess, answer_kind_)};
    const std::size_t before = left.size();
    if (left.keep(index_.fitting(clue)).size() < before) puzzle.clues.push_back(clue);
  }
  drop_spare_clues(puzzle.clues);
  puzzle.stars = stars_of(Deduction(index_, Position(rules, puzzle.clues)), wanted_stars);
  return puzzle;
}

Code PuzzleMaker::random_secret() {
  return index_.rules().secret_at(random_.modulo(index_.size()));
}

void PuzzleMaker::drop_spare_clues(std::vector<Turn>& clues) const {
  std::vector<SecretSet> fitting;
  fitting.reserve(clues.size());
  for (const Turn& clue : clues) fitting.push_back(index_.fitting(clue));
  for (std::size_t spare = 0; spare < clues.size();) {
    SecretSet left = index_.all();
    for (std::size_t i = 0; i < clues.size(); ++i)
      if (i != spare) left.keep(fitting[i]);
    if (left.size() > 1) {
      ++spare;
      continue;
    }
    clues.erase(clues.begin() + static_cast<std::ptrdiff_t>(spare));
    fitting.erase(fitting.begin() + static_cast<std::ptrdiff_t>(spare));
  }
}

}  // namespace bulls
