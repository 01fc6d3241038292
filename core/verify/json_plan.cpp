#include "core/verify/json_plan.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"

namespace bulls {
namespace {

using Json = nlohmann::json;

// Of two members with one name the parser would keep the last, and hide the other from the check.
Json parse_strictly(const std::string& text) {
  std::vector<std::vector<std::string>> names;
  return Json::parse(text, [&](int depth, Json::parse_event_t event, const Json& value) {
    if (static_cast<std::size_t>(depth) > 2 * max_turns)
      throw bad_input(msg("the nesting is deeper than the limit of {} turns", max_turns));
    if (event == Json::parse_event_t::object_start) names.emplace_back();
    if (event == Json::parse_event_t::key) names.back().push_back(value.get<std::string>());
    if (event != Json::parse_event_t::object_end) return true;
    std::sort(names.back().begin(), names.back().end());
    if (const auto twice = std::adjacent_find(names.back().begin(), names.back().end());
        twice != names.back().end())
      throw Error(Failure::no, msg("duplicate: {} is there twice in one object", quote(*twice)));
    names.pop_back();
    return true;
  });
}

Plan plan_in(const Json& root, const PlanOptions& options) {
  if (root.value("format", 1) != 1)
    throw bad_input(msg("strategy format {} was written by a newer version of bulls",
                        quote(root.at("format").dump())));
  Plan plan = plan_under(root.value("rules", options.rules.value_or(NamedRules{}).name()), options);
  const Notation& notation = plan.notation();
  const auto own = root.value("turns", std::vector<std::string>());
  if (!own.empty() && !options.turns.empty())
    throw bad_input(msg("this strategy holds its own turns"));
  const std::vector<std::string_view> turns =
      own.empty() ? options.turns : std::vector<std::string_view>(own.begin(), own.end());

  std::vector<std::pair<const Json*, Plan::Place>> unread{
      {&root, place_after(plan, notation, turns)}};
  while (!unread.empty()) {
    const auto [node, place] = unread.back();
    unread.pop_back();
    const Code guess = notation.parse_guess(node->at("guess").get<std::string>());
    plan.set_guess(place, guess);
    if (!node->contains("next") || node->at("next").is_null()) continue;
    for (const auto& [text, next] : node->at("next").get_ref<const Json::object_t&>()) {
      const std::optional<Answer> answer = notation.parse_plain_answer(text);
      if (!answer) throw bad_input(msg("expected an answer such as 1,2, not {}", quote(text)));
      unread.emplace_back(&next, plan.after(place, {guess, *answer}));
    }
  }
  return plan;
}

}  // namespace

Plan read_json_plan(std::string text, LineReader& lines, const PlanOptions& options) {
  while (const std::optional<std::string_view> piece = lines.next_piece(max_line_bytes))
    text += *piece;
  try {
    return plan_in(parse_strictly(text), options);
  } catch (const Json::exception&) {
    throw bad_input(msg("this is not a strategy in JSON: one object, with a guess and its next "
                        "nodes by answer"))
        .at(lines.name());
  } catch (const Error& error) {
    throw error.at(lines.name());
  }
}

}  // namespace bulls
