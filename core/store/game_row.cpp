#include "core/store/game_row.hpp"

#include <SQLiteCpp/Column.h>

#include "core/game/challenge.hpp"
#include "core/rules/notation.hpp"
#include "core/store/database.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {

namespace {

bool can_spell(const Game& game) try {
  if (!game.spelling.alphabet.empty() || !game.spelling.palette.empty())
    static_cast<void>(game.notation());
  return true;
} catch (const Error&) {
  return false;
}

SqlValue sql_text(std::string_view value) {
  return std::string(value);
}
template <typename Number>
SqlValue sql_number(Number value) {
  return static_cast<std::int64_t>(value);
}
SqlValue sql_time(Instant instant) {
  return sql_number(instant.time_since_epoch().count());
}

SqlValue secret_of(const Game& game, const Side& side) {
  return Notation(game.rules()).format(side.secret);
}

SqlValue guesses_of(const Game& game, const Side& side) {
  const Notation notation(game.rules());
  return join(side.turns, " ", [&](const Turn& turn) { return notation.format(turn.guess); });
}

constexpr auto notebook_of = [](const Game&, const Side& side) {
  return sql_text(side.notebook.to_text());
};
constexpr auto hints_of = [](const Game&, const Side& side) { return sql_number(side.hints); };
constexpr auto helped_of = [](const Game&, const Side& side) {
  return sql_text(side.helped.to_text());
};
constexpr auto player_of = [](const Game&, const Side& side) {
  return sql_text(side.player.text());
};

// It is null in a game without that side.
template <std::size_t Number, auto ValueIn>
constexpr GameColumn column_of_side(std::string_view name) {
  return {
      name,
      [](const Game& g) { return Number < g.sides() ? ValueIn(g, g.side(Number)) : SqlValue(); },
      Number > 0};
}

constexpr std::array all_game_columns{
    GameColumn{"id", [](const Game& g) { return sql_text(g.id); }},
    GameColumn{"mode", [](const Game& g) { return sql_text(g.traits().name); }},
    GameColumn{"rules", [](const Game& g) { return sql_text(g.rules().full_name()); }},
    GameColumn{"tries", [](const Game& g) { return sql_number(g.tries()); }},
    GameColumn{"level",
               [](const Game& g) { return sql_text(name_in(level_names, g.terms.level)); }},
    column_of_side<0, secret_of>("secret"),
    GameColumn{"evil", [](const Game& g) { return sql_number(g.evil); }},
    GameColumn{"free_guesses",
               [](const Game& g) { return sql_number(g.terms.guess_policy == GuessPolicy::any); }},
    GameColumn{
        "daily",
        [](const Game& g) { return g.daily_number ? sql_number(*g.daily_number) : SqlValue(); },
        true},
    GameColumn{
        "challenge",
        [](const Game& g) { return g.challenge.empty() ? SqlValue() : sql_text(g.challenge); },
        true},
    GameColumn{"started", [](const Game& g) { return sql_time(g.started); }},
    GameColumn{"finished",
               [](const Game& g) { return g.finished ? sql_time(*g.finished) : SqlValue(); }, true},
    column_of_side<0, hints_of>("hints"),
    column_of_side<0, guesses_of>("guesses"),
    column_of_side<0, notebook_of>("notebook"),
    GameColumn{"alphabet", [](const Game& g) { return sql_text(g.spelling.alphabet); }},
    GameColumn{"palette",
               [](const Game& g) { return sql_text(format_palette(g.spelling.palette)); }},
    GameColumn{"hard", [](const Game& g) { return sql_number(g.terms.is_hard()); }},
    column_of_side<0, helped_of>("helped"),
    GameColumn{"given", [](const Game& g) { return sql_number(g.given); }},
    column_of_side<0, player_of>("player"),
    GameColumn{"opponent",
               [](const Game& g) {
                 return g.duel ? sql_text(name_in(opponent_names, g.duel->opponent)) : SqlValue();
               },
               true},
    GameColumn{"duel_seed",
               [](const Game& g) { return g.duel ? sql_number(g.duel->seed) : SqlValue(); }, true},
    column_of_side<1, secret_of>("rival_secret"),
    column_of_side<1, guesses_of>("rival_guesses"),
    column_of_side<1, notebook_of>("rival_notebook"),
    column_of_side<1, hints_of>("rival_hints"),
    column_of_side<1, helped_of>("rival_helped"),
    column_of_side<1, player_of>("rival_player"),
    GameColumn{"owner",
               [](const Game& g) { return g.owner.empty() ? SqlValue() : sql_text(g.owner); },
               true},
    GameColumn{
        "among",
        [](const Game& g) { return sql_text(name_in(guess_policy_names, g.terms.guess_policy)); },
        true},
    GameColumn{"last_try_from",
               [](const Game& g) {
                 return g.last_try_from && !g.duel ? sql_number(*g.last_try_from) : SqlValue();
               },
               true},
};

// All of a side but its secret and turns.
bool read_notes(SQLite::Statement& row, Game& game, std::size_t number) {
  Side& side = game.side(number);
  const auto column = [&](const char* name) {
    return row.getColumn(side_column(number, name).c_str());
  };
  const auto notebook = Notebook::from_text(game.rules(), column("notebook").getString());
  const auto helped = HelpedTurns::from_text(column("helped").getString());
  if (!notebook || !helped) return false;
  side.notebook = *notebook;
  side.helped = *helped;
  side.hints = static_cast<std::size_t>(column("hints").getInt64());
  side.player = PersonName(column("player").getString());
  return true;
}

// Rows from before the column `among` have only the two flags, which are kept for other programs.
std::optional<GuessPolicy> guess_policy_in(SQLite::Statement& row) {
  if (!row.isColumnNull("among"))
    return from_name<GuessPolicy>(guess_policy_names, row.getColumn("among").getString());
  if (row.getColumn("hard").getInt64() != 0) return GuessPolicy::candidates;
  return row.getColumn("free_guesses").getInt64() != 0 ? GuessPolicy::any : GuessPolicy::secrets;
}

std::string column_names() {
  return join(all_game_columns, ", ", &GameColumn::name);
}

// Its parameters are the columns, and then the activity and the revision, which may be null.
std::string upsert_game() {
  const std::size_t columns = all_game_columns.size();
  std::string parameters = "?1";
  for (std::size_t i = 2; i <= columns; ++i) parameters += formatted(", ?{}", i);
  return formatted(
      "INSERT INTO games (activity, revision, {0}) VALUES (coalesce(?{2}, 0), coalesce(?{3}, 1), "
      "{1})"
      " ON CONFLICT (id) DO UPDATE SET (activity, revision, {0}) ="
      " (coalesce(?{2}, activity), coalesce(?{3}, revision + 1), {1})",
      column_names(), parameters, columns + 1, columns + 2);
}

std::optional<Game> game_without_notes(SQLite::Statement& row, const ListResolver& resolver) try {
  const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
  const auto number = [&](const char* column) { return row.getColumn(column).getInt64(); };
  const auto instant = [&](const char* column) {
    return Instant(std::chrono::seconds(number(column)));
  };

  if (number("is_intact") == 0) return std::nullopt;
  const Notation notation(parse_rules(text("rules"), resolver));
  const auto mode = mode_named(text("mode"));
  const auto level = from_name<Level>(level_names, text("level"));
  const std::optional<GuessPolicy> guess_policy = guess_policy_in(row);
  if (!mode || !level || !guess_policy || !is_game_id(text("id")) || number("tries") < 1)
    return std::nullopt;

  const GameTerms terms{.rules = notation.rules(),
                        .level = *level,
                        .guess_policy = *guess_policy,
                        .tries = static_cast<std::size_t>(number("tries"))};
  if (!terms.has_valid_policy()) return std::nullopt;
  Game game(*mode, terms, notation.parse_secret(text("secret")));
  game.id = text("id");
  game.owner = text("owner");
  game.evil = number("evil") != 0;
  if (!row.isColumnNull("daily")) game.daily_number = number("daily");
  if (!row.isColumnNull("last_try_from"))
    game.last_try_from = static_cast<std::size_t>(number("last_try_from"));
  // In a row that has lost a column the checksum is gone, and stands here instead.
  if (game.last_try_from > max_turns) return std::nullopt;
  game.challenge = text("challenge");
  if (!game.challenge.empty()) game.challenge_terms = parse_challenge(game.challenge).terms;
  game.started = instant("started");
  if (const auto opponent = from_name<Opponent>(opponent_names, text("opponent")))
    game.duel = {*opponent,
                 static_cast<std::uint64_t>(number("duel_seed")),
                 {notation.parse_secret(text("rival_secret")), Notebook(notation.rules())}};
  if (game.duel.has_value() != game.traits().has_second_side) return std::nullopt;
  const std::array guesses{text("guesses"), text("rival_guesses")};
  const std::array by_side{words(guesses[0]), words(guesses[1])};
  for (std::size_t left = by_side[0].size() + by_side[1].size(); left > 0; --left) {
    const std::size_t mover = game.side_to_move();
    const std::size_t played = game.side(mover).turns.size();
    if (played == by_side.at(mover).size()) return std::nullopt;
    game.play(notation.parse_guess(by_side.at(mover)[played]), instant("finished"));
  }
  if (!row.isColumnNull("finished")) game.give_up(instant("finished"));
  game.given = static_cast<std::size_t>(number("given"));
  if (game.given > game.turns.size()) return std::nullopt;
  game.spelling.alphabet = text("alphabet");
  if (const std::string palette = text("palette"); !palette.empty())
    game.spelling.palette = parse_palette(palette);
  // An import once let any alphabet in. The game itself is whole without it.
  if (!can_spell(game)) game.spelling = {};
  return game;
} catch (const Error&) {
  return std::nullopt;
}

[[noreturn]] void report_damage(SQLite::Statement& row, const Database& database) {
  throw database.damage(
      msg("the game {} in it is damaged", quote(row.getColumn("id").getString())));
}

}  // namespace

