#include "core/solver/book/book.hpp"

#include <algorithm>
#include <numeric>

#include "core/rules/answer_type.hpp"
#include "core/rules/notation.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// Names the symbols in the order in which they appear.
Relabeling by_appearance(const Rules& rules, std::span<const Turn> turns,
                         const std::array<std::uint8_t, max_length>& positions) {
  Relabeling map{positions};
  map.new_symbol.fill(hole);
  Symbol next = 0;
  const auto name = [&](Symbol symbol) {
    if (map.new_symbol[symbol] == hole) map.new_symbol[symbol] = next++;
  };
  for (const Turn& turn : turns) {
    for (std::size_t p = 0; p < rules.length; ++p) name(turn.guess[positions[p]]);
  }
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) name(symbol);
  return map;
}

bool lower_turn(const Turn& a, const Turn& b) {
  return a.guess != b.guess ? a.guess < b.guess : answer_rank(a.answer) < answer_rank(b.answer);
}

// True only if naming the symbols by appearance gives turns that come after `lowest`. Most orders
// are told by their first few symbols, which is much quicker than renaming them all.
bool starts_higher(const Rules& rules, std::span<const Turn> turns,
                   const std::array<std::uint8_t, max_length>& positions,
                   std::span<const Turn> lowest) {
  std::array<Symbol, hole + 1> count_when_named{};
  Symbol named = 0;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    for (std::size_t p = 0; p < rules.length; ++p) {
      Symbol& count = count_when_named[turns[i].guess[positions[p]]];
      if (count == 0) count = ++named;
      if (count - 1 != lowest[i].guess[p]) return count - 1 > lowest[i].guess[p];
    }
    // Colours change with the order of the positions.
    if (turns[i].answer.has_colors()) return false;
    if (turns[i].answer != lowest[i].answer)
      return answer_rank(turns[i].answer) > answer_rank(lowest[i].answer);
  }
  return false;
}

// Bisects whole lines of the form KEY:VALUE. Empty if the key is not there.
std::string_view value_for(std::string_view lines, std::string_view key) {
  while (!lines.empty()) {
    const std::size_t end = lines.find('\n', lines.size() / 2);
    const std::size_t start = lines.rfind('\n', end - 1) + 1;
    const std::string_view line = lines.substr(start, end - start);
    const int order = line.substr(0, line.find(':')).compare(key);
    if (order == 0) return line.substr(key.size() + 1);
    lines = order < 0 ? lines.substr(end + 1) : lines.substr(0, start);
  }
  return {};
}

}  // namespace

CanonicalTurns canonical_turns(const Rules& rules, std::span<const Turn> turns, Code witness) {
  std::vector<Turn> order(turns.begin(), turns.end());
  std::sort(order.begin(), order.end(), lower_turn);
  order.erase(std::unique(order.begin(), order.end()), order.end());
  std::array<std::uint8_t, max_length> positions{};
  std::iota(positions.begin(), positions.end(), 0);
  if (!rules.has_symmetries()) return {order, by_appearance(rules, {}, positions)};

  std::vector<Turn> lowest;
  Relabeling to_lowest = by_appearance(rules, {}, positions);
  std::vector<Turn> image(order.size());
  do {
    // Without repeats, every first guess is renamed alike, so the lowest answer must come first.
    if (!lowest.empty() && rules.distinct && rules.is_secret(order[0].guess) &&
        !order[0].answer.has_colors() &&
        answer_rank(order[0].answer) > answer_rank(lowest[0].answer))
      continue;
    do {
      if (!lowest.empty() && starts_higher(rules, order, positions, lowest)) continue;
      const Relabeling map = by_appearance(rules, order, positions);
      for (std::size_t i = 0; i < order.size(); ++i) {
        image[i] = {map.apply(order[i].guess, rules.length), order[i].answer};
        // Yellows go to the leftmost copies, so colours are scored again instead of moved.
        if (!image[i].answer.has_colors()) continue;
        image[i].answer =
            score(rules, map.apply(witness, rules.length), image[i].guess, AnswerKind::colours);
      }
      if (lowest.size() < image.size() ||
          std::lexicographical_compare(image.begin(), image.end(), lowest.begin(), lowest.end(),
                                       lower_turn)) {
        lowest = image;
        to_lowest = map;
      }
    } while (std::next_permutation(positions.begin(), positions.begin() + rules.length));
  } while (std::next_permutation(order.begin(), order.end(), lower_turn));
  return {lowest, to_lowest.inverse(rules)};
}

Book::Book(std::string_view text, const Variant& variant)
    : rules_(variant.rules),
      answer_kind_(variant.answer_kind),
      guess_policy_(variant.guess_policy) {
  if (type_of(answer_kind_).has_one_count()) return;
  const std::string opening = '[' + rules_.identity();
  for (std::size_t start = text.find(opening); start != std::string_view::npos;) {
    const std::size_t end = text.find('[', start + 1);
    sections_.push_back(text.substr(start, end - start));
    start = text.find(opening, end);
  }
  unlimited_ = section({});
}

std::string_view Book::section(std::optional<std::size_t> tries) const {
  const std::string wanted = heading(tries);
  for (const std::string_view each : sections_)
    if (each.starts_with(wanted)) return each.substr(wanted.size());
  return {};
}

std::string Book::heading(std::optional<std::size_t> tries) const {
  return formatted("[{}{}{}{}]\n", rules_.identity(),
                   type_of(answer_kind_).tells_positions ? " easy" : "",
                   guess_policy_ == GuessPolicy::secrets
                       ? ""
                       : formatted(" {}", name_in(guess_policy_names, guess_policy_)),
                   tries ? formatted(" within {}", *tries) : "");
}

std::string Book::line(std::span<const Turn> canonical, const BookEntry& entry,
                       std::optional<std::size_t> tries) const {
  const Notation notation(rules_);
  std::string last;
  if (entry.worst) last = formatted(" {}", *entry.worst);
  if (tries) last = formatted(" {}", entry.lost);
  return formatted("{}:{} {}{}{}\n", notation.format(canonical), notation.format(entry.guess),
                   entry.exact ? "" : "~", entry.total, last);
}

std::optional<BookEntry> Book::find(const Position& position, TriesLeft tries) const {
  const std::vector<Turn>& turns = position.turns();
  const auto is_foreign = [&](const Turn& turn) {
    return turn.answer.kind != answer_kind_ || has_hole(rules_, turn.guess);
  };
  if (unlimited_.empty() || position.size() < smallest_book_position ||
      turns.size() > deepest_book_position || std::any_of(turns.begin(), turns.end(), is_foreign)) {
    return std::nullopt;
  }
  const std::string_view lines = tries ? section(turns.size() + *tries) : unlimited_;
  if (lines.empty()) return std::nullopt;
  const Notation notation(rules_);
  const CanonicalTurns canonical = canonical_turns(rules_, turns, position.secrets().front());
  // A turn that was played twice has used a try that the entry still counts on.
  if (tries && canonical.turns.size() < turns.size()) return std::nullopt;
  const std::vector<std::string_view> values =
      words(value_for(lines, notation.format(canonical.turns)));
  if (values.empty()) return std::nullopt;
  BookEntry entry{canonical.back.apply(notation.parse_guess(values.at(0)), rules_.length),
                  parse_number<Total>(trim(values.at(1), "~")).value(), !values[1].starts_with('~'),
                  std::nullopt};
  if (tries) entry.lost = parse_number<Total>(values.at(2)).value();
  if (!tries && values.size() > 2) entry.worst = parse_number<std::size_t>(values[2]);
  return entry;
}

}  // namespace bulls
