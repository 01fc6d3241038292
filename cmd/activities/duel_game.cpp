#include "cmd/activities/duel_game.hpp"

#include "cmd/session/secret_entry.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/views/duel_view.hpp"
#include "core/support/random.hpp"

namespace bulls {

Opening NewDuel::operator()(ui::Console& console, const Store* store) {
  const Rules& rules = setting.rules();
  const std::uint64_t chance = seed ? *seed : random_bits();
  // The first is drawn as in any game, so that a seed hides the same secret with or without a duel.
  SplitMix64 random(SplitMix64::mix(chance + 1));
  const Code own_secret = secret_for_seed(rules, random.next());
  Game game = duel_from(setting, opponent, own_secret, random.next());
  game.secret = seed ? secret_for_seed(rules, chance) : deal_secret(setting.rules(), store);
  for (const std::size_t seeker : {0U, 1U}) game.side(seeker).player = names.at(seeker);

  for (const std::size_t seeker : {1U, 0U}) {
    std::optional<Code> secret = secrets.at(seeker);
    const bool is_held_by_a_person = seeker == 1 || opponent == Opponent::friend_here;
    if (!secret && is_held_by_a_person && console.is_interactive()) {
      const std::string title =
          opponent == Opponent::friend_here
              ? ui::tr("{}, choose your secret", ui::name_of_side(game, 1 - seeker))
              : ui::tr("Choose your secret");
      secret = ask_for_secret(console, game.notation(), title, true);
    }
    if (secret) game.side(seeker).secret = *secret;
  }
  // A rematch has new secrets.
  secrets = {};
  seed.reset();
  return {{game}};
}

}  // namespace bulls