std::span<const GameColumn> game_columns() {
  return all_game_columns;
}

void insert_word_list(Database& database, const Rules& rules) {
  if (rules.words != nullptr)
    database.run(
        "INSERT INTO word_lists (name, words) VALUES (?1, ?2)"
        " ON CONFLICT (name) DO UPDATE SET words = ?2 WHERE words <> ?2",
        rules.identity(), rules.words->text);
}

ListResolver resolver_among(const WordLists& lists) {
  return [&lists](const ListName& name, std::string_view) {
    if (const std::optional<Rules> rules = lists.find(name)) return *rules;
    throw missing_list(name);
  };
}

ListResolver stored_lists(const Database& database, WordLists& lists) {
  return [&](const ListName& name, std::string_view) {
    if (!lists.find(name))
      lists.restore(database.text("SELECT words FROM word_lists WHERE name = ?", name.identity())
                        .value_or(""));
    return resolver_among(lists)(name, {});
  };
}

std::optional<Game> read_game(SQLite::Statement& row, const ListResolver& resolver) {
  std::optional<Game> game = game_without_notes(row, resolver);
  for (std::size_t side = 0; game && side < game->sides(); ++side)
    if (!read_notes(row, *game, side)) return std::nullopt;
  return game;
}

std::string select_games(std::string_view clauses, std::string_view source) {
  return formatted(
      "SELECT revision, activity, {0}, checksum ISNULL OR checksum = checksum_of({0}) AS is_intact"
      " FROM {1} {2}",
      column_names(), source, clauses);
}

