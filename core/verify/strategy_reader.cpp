#include "core/verify/strategy_reader.hpp"

#include <algorithm>

#include "core/notation/turns.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// No recursion, so that no depth of nesting can overflow the stack.
class BracesReader {
 public:
  BracesReader(LineReader& lines, std::string_view first_piece, StrategyTree& tree)
      : lines_(lines), piece_(first_piece), tree_(tree) {}

  void read(StrategyTree::Place place) {
    struct Open {
      StrategyTree::Place place;
      Code guess;
    };
    std::vector<Open> open;
    while (true) {
      const bool branches = accept('{');
      const Code guess = take_guess();
      tree_.set_guess(place, guess);
      if (open.size() == max_turns)
        throw bad_input(msg("the nesting is deeper than the limit of {} turns", max_turns));
      if (branches) {
        expect(':');
        expect('{');
        open.push_back({place, guess});
      }
      bool more = branches && peek() != '}';
      while (!more && !open.empty()) {
        more = accept(',');
        if (more) break;
        expect('}');
        expect('}');
        open.pop_back();
      }
      if (!more) break;
      place = tree_.after(open.back().place, {open.back().guess, take_answer()});
    }
    if (peek()) throw unexpected(msg("the end"));
  }

 private:
  std::optional<char> peek() {
    while (true) {
      next_ = std::min(piece_.find_first_not_of(blanks, next_), piece_.size());
      if (next_ < piece_.size()) return piece_[next_];
      std::optional<std::string_view> piece = lines_.next_piece(max_line_bytes);
      if (!piece) return std::nullopt;
      piece_ = *piece;
      next_ = 0;
    }
  }

  Error unexpected(const Message& wanted) {
    if (!peek()) return bad_input(msg("expected {}, but the text ends", wanted));
    return bad_input(msg("expected {} before {}", wanted, quote(piece_.substr(next_))));
  }

  bool accept(char wanted) {
    const bool found = peek() == wanted;
    next_ += found ? 1 : 0;
    return found;
  }

  void expect(char wanted) {
    if (!accept(wanted)) throw unexpected(quote({&wanted, 1}));
  }

  Code take_guess() {
    std::string text;
    while (text.size() <= max_length && (is_alphanumeric(peek().value_or(' ')) || peek() == '_'))
      text += piece_[next_++];
    if (text.empty()) throw unexpected(msg("a guess"));
    return tree_.notation().parse_guess(text);
  }

  Answer take_answer() {
    Answer answer;
    for (std::size_t* count : {&answer.bulls, &answer.cows}) {
      if (!is_digit(peek().value_or(' '))) throw unexpected(msg("an answer of two digits"));
      *count = static_cast<std::size_t>(piece_[next_++] - '0');
    }
    expect(':');
    return answer;
  }

  LineReader& lines_;
  std::string_view piece_;
  std::size_t next_ = 0;
  StrategyTree& tree_;
};

void check_heading(std::string_view line) {
  const std::vector<std::string_view> parts = words(line, " \t#");
  if (parts.size() != 3 || parts[0] != "bulls" || parts[1] != "strategy") {
    throw bad_input(
        msg("a strategy starts with '# bulls strategy 1', or with '{}' in the braces format", "{"));
  }
  if (parts[2] != "1") {
    throw bad_input(
        msg("strategy format {} was written by a newer version of bulls", quote(parts[2])));
  }
}

StrategyTree plan_for_rules(std::string_view line, const StrategyOptions& options) {
  if (!line.starts_with("rules:")) throw bad_input(msg("expected a 'rules:' line"));
  return strategy_under(line.substr(line.find(':') + 1), options);
}

// A line mostly repeats the turns of the one before, and only the rest is read.
class PositionReader {
 public:
  explicit PositionReader(StrategyTree& tree) : tree_(tree) {}

  void read(std::string_view line, std::size_t number) {
    const Notation& notation = tree_.notation();
    const std::size_t guess_at = line.find_last_of(" \t") + 1;
    const Code guess = notation.parse_guess(line.substr(guess_at));
    const std::string_view turns = line.substr(0, guess_at);
    const std::optional<StrategyTree::Place> place = after_plain_turns(turns, number);
    tree_.set_guess(place ? *place : place_after(tree_, notation, words(turns)), guess);
  }

 private:
  struct Stop {
    std::size_t end;  // In `text_`.
    StrategyTree::Place place;
  };

