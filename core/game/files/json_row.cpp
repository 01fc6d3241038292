#include "core/game/files/json_row.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"

namespace bulls {
namespace {

using Json = nlohmann::json;

Json parse_object(std::string_view line) {
  constexpr int deepest = 8;
  const auto within_depth = [](int depth, Json::parse_event_t, Json&) { return depth <= deepest; };
  Json object = Json::parse(line, within_depth, false);
  if (!object.is_object()) throw bad_input(msg("{} is not a whole JSON object", quote(line)));
  return object;
}

// Empty if the field is missing or null.
std::string field(const Json& object, const char* name) {
  const auto found = object.find(name);
  if (found == object.end() || found->is_null()) return {};
  if (found->is_string()) return found->get<std::string>();
  if (found->is_number_unsigned()) return std::to_string(found->get<std::uint64_t>());
  throw bad_input(msg("the field {} must be a string or a count", quote(name)));
}

}  // namespace

Cells read_json_row(std::string_view line) {
  const Json object = parse_object(line);
  Cells row;
  if (!object.contains("guess")) {
    const auto replies = {"error", "ok", "left", "hint", "cells", "commands", "state"};
    if (std::none_of(replies.begin(), replies.end(),
                     [&](const char* key) { return object.contains(key); })) {
      throw bad_input(msg("this JSON object has no guess"));
    }
    // Only the reply to :giveup adds to the game: it tells the secret.
    if (!object.contains("ok") || !object.contains("secret")) return row;
  } else {
    row.guess = field(object, "guess");
    row.number = field(object, "turn");
    row.answer =
        field(object, "bulls") + ' ' + field(object, "cows") + ' ' + field(object, "colors");
  }
  row.game = field(object, "game");
  for (const char* key : {"rules", "secret"}) {
    if (std::string value = field(object, key); !value.empty()) row.keys[key] = std::move(value);
  }
  if (!row.game.empty()) row.keys["id"] = row.game;
  return row;
}

}  // namespace bulls