std::string update_checksums(std::string_view condition) {
  return formatted("UPDATE games SET checksum = checksum_of({}) WHERE {}", column_names(),
                   condition);
}

GameWriter::GameWriter(Database& database)
    : database_(database),
      upsert_(database.prepare(upsert_game())),
      checksum_(database.prepare(update_checksums("id = ?"))) {}

void GameWriter::write(const Game& game, std::optional<std::int64_t> activity,
                       std::optional<std::int64_t> revision) {
  if (lists_stored_.insert(game.rules().words).second) insert_word_list(database_, game.rules());
  int index = 0;
  for (const GameColumn& column : all_game_columns)
    bind_value(upsert_, ++index, column.value_in(game));
  for (const std::optional<std::int64_t>& number : {activity, revision})
    bind_value(upsert_, ++index, number ? SqlValue(*number) : SqlValue());
  checksum_.bind(1, game.id);
  for (SQLite::Statement* statement : {&upsert_, &checksum_}) {
    statement->exec();
    statement->reset();
  }
}

SavedGame saved_game_in(SQLite::Statement& row, const Database& database, WordLists& lists) {
  std::optional<Game> game = read_game(row, stored_lists(database, lists));
  if (!game) report_damage(row, database);
  return {std::move(*game), row.getColumn("revision").getInt64()};
}

Game outline_in(SQLite::Statement& row, const Database& database, WordLists& stand_ins) {
  const auto of_its_own_words = [&](const ListName& name, std::string_view) {
    Words list;
    for (const char* column : {"secret", "guesses", "rival_secret", "rival_guesses"})
      for (const std::string text = row.getColumn(column).getString();
           const std::string_view word : words(text))
        list.secrets.emplace_back(word);
    list.unlisted = list.secrets;
    return stand_ins.make(name.length, name.distinct, list);
  };
  std::optional<Game> game = game_without_notes(row, of_its_own_words);
  if (!game) report_damage(row, database);
  return std::move(*game);
}

}  // namespace bulls
