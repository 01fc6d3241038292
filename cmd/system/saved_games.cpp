#include "cmd/system/saved_games.hpp"

#include "cmd/system/environment.hpp"

namespace bulls {

namespace {

PersonName chosen_player;

}  // namespace

const PersonName& current_player() {
  return chosen_player;
}

void set_current_player(PersonName name) {
  chosen_player = std::move(name);
}

WordLists& word_lists() {
  static WordLists lists;
  return lists;
}

Store open_store(Store::Access access) {
  return {data_folder(), access, word_lists(), chosen_player};
}

}  // namespace bulls
