#include <algorithm>
#include <deque>
#include <set>

#include "core/support/json.hpp"
#include "core/support/text.hpp"
#include "core/verify/strategy_reader.hpp"

namespace bulls {
namespace {

Error not_a_strategy() {
  return bad_input(
      msg("this is not a strategy in JSON: one object, with a guess and its next "
          "nodes by answer"));
}

// A strategy as it is written. Members may come in any order, so no code can be read before the
// end.
struct WrittenStrategy {
  struct Node {
    std::uint32_t parent = 0;
    const std::string* answer = nullptr;  // One of `answers`.
    std::string guess = {};
  };
  std::optional<std::string> rules;
  std::vector<std::string> turns;
  std::set<std::string> answers;
  std::deque<Node> nodes;  // Each after its parent.
  bool counts_candidates = false;
};

// Takes the parser's events, so that the document is never held whole.
class Collector final : public JsonVisitor {
 public:
  explicit Collector(WrittenStrategy& strategy) : strategy_(strategy) {}

  void scalar(Scalar kind, std::string text) override {
    const Part part = expected();
    if (open_.size() == 1 && open_[0].keys.back() == "candidates")
      strategy_.counts_candidates = true;
    if (part == Part::other || (part == Part::next && kind == Scalar::null)) return;
    if (part == Part::format && kind == Scalar::number) return require_known_format(text);
    if (kind != Scalar::string) throw not_a_strategy();
    if (part == Part::guess) {
      strategy_.nodes[open_.back().node].guess = std::move(text);
    } else if (part == Part::rules) {
      strategy_.rules = std::move(text);
    } else if (part == Part::turn) {
      strategy_.turns.push_back(std::move(text));
    } else {
      throw not_a_strategy();
    }
  }

  void key(std::string name) override { open_.back().keys.push_back(std::move(name)); }

  void open(Container kind) override {
    if (open_.size() > 2 * max_turns)
      throw bad_input(msg("the nesting is deeper than the limit of {} turns", max_turns));
    const Part part = expected();
    const bool fits =
        kind == Container::array ? part == Part::turns : part == Part::node || part == Part::next;
    if (!fits && part != Part::other) throw not_a_strategy();
    std::uint32_t node = open_.empty() ? 0 : open_.back().node;
    if (part == Part::node) {
      const std::string* answer =
          open_.empty() ? nullptr : &*strategy_.answers.insert(open_.back().keys.back()).first;
      strategy_.nodes.push_back({node, answer});
      node = static_cast<std::uint32_t>(strategy_.nodes.size() - 1);
    }
    open_.push_back({part, node});
  }

  // Of two members with one name, a reader might take either, so neither is checked.
  void close() override {
    std::vector<std::string>& keys = open_.back().keys;
    std::sort(keys.begin(), keys.end());
    if (const auto twice = std::adjacent_find(keys.begin(), keys.end()); twice != keys.end())
      throw Error(Failure::no, msg("duplicate: {} is there twice in one object", quote(*twice)));
    open_.pop_back();
  }

 private:
  enum class Part { node, next, guess, format, rules, turns, turn, other };
  struct Open {
    Part part;
    std::uint32_t node;
    std::vector<std::string> keys = {};
  };

  // What the next value is for.
  [[nodiscard]] Part expected() const {
    if (open_.empty() || open_.back().part == Part::next) return Part::node;
    if (open_.back().part == Part::turns) return Part::turn;
    if (open_.back().part != Part::node) return Part::other;
    const std::string& name = open_.back().keys.back();
    if (name == "guess") return Part::guess;
    if (name == "next") return Part::next;
    if (open_.size() > 1) return Part::other;
    if (name == "format") return Part::format;
    if (name == "rules") return Part::rules;
    return name == "turns" ? Part::turns : Part::other;
  }

  static void require_known_format(std::string_view number) {
    if (parse_decimal(number) != 1)
      throw bad_input(
          msg("strategy format {} was written by a newer version of bulls", quote(number)));
  }

  WrittenStrategy& strategy_;
  std::vector<Open> open_;
};

StrategyTree tree_of(WrittenStrategy written, const StrategyOptions& options) {
  StrategyTree tree =
      strategy_under(written.rules.value_or(options.terms().rules.full_name()), options);
  const Notation& notation = tree.notation();
  if (!written.turns.empty() && !options.turns.empty() && !options.are_turns_played)
    throw bad_input(msg("this strategy holds its own turns"));
  const StrategyTree::Place start =
      written.turns.empty() && !options.are_turns_played
          ? place_after_typed(tree, notation, options.turns)
          : place_after(tree, notation,
                        std::vector<std::string_view>(written.turns.begin(), written.turns.end()));
  std::deque<std::pair<StrategyTree::Place, Code>> read;
  for (; !written.nodes.empty(); written.nodes.pop_front()) {
    const auto& [parent, answer_text, guess_text] = written.nodes.front();
    StrategyTree::Place place = start;
    if (answer_text != nullptr) {
      const std::optional<Answer> answer = notation.parse_plain_answer(*answer_text);
      if (!answer)
        throw bad_input(msg("expected an answer such as 1,2, not {}", quote(*answer_text)));
      place = tree.after(read[parent].first, {read[parent].second, *answer});
    }
    if (guess_text.empty()) throw not_a_strategy();
    read.emplace_back(place, notation.parse_guess(guess_text));
    tree.set_guess(place, read.back().second);
  }
  return tree;
}

}  // namespace

StrategyTree read_json_strategy(std::string text, LineReader& lines,
                                const StrategyOptions& options) {
  return located([&] { return Message(lines.name()); },
                 [&] {
                   WrittenStrategy written;
                   Collector collector(written);
                   const bool is_one_value =
                       visit_json(std::move(text), lines, JsonValues::one, collector);
                   if (written.counts_candidates && written.nodes.size() == 1 && !is_one_value)
                     throw bad_input(
                         msg("these are the records of 'solve tree --json', one for each position; "
                             "'solve tree --format json' writes a strategy"));
                   if (!is_one_value) throw not_a_strategy();
                   return tree_of(std::move(written), options);
                 });
}

}  // namespace bulls
