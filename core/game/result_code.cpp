#include "core/game/result_code.hpp"

#include <algorithm>

#include "core/game/challenge.hpp"
#include "core/game/shared_codes.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::uint32_t most_seconds = ~std::uint32_t{0};
constexpr std::size_t most_name_bytes = 4 * longest_name;

void append_words(PackedCode& code, const Game& game) {
  for (const Turn& turn : game.turns) code.append_word(game.notation().format(turn.guess));
}

// The code does not say which list its player had, so the game gets one of its own words.
std::vector<Code> take_words(PayloadReader& payload, std::size_t turns, Game& game,
                             WordLists& lists) {
  std::vector<std::string> words(turns);
  for (std::string& word : words) word = payload.take_word();
  game.change_list(lists.extend(game.rules(), {words}));
  const Notation notation = game.notation();
  std::vector<Code> guesses;
  guesses.reserve(turns);
  for (const std::string& word : words) guesses.push_back(notation.parse_guess(word));
  return guesses;
}

// An empty hole is written as one more than the last symbol.
void append_symbols(PackedCode& code, const Game& game) {
  const Rules& rules = game.rules();
  for (const Turn& turn : game.turns)
    for (std::size_t p = 0; p < rules.length; ++p)
      code.append(std::min<std::size_t>(turn.guess[p], rules.symbols), bits_for(rules.symbols));
}

std::vector<Code> take_symbols(PayloadReader& payload, std::size_t turns, const Rules& rules) {
  std::vector<Code> guesses(turns);
  for (Code& guess : guesses) {
    for (std::size_t p = 0; p < rules.length; ++p) {
      const auto symbol = static_cast<Symbol>(payload.take(bits_for(rules.symbols)));
      if (symbol >= rules.symbols && !rules.allows_holes()) throw miscopied();
      guess.set(p, symbol < rules.symbols ? symbol : hole);
    }
  }
  return guesses;
}

void play_guesses(PayloadReader& payload, std::size_t turns, Game& game, WordLists& lists) {
  const std::vector<Code> guesses = game.rules().list_name()
                                        ? take_words(payload, turns, game, lists)
                                        : take_symbols(payload, turns, game.rules());
  const Notation notation(game.rules());
  for (const Code guess : guesses) {
    notation.require_allowed(game.terms.variant(), guess, game.turns);
    game.play(guess, {});
  }
}

std::size_t take_at_most(PayloadReader& payload, std::size_t most) {
  const std::uint64_t number = payload.take_number();
  if (number > most) throw miscopied();
  return static_cast<std::size_t>(number);
}

// What format 2 has between the guess policy and the guesses.
void append_details(PackedCode& code, const Game& game) {
  code.append_number(
      static_cast<std::uint64_t>(std::min<std::int64_t>(game.seconds(), most_seconds)));
  const std::string& name = game.player.text();
  code.append_number(name.size());
  code.append(is_ascii(name) ? 0 : 1, 1);
  for (const char byte : name)
    code.append(static_cast<unsigned char>(byte), is_ascii(name) ? 7 : 8);
  code.append_number(std::min(game.hints, max_turns));
  if (game.hints > 0) {
    code.append_number(game.helped.turns().size());
    for (const std::size_t turn : game.helped.turns()) code.append_number(turn);
  }
  code.append_number(game.turns.size());
}

// Returns the seconds.
std::int64_t take_details(PayloadReader& payload, Game& game) {
  const std::size_t seconds = take_at_most(payload, most_seconds);
  std::string name(take_at_most(payload, most_name_bytes), 0);
  const std::size_t width = 7 + static_cast<std::size_t>(payload.take(1));
  for (char& byte : name) byte = static_cast<char>(payload.take(width));
  game.player = PersonName(std::move(name));
  game.hints = take_at_most(payload, max_turns);
  for (std::size_t left = game.hints > 0 ? take_at_most(payload, max_turns + 2) : 0; left > 0;
       --left)
    game.helped.add(take_at_most(payload, max_turns + 1), 0);
  return static_cast<std::int64_t>(seconds);
}

}  // namespace

std::string result_code(const Game& game) {
  const Challenge challenge =
      game.daily_number ? daily_challenge(game) : parse_challenge(game.challenge);
  const int format = std::max({2, challenge.format(), format_for(game.terms.guess_policy)});
  PackedCode code = challenge.packed_as(static_cast<std::uint8_t>(result_kind + format - 1));
  code.append(game.terms.level == Level::easy ? 1 : 0, 1);
  append_policy(code, game.terms.guess_policy);
  append_details(code, game);
  (challenge.rules.list ? append_words : append_symbols)(code, game);
  return code.to_text();
}

ChallengeResult parse_result(std::string_view text, WordLists& lists) {
  const PackedCode code = only_result_in(text);
  PayloadReader payload(code.payload);
  ChallengeResult result{code.to_text(), Challenge::unpacked(code, payload).bare_game(lists),
                         std::nullopt};
  Game& game = result.game;
  game.terms.level = payload.take(1) != 0 ? Level::easy : Level::normal;
  if (format_of(code.kind) >= 2) {
    game.terms.guess_policy = take_policy(payload, code.kind);
    if (!game.terms.has_valid_policy()) throw miscopied();
    result.seconds = take_details(payload, game);
    play_guesses(payload, take_at_most(payload, max_turns), game, lists);
  } else {
    game.hints = payload.take(count_bits);
    play_guesses(payload, payload.take(count_bits), game, lists);
  }
  game.finished = game.started + std::chrono::seconds(result.seconds.value_or(0));
  if (!payload.is_at_end() || (code.kind != result_kind && result_code(game) != result.code))
    throw miscopied();
  if (!game.keeps_challenge_terms())
    throw bad_input(msg("this game breaks the terms of its challenge"));
  return result;
}

PersonName parse_player_name(std::string_view text) {
  const std::string_view name = trim(text);
  if (name.empty() || !is_plain_text(name))
    throw bad_input(msg("a name must be one line of UTF-8 text with no control characters, not {}",
                        quote(text)));
  if (const std::size_t length = length_of(name); length > longest_name)
    throw bad_input(msg("a name may have at most {} characters, and {} has {}", longest_name,
                        quote(name), length));
  return PersonName(std::string(name));
}

}  // namespace bulls