  std::optional<StrategyTree::Place> after_plain_turns(std::string_view turns, std::size_t number) {
    const auto shared = static_cast<std::size_t>(
        std::mismatch(turns.begin(), turns.end(), text_.begin(), text_.end()).first -
        turns.begin());
    while (stops_.back().end > shared) stops_.pop_back();
    text_ = turns;
    std::vector<std::pair<Turn, std::size_t>> fresh;
    for (std::size_t start = stops_.back().end; start < turns.size();) {
      const std::size_t end = turns.find(' ', start);
      const std::optional<Turn> turn =
          end == std::string_view::npos
              ? std::nullopt
              : tree_.notation().parse_plain_turn(turns.substr(start, end - start));
      if (!turn || stops_.size() + fresh.size() > max_turns) return std::nullopt;
      start = end + 1;
      fresh.emplace_back(*turn, start);
    }
    for (const auto& [turn, end] : fresh)
      stops_.push_back({end, tree_.after(stops_.back().place, turn, number)});
    return stops_.back().place;
  }

  StrategyTree& tree_;
  std::string text_;
  std::vector<Stop> stops_{{0, StrategyTree::opening}};
};

}  // namespace

StrategyTree::Place place_after(StrategyTree& tree, const Notation& notation,
                                std::span<const std::string_view> turns) {
  StrategyTree::Place place = StrategyTree::opening;
  for (const std::string_view text : turns) {
    // The colours of an answer may be in either letter case, as the symbols may.
    std::string upper(text);
    std::transform(upper.begin(), upper.end(), upper.begin(), to_upper);
    const std::optional<Turn> turn = notation.parse_plain_turn(upper);
    if (!turn) throw bad_input(msg("expected a turn such as 1234=1,2, not {}", quote(text)));
    notation.require_can_occur(*turn);
    place = tree.after(place, *turn);
  }
  return place;
}

StrategyTree::Place place_after_typed(StrategyTree& tree, const Notation& notation,
                                      std::span<const std::string_view> turns) {
  StrategyTree::Place place = StrategyTree::opening;
  for (const Turn& turn : parse_turns(notation, turns)) place = tree.after(place, turn);
  return place;
}

StrategyTree strategy_under(std::string_view rules_name, const StrategyOptions& options) {
  const NamedRules rules = parse_rules(rules_name, options.resolver);
  if (options.stated.rules && options.stated.rules->shape() != rules.shape())
    throw bad_input(
        msg("this strategy is for {}, not {}", rules.name(), options.stated.rules->name()));
  if (const NamedRules asked = GameTerms{rules}.with(options.stated).rules;
      asked.answer_kind != rules.answer_kind)
    throw bad_input(msg("this strategy is for {}, not {}", rules.full_name(), asked.full_name()));
  return {Notation(rules, options.spelling), options.allowed()};
}

StrategyTree read_strategy(LineReader& lines, const StrategyOptions& options) {
  const auto here = [&] { return lines.place(); };
  std::optional<std::string_view> first = lines.next_piece(max_line_bytes);
  while (first && trim(*first).empty()) first = lines.next_piece(max_line_bytes);
  if (!first) throw bad_input(msg("no strategy found")).at(lines.name());

  // Both formats that start with a brace may have it alone on a line.
  std::string start(*first);
  while (trim(start) == "{" && (first = lines.next_piece(max_line_bytes)))
    start = '{' + std::string(*first);
  if (trim(start).starts_with('{') && trim(trim(start).substr(1)).starts_with('"'))
    return read_json_strategy(std::move(start), lines, options);

  if (trim(start).starts_with('{') || std::all_of(start.begin(), start.end(), is_letter)) {
    const NamedRules rules = options.terms().rules;
    StrategyTree tree(Notation::for_braces(rules), options.allowed());
    const StrategyTree::Place place =
        place_after_typed(tree, Notation(rules, options.spelling), options.turns);
    try {
      located(here, [&] { BracesReader(lines, start, tree).read(place); });
    } catch (const Error& error) {
      if (options.stated.rules || error.failure() == Failure::system) throw;
      throw Error(error.failure(),
                  msg("{}; braces do not name their rules, so give --rules if they are not {}",
                      error.message(), rules.name()));
    }
    return tree;
  }
  located(here, [&] { check_heading(start); });
  if (!options.turns.empty() && !options.are_turns_played)
    throw bad_input(msg("a strategy in the lines format holds its own turns"));
  const auto next_line = [&] {
    std::optional<std::string_view> line;
    while ((line = lines.next()) && (trim(*line).empty() || trim(*line).starts_with('#'))) {
    }
    return line ? std::optional(trim(*line)) : std::nullopt;
  };
  const std::string_view rules_line = next_line().value_or("");
  StrategyTree tree = located(here, [&] { return plan_for_rules(rules_line, options); });
  PositionReader positions(tree);
  while (const std::optional<std::string_view> line = next_line())
    located(here, [&] { positions.read(*line, lines.line_number()); });
  return tree;
}

}  // namespace bulls
