#include <algorithm>
#include <deque>
#include <istream>
#include <nlohmann/json.hpp>
#include <set>

#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/verify/strategy_reader.hpp"

namespace bulls {
namespace {

using Json = nlohmann::json;

Error not_a_strategy() {
  return bad_input(
      msg("this is not a strategy in JSON: one object, with a guess and its next "
          "nodes by answer"));
}

// The text that has been read already, and then the rest, a piece at a time.
class PieceBuffer final : public std::streambuf {
 public:
  PieceBuffer(std::string first, LineReader& lines) : piece_(std::move(first)), lines_(lines) {
    offer();
  }

 private:
  int_type underflow() override {
    while (const std::optional<std::string_view> piece = lines_.next_piece(max_line_bytes)) {
      if (piece->empty()) continue;
      piece_ = *piece;
      offer();
      return traits_type::to_int_type(piece_[0]);
    }
    return traits_type::eof();
  }
  void offer() { setg(piece_.data(), piece_.data(), piece_.data() + piece_.size()); }

  std::string piece_;
  LineReader& lines_;
};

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
};

// Takes the parser's events, so that the document is never held whole.
class Collector final : public nlohmann::json_sax<Json> {
 public:
  explicit Collector(WrittenStrategy& strategy) : strategy_(strategy) {}

  bool null() override { return expected() == Part::other || expected() == Part::next; }
  bool boolean(bool /*value*/) override { return expected() == Part::other; }
  bool binary(binary_t& /*value*/) override { return false; }
  bool number_integer(number_integer_t value) override {
    return number(static_cast<double>(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return number(static_cast<double>(value));
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return number(value);
  }
  bool string(string_t& text) override {
    const Part part = expected();
    if (part == Part::guess) strategy_.nodes[open_.back().node].guess = text;
    if (part == Part::rules) strategy_.rules = text;
    if (part == Part::turn) strategy_.turns.push_back(text);
    return part == Part::guess || part == Part::rules || part == Part::turn || part == Part::other;
  }

  bool start_object(std::size_t /*size*/) override {
    const Part part = expected();
    std::uint32_t node = open_.empty() ? 0 : open_.back().node;
    if (part == Part::node) {
      const std::string* answer =
          open_.empty() ? nullptr : &*strategy_.answers.insert(open_.back().keys.back()).first;
      strategy_.nodes.push_back({node, answer});
      node = static_cast<std::uint32_t>(strategy_.nodes.size() - 1);
    }
    enter(part, node);
    return part == Part::node || part == Part::next || part == Part::other;
  }
  bool key(string_t& name) override {
    open_.back().keys.push_back(name);
    return true;
  }
  // Of two members with one name, a reader might take either, so neither is checked.
  bool end_object() override {
    std::vector<std::string>& keys = open_.back().keys;
    std::sort(keys.begin(), keys.end());
    if (const auto twice = std::adjacent_find(keys.begin(), keys.end()); twice != keys.end())
      throw Error(Failure::no, msg("duplicate: {} is there twice in one object", quote(*twice)));
    return end_array();
  }
  bool start_array(std::size_t /*size*/) override {
    const Part part = expected();
    enter(part, 0);
    return part == Part::turns || part == Part::other;
  }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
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

  void enter(Part part, std::uint32_t node) {
    if (open_.size() > 2 * max_turns)
      throw bad_input(msg("the nesting is deeper than the limit of {} turns", max_turns));
    open_.push_back({part, node});
  }

  [[nodiscard]] bool number(double value) const {
    if (expected() == Part::format && value != 1)
      throw bad_input(msg("strategy format {} was written by a newer version of bulls",
                          quote(formatted("{}", value))));
    return expected() == Part::format || expected() == Part::other;
  }

  WrittenStrategy& strategy_;
  std::vector<Open> open_;
};

StrategyTree tree_of(WrittenStrategy written, const StrategyOptions& options) {
  StrategyTree tree =
      strategy_under(written.rules.value_or(options.terms().rules.full_name()), options);
  const Notation& notation = tree.notation();
  if (!written.turns.empty() && !options.turns.empty())
    throw bad_input(msg("this strategy holds its own turns"));
  const StrategyTree::Place start =
      written.turns.empty()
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
  PieceBuffer buffer(std::move(text), lines);
  std::istream stream(&buffer);
  return located([&] { return Message(lines.name()); },
                 [&] {
                   WrittenStrategy written;
                   Collector collector(written);
                   if (!Json::sax_parse(stream, &collector)) throw not_a_strategy();
                   return tree_of(std::move(written), options);
                 });
}

}  // namespace bulls
