#include "core/progress/grade_cache.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <iterator>

#include "core/rules/notation.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// Whole numbers with blanks between: the seconds or 0, then four for each move. A fraction is
// written as its bits, so that it comes back the same.
std::string card_to_text(const Scorecard& card) {
  const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
  std::string text = formatted("{:x}", bits(card.estimated_in.value_or(0)));
  for (const Scorecard::Entry& move : card.moves) {
    unsigned faults = 0;
    for (const MoveFault fault : move.faults) faults |= 1U << static_cast<unsigned>(fault);
    text += formatted(" {:x} {:x} {:x} {:x}", bits(move.loss), bits(move.luck),
                      static_cast<unsigned>(move.grade), faults);
  }
  return text;
}

std::optional<Scorecard> card_from_text(std::string_view text, std::size_t moves) {
  std::vector<std::uint64_t> numbers;
  for (const std::string_view word : words(text)) {
    const auto number = parse_number<std::uint64_t>(word, 16);
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  if (numbers.size() != 1 + 4 * moves && numbers.size() != 1) return std::nullopt;
  Scorecard card;
  if (numbers[0] != 0) card.estimated_in = std::bit_cast<double>(numbers[0]);
  for (std::size_t i = 1; i < numbers.size(); i += 4) {
    if (numbers[i + 2] >= grade_names.size()) return std::nullopt;
    card.moves.push_back({std::bit_cast<double>(numbers[i]),
                          std::bit_cast<double>(numbers[i + 1]),
                          static_cast<Grade>(numbers[i + 2]),
                          {}});
    for (std::size_t fault = 0; fault < move_fault_names.size(); ++fault)
      if ((numbers[i + 3] >> fault & 1) != 0)
        card.moves.back().faults.push_back(static_cast<MoveFault>(fault));
  }
  return card;
}

Scorecard grade_game(Analyst& analyst, const GameTerms& terms, std::span<const Turn> turns,
                     double seconds) {
  Scorecard card;
  const auto enter = [&](std::span<const Turn> earlier, const Position& before, const Move& move) {
    if (!move.luck()) return;
    card.moves.push_back({move.loss().value(), move.luck().value(), move.grade().value(), {}});
    if (is_costly(card.moves.back().grade))
      card.moves.back().faults = explain(earlier, before, move).faults;
  };
  if (!analyst.analyze(terms, turns, seconds, enter).exact()) card.estimated_in = seconds;
  // A card with no moves records that this much time was too little.
  if (card.moves.size() < turns.size()) card.moves.clear();
  return card;
}

// Each has its own share of the memory, and learns nothing from the others.
constexpr std::size_t most_analysts = 8;

}  // namespace

double Scorecard::loss() const {
  double sum = 0;
  for (const Entry& move : moves) sum += move.loss;
  return sum;
}

double Scorecard::luck() const {
  double sum = 0;
  for (const Entry& move : moves) sum += move.luck;
  return sum;
}

GradeCache::GradeCache(std::vector<Page> known, const Resources& resources,
                       std::optional<double> seconds)
    : pages_(std::make_move_iterator(known.begin()), std::make_move_iterator(known.end())),
      workers_(std::min(resources.threads, most_analysts)),
      seconds_(seconds.value_or(1)) {
  Resources share = resources;
  const std::size_t count = std::min(resources.threads, most_analysts);
  share.threads /= count;
  share.memory_bytes /= count;
  for (std::size_t i = 0; i < count; ++i)
    analysts_.emplace_back(share, seconds ? BookUse::proofs : BookUse::all);
}

std::optional<Scorecard> GradeCache::scorecard_of(const Game& game) {
  return scorecard_by(analysts_.front(), game);
}

void GradeCache::prepare(std::span<const Game* const> games, std::atomic<std::size_t>& done) {
  std::atomic<std::size_t> next = 0;
  workers_.for_each(analysts_.size(), [&](std::size_t analyst) {
    for (std::size_t i = next++; i < games.size(); i = next++, ++done)
      scorecard_by(analysts_[analyst], *games[i]);
  });
}

std::optional<Scorecard> GradeCache::scorecard_by(Analyst& analyst, const Game& game) try {
  const GameTerms terms = game.terms_in_force();
  const std::span<const Turn> turns = game.turns;
  const std::string heading =
      formatted("{} within {}, {}", name_of_position(graded_variant(terms), turns),
                terms.limit().value_or(0), terms.last_try_from.value_or(0));
  std::unique_lock lock(mutex_);
  std::optional<Scorecard> card = card_from_text(pages_[heading], turns.size());
  const auto if_complete = [&] { return card->moves.size() == turns.size() ? card : std::nullopt; };
  if (card && card->estimated_in.value_or(seconds_) >= seconds_) return if_complete();
  lock.unlock();
  card = grade_game(analyst, terms, turns, seconds_);
  lock.lock();
  new_pages_.emplace_back(heading, pages_[heading] = card_to_text(*card));
  return if_complete();
} catch (const Error& error) {
  if (error.failure() == Failure::unfinished) return std::nullopt;
  throw;
}

}  // namespace bulls
