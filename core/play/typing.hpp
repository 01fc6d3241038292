#pragma once

// What a player means by a line, and what to say if it is a slip.

#include <span>
#include <string>
#include <vector>

#include "core/game/game.hpp"
#include "core/play/actions.hpp"
#include "core/play/commands.hpp"

namespace bulls {

// For each keyboard, the characters that mark the digits 1 to 9, then 0. A line is read by the
// first that has all its characters.
using MarkKeys = std::vector<std::string>;

Action read_action(std::string_view line, const Notation& notation, const MarkKeys& mark_keys);

// What is already wrong with a row that is still being filled, if anything.
std::optional<Message> mistake_in(std::span<const std::optional<Symbol>> row, const Game& game);

// The place among `known` of the command that `line` starts with, and the text after its name.
// Throws if there is none, or if that text is missing or unwanted.
std::pair<std::size_t, std::string_view> find_command(std::string_view line,
                                                      std::span<const TypedCommand> known);

template <typename Commands>
std::vector<TypedCommand> typed_forms_of(const Commands& commands) {
  std::vector<TypedCommand> forms;
  forms.reserve(commands.size());
  for (const auto& command : commands) forms.push_back(command.typed);
  return forms;
}

}  // namespace bulls
