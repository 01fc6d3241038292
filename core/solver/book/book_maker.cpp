#include "core/solver/book/book_maker.hpp"

#include <array>
#include <map>
#include <set>
#include <stdexcept>

#include "core/rules/notation.hpp"
#include "core/solver/book/book.hpp"

namespace bulls {
namespace {

constexpr std::nullopt_t never = std::nullopt;

// A smaller part of an opening is proved again in a few hundredths of a second.
constexpr std::size_t smallest_proved_start = 100;

constexpr std::array<BookPlan, 14> plans{{
    {"bulls", AnswerKind::bulls_cows, 12, 12, 12},
    {"bulls", AnswerKind::colours, 12, 64, 12},
    {"mastermind", AnswerKind::bulls_cows, 12, 128, 24},
    {"mastermind", AnswerKind::colours, 24, never, 24},
    {"mastermind8", AnswerKind::bulls_cows, 12, 200, 32},
    {"mastermind8", AnswerKind::colours, 24, never, 24},
    {"mastermind5", AnswerKind::bulls_cows, 12, 300, 32},
    {"mastermind5", AnswerKind::colours, 24, never, 24},
    {"super", AnswerKind::bulls_cows, 400, never, 400, 4},
    {"super", AnswerKind::colours, never, never, 400, 1},
    {"bulls", AnswerKind::bulls_cows, 200, never, 200, std::nullopt, GuessPolicy::candidates},
    {"mastermind8", AnswerKind::bulls_cows, 200, never, 200, std::nullopt, GuessPolicy::candidates},
    {"mastermind5", AnswerKind::bulls_cows, 200, never, 200, std::nullopt, GuessPolicy::candidates},
    {"bulls", AnswerKind::bulls_cows, never, never, 100, std::nullopt, GuessPolicy::any},
}};

// The entry of a position with no limit on tries.
BookEntry proved_entry(Solver& solver, const Position& position) {
  const Advice advice = solver.advise(position);
  if (!advice.exact()) return {advice.guess, advice.upper.value_or(impossible), false, {}};
  const Strategy strategy = solver.strategy(position);
  return {strategy.guesses.front(), advice.lower, true,
          count_guesses(solver.variant().answer_kind, position, strategy.guesses).worst()};
}

class BookMaker {
 public:
  BookMaker(const BookPlan& plan, const Resources& resources)
      : rules_(parse_rules(plan.rules)),
        notation_(rules_),
        solver_({rules_, plan.guess_policy, plan.answer_kind},
                {Method::optimal, BookUse::none, plan.width}, resources),
        book_("", solver_.variant()) {}

  // Takes the start of a strategy and, if it is optimal, its later positions of `smallest_later`
  // secrets or more.
  void add_known(const KnownStrategy& known, std::size_t smallest_later) {
    const Variant& variant = solver_.variant();
    if (known.start.rules() != rules_ || variant != Variant{rules_}) return;
    std::span<const Code> guesses = known.guesses;
    if (known.is_optimal) {
      add_from(known.start, guesses, true, smallest_proved_start, smallest_later);
    } else {
      add_from(known.start, guesses, false, smallest_later, known.start.size() + 1);
    }
  }

  // Follows the solver's own guesses.
  void add_own_play(const Position& position, std::size_t smallest) {
    assert(smallest >= smallest_book_position);
    if (position.size() < smallest || position.turns().size() > deepest_book_position) return;
    const Position image = canonical(position);
    const Code guess = add(image);
    for (const Position& next : image.branches(guess, solver_.variant().answer_kind))
      add_own_play(next, smallest);
  }

  // Follows every guess, including those with repeats, which a game recorded elsewhere may hold.
  void add_any_play(const Position& position,
                    std::span<const std::optional<std::size_t>> smallest) {
    if (smallest.empty() || !smallest.front()) return;
    const Rules with_repeats = custom_rules(rules_.length, rules_.symbols, false, false);
    std::set<std::string> seen;
    for_each_secret(with_repeats, [&](Code guess) {
      // With one answer for all, canonical turns tell the kinds of guess apart.
      std::vector<Turn> turns = position.turns();
      turns.push_back({guess, {rules_.length + 1, 0}});
      if (!seen.insert(
                   notation_.format(canonical_turns(rules_, turns, position.secrets()[0]).turns))
               .second)
        return;
      for (const Position& next : position.branches(guess, solver_.variant().answer_kind)) {
        if (next.size() < smallest.front()) continue;
        const Position image = canonical(next);
        add(image);
        add_any_play(image, smallest.subspan(1));
      }
    });
  }

  [[nodiscard]] std::string text() const {
    std::string text = book_.heading();
    for (const auto& entry : entries_) text += entry.second.line;
    return text;
  }

 private:
  struct Entry {
    Code guess;
    std::string line;
  };

  [[nodiscard]] Position canonical(const Position& position) const {
    return Position(rules_, canonical_turns(rules_, position.turns(), position.secrets()[0]).turns);
  }

