#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/rules/game_terms.hpp"
#include "core/support/message.hpp"

namespace bulls {

// Something other than a guess or an answer that can be typed. All its names always work.
struct TypedCommand {
  InEachLanguage<std::string_view> names;
  std::string_view example;  // Of what follows the name; empty if nothing may.
  const char* help;

  [[nodiscard]] std::string with_example(std::string_view name) const {
    return std::string(name).append(example.empty() ? "" : " ").append(example);
  }
};

struct GameCommand {
  enum class Id {
    left,
    hint,
    nudge,
    check,
    why,
    mark,
    cell,
    here,
    notes,
    board,
    easy,
    normal,
    hard,
    challenge,
    giveup,
    quit,
    help
  };

  Id id;
  TypedCommand typed;

  [[nodiscard]] bool is_allowed_by(const ChallengeTerms& terms) const {
    using enum Id;
    if (id == hint || id == nudge || id == check || id == why) return !terms.no_hints;
    if (id == easy) return !terms.no_easy;
    // Under hard terms, :normal only undoes :easy.
    return id != normal || !terms.is_hard() || !terms.no_easy;
  }
};

inline constexpr std::array<GameCommand, 17> game_commands{{
    {GameCommand::Id::left,
     {{":left", ":reste"}, "", translatable("Count the secrets that are still possible.")}},
    {GameCommand::Id::hint,
     {{":hint", ":indice"}, "", translatable("Ask the solver for its guess. Hints are recorded.")}},
    {GameCommand::Id::nudge,
     {{":nudge", ":piste"},
      "",
      translatable("Where to look next; ask again for more. Counts as one hint.")}},
    {GameCommand::Id::check,
     {{":check", ":verifier"},
      "",
      translatable("Find wrong and unproved notes. Counts as a hint.")}},
    {GameCommand::Id::why,
     {{":why", ":pourquoi"},
      "",
      translatable("Compare your last guess with the best. Counts as a hint.")}},
    {GameCommand::Id::mark,
     {{":mark", ":marque"},
      "58",
      translatable("Cycle each symbol: unmarked, absent, present. So does %* (Shift+58); "
                   "BULLS_MARK_KEYS sets the keys.")}},
    {GameCommand::Id::cell,
     {{":cell", ":case"},
      "2 5",
      translatable("Cycle symbol 5 at position 2: empty, ? (maybe), x (no).")}},
    {GameCommand::Id::here,
     {{":here", ":ici"},
      "2 5",
      translatable("Note that symbol 5 is in position 2, or take that back.")}},
    {GameCommand::Id::notes, {{":notes", ":carnet"}, "", translatable("Show the notebook.")}},
    {GameCommand::Id::board, {{":board", ":plateau"}, "", translatable("Show every turn.")}},
    {GameCommand::Id::easy,
     {{":easy", ":facile"},
      "",
      translatable("Colours and unlimited tries. Before the first guess only.")}},
    {GameCommand::Id::normal,
     {{":normal", ":normal"},
      "",
      translatable("Neither easy nor hard. Before the first guess only.")}},
    {GameCommand::Id::hard,
     {{":hard", ":difficile"},
      "",
      translatable("Each guess must heed the answers so far. Before the first guess only.")}},
    {GameCommand::Id::challenge,
     {{":challenge", ":defi"},
      "",
      translatable("Get a code with this secret, to send to a friend.")}},
    {GameCommand::Id::giveup,
     {{":giveup", ":abandon"}, "", translatable("Lose the game, and see the secret.")}},
    {GameCommand::Id::quit,
     {{":quit", ":quitter"}, "", translatable("Leave the game, to resume it later.")}},
    {GameCommand::Id::help, {{":help", ":aide"}, "", translatable("Show help.")}},
}};

// Those of `solve bot`.
struct BotCommand {
  enum class Id { edit, undo, skip, secret, list, quit, help };

  Id id;
  TypedCommand typed;
};

inline constexpr std::array<BotCommand, 7> bot_commands{{
    {BotCommand::Id::edit,
     {{":edit", ":corriger"}, "2 1,0", translatable("Correct the answer of a turn, here turn 2.")}},
    {BotCommand::Id::undo, {{":undo", ":annuler"}, "", translatable("Take back the last turn.")}},
    {BotCommand::Id::skip,
     {{":skip", ":passer"},
      "",
      translatable("Give another guess, if the other game refuses this one.")}},
    {BotCommand::Id::secret,
     {{":secret", ":secret"},
      "4271",
      translatable("Find the answers that were wrong for your secret.")}},
    {BotCommand::Id::list,
     {{":list", ":liste"}, "", translatable("Show the secrets that are still possible.")}},
    {BotCommand::Id::quit, {{":quit", ":quitter"}, "", translatable("Stop.")}},
    {BotCommand::Id::help, {{":help", ":aide"}, "", translatable("Show help.")}},
}};

}  // namespace bulls
