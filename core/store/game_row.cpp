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

SqlValue guesses_of(const Game& game, std::span<const Turn> turns) {
  const Notation notation(game.rules());
  std::string guesses;
  for (const Turn& turn : turns)
    (guesses += guesses.empty() ? "" : " ") += notation.format(turn.guess);
  return guesses;
}

constexpr std::array all_game_columns{
    GameColumn{"id", [](const Game& g) { return sql_text(g.id); }},
    GameColumn{"mode", [](const Game& g) { return sql_text(g.traits().name); }},
    GameColumn{"rules", [](const Game& g) { return sql_text(g.rules().full_name()); }},
    GameColumn{"tries", [](const Game& g) { return sql_number(g.tries()); }},
    GameColumn{"level",
               [](const Game& g) { return sql_text(name_in(level_names, g.terms.level)); }},
    GameColumn{"secret",
               [](const Game& g) { return sql_text(Notation(g.rules()).format(g.secret)); }},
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
    GameColumn{"hints", [](const Game& g) { return sql_number(g.hints); }},
    GameColumn{"guesses", [](const Game& g) { return guesses_of(g, g.turns); }},
    GameColumn{"notebook", [](const Game& g) { return sql_text(g.notebook.to_text()); }},
    GameColumn{"alphabet", [](const Game& g) { return sql_text(g.spelling.alphabet); }},
    GameColumn{"palette",
               [](const Game& g) { return sql_text(format_palette(g.spelling.palette)); }},
    GameColumn{"hard", [](const Game& g) { return sql_number(g.terms.is_hard()); }},
    GameColumn{"helped", [](const Game& g) { return sql_text(g.helped.to_text()); }},
    GameColumn{"given", [](const Game& g) { return sql_number(g.given); }},
    GameColumn{"player", [](const Game& g) { return sql_text(g.player.text()); }},
    GameColumn{"opponent",
               [](const Game& g) {
                 return g.duel ? sql_text(name_in(opponent_names, g.duel->opponent)) : SqlValue();
               },
               true},
    GameColumn{"duel_seed",
               [](const Game& g) { return g.duel ? sql_number(g.duel->seed) : SqlValue(); }, true},
    GameColumn{"rival_secret",
               [](const Game& g) {
                 return g.duel ? sql_text(Notation(g.rules()).format(g.duel->rival.secret))
                               : SqlValue();
               },
               true},
    GameColumn{
        "rival_guesses",
        [](const Game& g) { return g.duel ? guesses_of(g, g.duel->rival.turns) : SqlValue(); },
        true},
    GameColumn{"rival_notebook",
               [](const Game& g) {
                 return g.duel ? sql_text(g.duel->rival.notebook.to_text()) : SqlValue();
               },
               true},
    GameColumn{"rival_hints",
               [](const Game& g) { return g.duel ? sql_number(g.duel->rival.hints) : SqlValue(); },
               true},
    GameColumn{"rival_helped",
               [](const Game& g) {
                 return g.duel ? sql_text(g.duel->rival.helped.to_text()) : SqlValue();
               },
               true},
    GameColumn{
        "rival_player",
        [](const Game& g) { return g.duel ? sql_text(g.duel->rival.player.text()) : SqlValue(); },
        true},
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

// All of a side but its secret and turns, from the columns whose names start with `prefix`.
bool read_notes(SQLite::Statement& row, const std::string& prefix, const Rules& rules, Side& side) {
  const auto column = [&](const char* name) { return row.getColumn((prefix + name).c_str()); };
  const auto notebook = Notebook::from_text(rules, column("notebook").getString());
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
  std::string names;
  for (const GameColumn& column : all_game_columns)
    (names += names.empty() ? "" : ", ") += column.name;
  return names;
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

std::optional<Game> read_game(SQLite::Statement& row, WordLists& lists) try {
  const auto text = [&](const char* column) { return row.getColumn(column).getString(); };
  const auto number = [&](const char* column) { return row.getColumn(column).getInt64(); };
  const auto instant = [&](const char* column) {
    return Instant(std::chrono::seconds(number(column)));
  };

  if (number("is_intact") == 0) return std::nullopt;
  const auto find_list = [&](const ListName& name, std::string_view) {
    if (!lists.find(name)) lists.restore(text("word_list"));
    return resolver_among(lists)(name, {});
  };
  const Notation notation(parse_rules(text("rules"), find_list));
  const auto mode = mode_named(text("mode"));
  const auto level = from_name<Level>(level_names, text("level"));
  const std::optional<GuessPolicy> guess_policy = guess_policy_in(row);
  if (!mode || !level || !guess_policy || !is_game_id(text("id")) || number("tries") < 1)
    return std::nullopt;

  const GameTerms terms{.rules = notation.rules(),
                        .level = *level,
                        .guess_policy = *guess_policy,
                        .tries = static_cast<std::size_t>(number("tries"))};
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
  if (!read_notes(row, "", game.rules(), game) ||
      (game.duel && !read_notes(row, "rival_", game.rules(), game.duel->rival)))
    return std::nullopt;
  game.spelling.alphabet = text("alphabet");
  if (const std::string palette = text("palette"); !palette.empty())
    game.spelling.palette = parse_palette(palette);
  // An import once let any alphabet in. The game itself is whole without it.
  if (!can_spell(game)) game.spelling = {};
  return game;
} catch (const Error&) {
  return std::nullopt;
}

std::string select_games(std::string_view clauses, std::string_view source) {
  return formatted(
      "SELECT revision, activity, {0}, checksum ISNULL OR checksum = checksum_of({0}) AS is_intact,"
      " (SELECT words FROM word_lists WHERE name = substr(rules, 1, instr(rules || '/', '/') - 1))"
      " AS word_list FROM {1} {2}",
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
  std::optional<Game> game = read_game(row, lists);
  if (!game)
    throw database.damage(
        msg("the game {} in it is damaged", quote(row.getColumn("id").getString())));
  return {std::move(*game), row.getColumn("revision").getInt64()};
}

}  // namespace bulls
