#include "core/game/import_export.hpp"

#include <algorithm>
#include <iterator>

#include "core/game/challenge.hpp"
#include "core/game/daily.hpp"
#include "core/game/result_code.hpp"
#include "core/game/saved_game.hpp"
#include "core/game/written_date.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/unlisted_words.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// Makes a `Game` from the keys and turns of a file, and checks that they agree with each other.
class GameRestorer {
 public:
  GameRestorer(const RecordedGame& recorded, const LineReader& lines)
      : recorded_(recorded), lines_(lines) {}

  [[nodiscard]] Game game(Instant now) const {
    Game game(mode(), recorded_.terms, secret());
    game.id = value(FileKey::id, [](const auto& text) {
                return is_game_id(text) ? std::optional(text) : std::nullopt;
              }).value_or("");
    if (!recorded_.terms.tries) game.terms.tries = std::max(game.tries(), recorded_.turns.size());
    game.last_try_from = recorded_.terms.last_try_from;
    const Assistance help = assistance();
    game.hints = help.hints;
    game.helped = help.helped;
    game.given = help.given;
    if (game.given > 0 && !game.traits().is_exercise)
      throw fault(FileKey::given_turns, msg("only an exercise starts from given turns"));
    const std::optional<WrittenDate> date = written_date();
    game.started =
        value(FileKey::started, instant).value_or(date ? date->instant.value_or(date->day) : now);
    game.owner = owner();
    const Instant finished = value(FileKey::finished, instant).value_or(game.started);
    if (finished < game.started)
      throw fault(FileKey::finished, msg("the game finished before it started"));
    if (game.traits().has_daily_number)
      attach_daily(game, date ? std::optional(date->day) : std::nullopt);
    if (game.traits().has_challenge_code) attach_challenge(game);
    replay(game, finished);
    return game;
  }