  // Takes the strategy for `position` from the front of `guesses`. Every part of an optimal
  // strategy is optimal too.
  void add_from(const Position& position, std::span<const Code>& guesses, bool is_optimal,
                std::size_t smallest, std::size_t smallest_later) {
    const AnswerKind answer_kind = solver_.variant().answer_kind;
    const std::span<const Code> all = guesses;
    guesses = guesses.subspan(1);
    for (const Position& next : position.branches(all.front(), answer_kind))
      add_from(next, guesses, is_optimal, smallest_later, smallest_later);
    if (position.size() < smallest) return;

    const GuessCounts counts = count_guesses(answer_kind, position, {all.begin(), guesses.begin()});
    const CanonicalTurns image = canonical_turns(rules_, position.turns(), position.secrets()[0]);
    const BookEntry entry{image.back.inverse(rules_).apply(all.front(), rules_.length),
                          static_cast<Total>(counts.total()), is_optimal,
                          is_optimal ? std::optional(counts.worst()) : std::nullopt};
    entries_.insert({notation_.format(image.turns), {entry.guess, book_.line(image.turns, entry)}});
  }

  Code add(const Position& image) {
    const std::string key = notation_.format(image.turns());
    if (!entries_.contains(key)) {
      const BookEntry entry = proved_entry(solver_, image);
      entries_[key] = {entry.guess, book_.line(image.turns(), entry)};
    }
    return entries_[key].guess;
  }

  Rules rules_;
  Notation notation_;
  Solver solver_;
  Book book_;
  std::map<std::string, Entry> entries_;
};

}  // namespace

std::span<const BookPlan> book_plans() {
  return plans;
}

std::string make_book_section(const BookPlan& plan, Resources resources,
                              std::span<const KnownStrategy> known) {
  // Only a proof is independent of the order in which threads finish.
  if (plan.width) resources.threads = 1;
  BookMaker maker(plan, resources);
  const Position opening(parse_rules(plan.rules));
  for (const KnownStrategy& strategy : known) maker.add_known(strategy, plan.smallest_in_own_play);
  maker.add_own_play(opening, plan.smallest_in_own_play);
  maker.add_any_play(opening, std::array{plan.smallest_after_one, plan.smallest_after_two});
  return maker.text();
}

std::string make_opening_section(const Rules& rules, Total least_total, const Resources& resources,
                                 std::string_view earlier) {
  const Position start(rules);
  const Book book(earlier, {rules});
  std::optional<BookEntry> entry = book.find(start);
  // A strategy that reaches the least total is optimal, however narrow the search that found it.
  for (std::size_t width = 4; !entry || entry->total != least_total; width *= 4) {
    constexpr std::size_t widest = 256;
    const bool is_proof = width > widest;
    Solver solver({rules},
                  {Method::optimal, BookUse::none, is_proof ? std::nullopt : std::optional(width)},
                  resources);
    const Guesses guesses = solver.strategy(start).guesses;
    const GuessCounts counts = count_guesses(AnswerKind::bulls_cows, start, guesses);
    entry = {guesses.front(), static_cast<Total>(counts.total()), true, counts.worst()};
    if (is_proof && entry->total != least_total)
      throw std::runtime_error("the table has a wrong total for " + rules.shape());
  }
  return book.heading() + book.line({}, *entry);
}

std::string make_word_sections(const Variant& variant, std::size_t tries,
                               std::span<const Code> openings, const Resources& resources,
                               std::string_view earlier) {
  // The smaller parts of an opening are all solved in about a tenth of a second.
  constexpr std::size_t smallest_part = 100;
  const Position start(variant.rules);
  const Notation notation(variant.rules);
  std::map<std::string, Position> positions{{"", start}};
  for (const Code opening : openings)
    for (const Position& part : start.branches(opening, variant.answer_kind))
      if (part.size() >= smallest_part) positions.emplace(notation.format(part.turns()), part);

  Solver solver(variant, {Method::optimal, BookUse::none}, resources);
  const Book book(earlier, variant);
  std::string unlimited = book.heading();
  std::string limited = book.heading(tries);
  for (const auto& [key, position] : positions) {
    const std::optional<BookEntry> stored = book.find(position);
    const BookEntry entry = stored ? *stored : proved_entry(solver, position);
    unlimited += book.line(position.turns(), entry);

    const std::size_t left = tries - position.turns().size();
    std::optional<BookEntry> within = entry.worst <= left ? entry : book.find(position, left);
    if (!within) {
      const Advice advice = solver.advise(position, {}, left);
      within = {advice.guess, advice.upper.value(), advice.exact(), {}, advice.lost};
    }
    // Where the tries make no difference, only `solve tree --tries` needs a line of its own.
    if (entry.worst > left || position.turns().empty())
      limited += book.line(position.turns(), *within, tries);
  }
  return unlimited + limited;
}

}  // namespace bulls
