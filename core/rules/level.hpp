#pragma once

#include <array>
#include <string_view>

#include "core/rules/types.hpp"

namespace bulls {

// How hard a game is made for its player. Easy gives answers in colours, and unlimited tries.
enum class Level : std::uint8_t { normal, easy };
inline constexpr std::array<std::string_view, 2> level_names{"normal", "easy"};

constexpr AnswerKind answers_at(Level level, AnswerKind usual) {
  return level == Level::easy ? AnswerKind::colours : usual;
}

}  // namespace bulls
