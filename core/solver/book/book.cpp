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

  std::vector<Turn> lowest;
  Relabeling to_lowest = by_appearance(rules, {}, positions);
  std::vector<Turn> image(order.size());
  do {
    do {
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
  const std::size_t start = text.empty() ? std::string_view::npos : text.find(heading());
  if (start == std::string_view::npos || type_of(answer_kind_).has_one_count()) return;
  lines_ = text.substr(start + heading().size());
  lines_ = lines_.substr(0, lines_.find('['));
}

std::string Book::heading() const {
  return formatted("[{}{}{}]\n", rules_.shape(),
                   type_of(answer_kind_).tells_positions ? " easy" : "",
                   guess_policy_ == GuessPolicy::secrets
                       ? ""
                       : formatted(" {}", name_in(guess_policy_names, guess_policy_)));
}

std::string Book::line(std::span<const Turn> canonical, const BookEntry& entry) const {
  const Notation notation(rules_);
  return formatted("{}:{} {}{}{}\n", notation.format(canonical), notation.format(entry.guess),
                   entry.exact ? "" : "~", entry.total,
                   entry.worst ? formatted(" {}", *entry.worst) : "");
}

std::optional<BookEntry> Book::find(const Position& position) const {
  const std::vector<Turn>& turns = position.turns();
  const auto is_foreign = [&](const Turn& turn) {
    return turn.answer.kind != answer_kind_ || has_hole(rules_, turn.guess);
  };
  if (lines_.empty() || position.size() < smallest_book_position ||
      turns.size() > deepest_book_position || std::any_of(turns.begin(), turns.end(), is_foreign)) {
    return std::nullopt;
  }
  const Notation notation(rules_);
  const CanonicalTurns canonical = canonical_turns(rules_, turns, position.secrets().front());
  const std::vector<std::string_view> values =
      words(value_for(lines_, notation.format(canonical.turns)));
  if (values.empty()) return std::nullopt;
  return BookEntry{canonical.back.apply(notation.parse_guess(values.at(0)), rules_.length),
                   parse_number<Total>(trim(values.at(1), "~")).value(),
                   !values[1].starts_with('~'),
                   values.size() > 2 ? parse_number<std::size_t>(values[2]) : std::nullopt};
}

}  // namespace bulls
