#include "core/game/saved_game.hpp"

#include <tuple>

#include "core/support/format.hpp"

namespace bulls {

bool stands_before(const Game& a, const Game& b) {
  const auto precedence = [](const Game& game) {
    return std::tuple(!game.is_over(), !game.traits().counts_for_streak, game.finished,
                      game.started, std::string_view(game.id));
  };
  return precedence(a) < precedence(b);
}

std::string game_id(std::uint64_t high_bits, std::uint64_t low_bits) {
  return formatted("{:016x}{:016x}", high_bits, low_bits);
}

bool is_game_id(std::string_view text) {
  return text.size() == 32 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace bulls
