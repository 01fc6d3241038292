#include "core/reading/strict_reader.hpp"

#include <algorithm>

#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

bool read_key(std::string_view line, std::size_t line_number, GameBuilder& builder) {
  const std::size_t colon = std::min(line.find(':'), line.size());
  if (!line.substr(colon).starts_with(": ")) return false;
  const std::optional<Key> key = from_name<Key>(key_names, line.substr(0, colon));
  const std::string_view value = line.substr(colon + 2);
  const auto is_plain = [](char c) { return is_alphanumeric(c) || c == '-' || c == ':'; };
  if (!key || value.empty() || !std::all_of(value.begin(), value.end(), is_plain)) return false;
  builder.set(*key, value, line_number);
  return true;
}

// `1234 1 2`, `1234 YG.Y` or `1234 1 2 YG.Y`.
std::optional<Turn> turn_in(std::string_view line, const Notation& notation) {
  if (const std::optional<Turn> turn = notation.parse_plain_turn(line)) return turn;
  const std::size_t blank = std::min(line.rfind(' '), line.size());
  const std::optional<Turn> counted = notation.parse_plain_turn(line.substr(0, blank));
  if (!counted || counted->answer.colors) return std::nullopt;
  const std::optional<Answer> colored = notation.parse_plain_answer(line.substr(blank + 1));
  if (!colored || Answer{colored->bulls, colored->cows} != counted->answer) return std::nullopt;
  return Turn{counted->guess, *colored};
}

}  // namespace

bool read_strictly(std::string_view line, std::size_t line_number, GameBuilder& builder) {
  if (read_key(line, line_number, builder)) return true;
  const std::optional<Turn> turn = turn_in(line, builder.notation());
  if (!turn) return false;
  WrittenAnswer written = WrittenAnswer::plain(turn->answer, builder.notation().rules().length);
  if (!turn->answer.colors) written.assumed_order = count_orders[0];
  builder.add({turn->guess, written, line_number});
  return true;
}

}  // namespace bulls::reading
