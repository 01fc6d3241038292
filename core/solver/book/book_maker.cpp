#include "core/solver/book/book_maker.hpp"

#include <array>
#include <map>
#include <set>

#include "core/rules/notation.hpp"
#include "core/solver/book/book.hpp"

namespace bulls {
namespace {

constexpr std::nullopt_t never = std::nullopt;

constexpr std::array<BookPlan, 13> plans{{
    {"bulls", Level::normal, 12, 12, 12},
    {"bulls", Level::easy, 12, 64, 12},
    {"mastermind", Level::normal, 12, 128, 24},
    {"mastermind", Level::easy, 24, never, 24},
    {"mastermind8", Level::normal, 12, 200, 32},
    {"mastermind8", Level::easy, 24, never, 24},
    {"mastermind5", Level::normal, 12, 300, 32},
    {"mastermind5", Level::easy, 24, never, 24},
    {"super", Level::normal, 400, never, 400, 4},
    {"super", Level::easy, never, never, 400, 1},
    {"bulls", Level::normal, 200, never, 200, std::nullopt, Among::candidates},
    {"mastermind8", Level::normal, 200, never, 200, std::nullopt, Among::candidates},
    {"mastermind5", Level::normal, 200, never, 200, std::nullopt, Among::candidates},
}};

class BookMaker {
 public:
  BookMaker(const BookPlan& plan, const Resources& resources)
      : rules_(parse_rules(plan.rules)),
        notation_(rules_),
        solver_({rules_, plan.among, plan.level}, {Method::optimal, BookUse::none, plan.width},
                resources),
        book_("", solver_.variant()) {}

  // Follows the solver's own guesses.
  void add_own_play(const Position& position, std::size_t smallest) {
    assert(smallest >= smallest_book_position);
    if (position.size() < smallest || position.turns().size() > deepest_book_position) return;
    const Position image = canonical(position);
    const Code guess = add(image);
    for (const Position& next : image.branches(guess, solver_.variant().level))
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
      for (const Position& next : position.branches(guess, solver_.variant().level)) {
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

  Code add(const Position& image) {
    const std::string key = notation_.format(image.turns());
    if (!entries_.contains(key)) {
      const Advice advice = solver_.advise(image);
      const BookEntry entry{advice.guess, advice.upper.value_or(impossible), advice.exact()};
      entries_[key] = {advice.guess, book_.line(image.turns(), entry)};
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

std::string make_book_section(const BookPlan& plan, Resources resources) {
  // Only a proof is independent of the order in which threads finish.
  if (plan.width) resources.threads = 1;
  BookMaker maker(plan, resources);
  const Position opening(parse_rules(plan.rules));
  maker.add_own_play(opening, plan.smallest_in_own_play);
  maker.add_any_play(opening, std::array{plan.smallest_after_one, plan.smallest_after_two});
  return maker.text();
}

}  // namespace bulls