  [[nodiscard]] Assistance assistance() const {
    return {value(FileKey::hints, number_from(0, 1'000'000'000)).value_or(0),
            value(FileKey::helped, HelpedTurns::from_text).value_or(HelpedTurns()),
            value(FileKey::given_turns, number_from(0, recorded_.turns.size())).value_or(0)};
  }

  [[nodiscard]] Mode mode() const {
    const auto parse = [](const auto& text) { return mode_named(text); };
    const Mode mode = value(FileKey::mode, parse).value_or(Mode::play);
    const std::optional<Mode> exercise = value(FileKey::exercise, parse);
    if (exercise && mode != Mode::play)
      throw fault(FileKey::exercise, msg("an exercise has the mode play"));
    if (traits_of(exercise.value_or(mode)).has_second_side)
      throw fault(FileKey::mode,
                  msg("a game file holds only one side of a duel; give it the mode play"));
    return exercise.value_or(mode);
  }

 private:
  static std::function<std::optional<std::size_t>(std::string_view)> number_from(std::size_t least,
                                                                                 std::size_t most) {
    return [=](std::string_view text) {
      const auto number = parse_number<std::size_t>(text);
      return number >= least && number <= most ? number : std::nullopt;
    };
  }

  // Values come folded to lower case, but the T and the Z of a time must be capitals.
  static std::optional<Instant> instant(std::string_view folded) {
    std::string text(folded);
    std::replace(text.begin(), text.end(), 't', 'T');
    std::replace(text.begin(), text.end(), 'z', 'Z');
    return parse_instant(text);
  }

  [[nodiscard]] Error fault(FileKey key, Message message) const {
    const Properties& properties = recorded_.properties;
    return bad_input(std::move(message))
        .at(lines_.place(properties.has(key) ? properties[key].line : recorded_.first_line));
  }

  // Returns nothing if the key is missing, and throws if `parse` refuses its value.
  template <typename Parse>
  [[nodiscard]] auto value(FileKey key, const Parse& parse) const
      -> decltype(parse(std::string())) {
    if (!recorded_.properties.has(key)) return std::nullopt;
    const std::string_view text = recorded_.properties[key].value;
    auto parsed = parse(fold(text));
    if (!parsed) throw fault(key, invalid_value(key, text));
    return parsed;
  }

  [[nodiscard]] std::optional<WrittenDate> written_date() const {
    if (!recorded_.properties.has(FileKey::date)) return std::nullopt;
    const std::string_view text = recorded_.properties[FileKey::date].value;
    if (const std::optional<WrittenDate> date = parse_written_date(text)) return date;
    throw fault(
        FileKey::date,
        msg("cannot tell which day {} is; write dates as year, month and day, as in 2024-03-25",
            quote(text)));
  }

  [[nodiscard]] std::string owner() const {
    if (!recorded_.properties.has(FileKey::player)) return {};
    const Properties::Property name = recorded_.properties[FileKey::player];
    return located([&] { return lines_.place(name.line); },
                   [&] { return parse_player_name(name.value).text(); });
  }

  [[nodiscard]] Code secret() const {
    if (recorded_.secret) return *recorded_.secret;
    if (recorded_.is_won()) return recorded_.turns.back().guess;
    throw fault(FileKey::secret, msg("this game has neither a secret nor a winning turn"));
  }

  void attach_daily(Game& game, std::optional<Day> date) const {
    if (!date || number_of_day(*date) < 1)
      throw fault(FileKey::date, msg("a daily game needs the date of its number"));
    game.daily_number = number_of_day(*date);
    if (!are_terms_of(daily_of(game).kind, game.rules(), game.tries()) ||
        game.terms.guess_policy == GuessPolicy::any) {
      throw fault(FileKey::mode,
                  msg("a daily game has the rules and tries of bulls, mastermind or wordle"));
    }
    if (!has_daily_secret(game))
      throw fault(FileKey::secret, msg("this is not the secret of {}", format_day(*date)));
  }

  void attach_challenge(Game& game) const {
    const auto code =
        value(FileKey::challenge, [](const auto& text) { return std::optional(text); });
    if (!code) throw fault(FileKey::mode, msg("a challenge game needs its challenge code"));
    const Challenge challenge =
        located([&] { return lines_.place(recorded_.properties[FileKey::challenge].line); },
                [&] { return parse_challenge(*code); });
    if (!challenge.is_played_in(game) || game.terms.guess_policy == GuessPolicy::any) {
      throw fault(FileKey::challenge,
                  msg("the rules, tries or secret are not those of this challenge code"));
    }
    game.challenge = challenge.code();
    game.challenge_terms = challenge.terms;
    if (!game.keeps_challenge_terms())
      throw fault(FileKey::challenge, msg("this game breaks the terms of its challenge"));
  }

  void replay(Game& game, Instant finished) const {
    const Notation notation(game.rules());
    for (std::size_t i = 0; i < recorded_.turns.size(); ++i) {
      located([&] { return lines_.place(recorded_.turn_lines[i]); },
              [&] {
                const Turn& turn = recorded_.turns[i];
                // A word that the list lacks was allowed where the game was played.
                if (i >= game.given && !is_unlisted_word(game.rules(), turn.guess))
                  notation.require_allowed(game.terms.variant(), turn.guess, game.turns);
                if (!fits(game.rules(), game.secret, turn))
                  throw bad_input(msg("this answer does not fit the winning guess"));
                game.play(turn.guess, finished);
              });
    }
    const auto stated =
        value(FileKey::state, [](const auto& text) { return from_name<State>(state_names, text); });
    if (stated == State::lost) game.give_up(finished);
    if (stated && stated != game.state()) {
      throw fault(FileKey::state,
                  msg("the turns do not match the state {}", quote(name_in(state_names, *stated))));
    }
    if (!game.is_over())
      throw fault(FileKey::state,
                  msg("this game is not finished; only finished games can be imported"));
  }

  const RecordedGame& recorded_;
  const LineReader& lines_;
};

}  // namespace

std::string export_game(const Game& game) {
  const GameTerms in_force = game.terms_in_force();
  std::vector<KeyLine> keys;
  const auto add = [&](FileKey key, const auto& value) {
    keys.push_back({key, formatted("{}", value)});
  };
  // The game of a result code has neither an id nor a date.
  const bool is_undated = game.id.empty() && !game.daily_number && game.started == Instant{};
  if (!game.id.empty()) add(FileKey::id, game.id);
  add(FileKey::mode, traits_of(mode_in_game_file(game.mode)).name);
  if (game.traits().is_exercise) add(FileKey::exercise, game.traits().name);
  if (game.given > 0) add(FileKey::given_turns, game.given);
  add(FileKey::tries, game.tries());
  if (in_force.last_try_from) add(FileKey::last_try_from, *in_force.last_try_from);
  add(FileKey::difficulty, name_in(level_names, game.terms.level));
  add(FileKey::secret, Notation(game.rules()).format(game.secret));
  if (!is_undated) {
    add(FileKey::date, format_day(game.date()));
    add(FileKey::started, format_instant(game.started));
    add(FileKey::finished, format_instant(game.finished.value_or(game.started)));
  }
  add(FileKey::state, name_in(state_names, game.seen_by(0).state()));
  add(FileKey::hints, game.hints);
  if (const std::string turns = game.helped.to_text(); !turns.empty()) add(FileKey::helped, turns);
  add(FileKey::free_guesses, game.terms.guess_policy == GuessPolicy::any);
  std::ranges::move(keys_of_hard_mode(game.terms), std::back_inserter(keys));
  if (!game.challenge.empty()) add(FileKey::challenge, game.challenge);
  return game_file_text(in_force, keys, game.turns, ColourRows::without_counts);
}

GameTerms terms_in_force(const RecordedGame& recorded, const LineReader& lines) {
  return recorded.terms.tries ? in_force(recorded.terms, GameRestorer(recorded, lines).mode())
                              : recorded.terms;
}

Assistance assistance_in(const RecordedGame& recorded, const LineReader& lines) {
  return GameRestorer(recorded, lines).assistance();
}

Game import_game(const RecordedGame& recorded, const LineReader& lines, Instant now) {
  return GameRestorer(recorded, lines).game(now);
}

}  // namespace bulls
