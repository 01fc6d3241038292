// The part of the store that writes all it holds as lines of JSON, and reads them back.

#include <SQLiteCpp/Column.h>

#include <set>

#include "core/game/challenge.hpp"
#include "core/game/result_code.hpp"
#include "core/game/shared_codes.hpp"
#include "core/store/database.hpp"
#include "core/store/full_export.hpp"
#include "core/store/game_row.hpp"
#include "core/store/import.hpp"
#include "core/store/store.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::size_t index_bits = 64;

Json object_of(SQLite::Statement& row) {
  Json object = Json::object();
  for (int i = 0; i < row.getColumnCount(); ++i) {
    const SQLite::Column column = row.getColumn(i);
    if (column.isNull()) continue;
    // Many readers of JSON round a number of 64 bits.
    if (column.isInteger() && std::string_view(column.getName()) != "duel_seed") {
      object[column.getName()] = column.getInt64();
    } else {
      const std::string text = column.getString();
      object[column.getName()] = is_utf8(text) ? text : printable(text);
    }
  }
  return object;
}

bool fits_game_file(const Game& game) {
  return !game.has_own_notes() && game.spelling.alphabet.empty() && game.spelling.palette.empty() &&
         game.player.empty() && !game.evil && game.sides() == 1 && !game.rules().list_name();
}

std::string sealed_secret(const Game& game, Code secret) {
  PackedCode code;
  code.kind = secret_kind;
  code.salt = static_cast<std::uint32_t>(checksum(game.id) >> (64 - PackedCode::salt_bits));
  code.append(game.rules().index_of(secret), index_bits);
  return code.to_text();
}

std::string unsealed_secret(const Json& game, const std::string& field, const WordLists& lists) {
  const Rules rules = parse_rules(game.at("rules").get<std::string>(), resolver_among(lists));
  const std::optional<PackedCode> code = PackedCode::from_text(game.at(field).get<std::string>());
  if (!code || code->kind != secret_kind) throw damaged_record();
  const std::uint64_t index = PayloadReader(code->payload).take_wide(index_bits);
  if (index >= rules.secret_count()) throw damaged_record();
  return Notation(rules).format(rules.secret_at(index));
}

Json record_of(const Game& game, SQLite::Statement& row) {
  Json object = object_of(row);
  for (const char* column : {"revision", "is_intact"}) object.erase(column);
  // `hard` and `free_guesses` tell the other policies, in old rows and new ones alike.
  if (!depends_on_turns(game.terms.guess_policy)) object.erase("among");
  if (game.is_over()) return object;
  for (std::size_t side = 0; side < game.sides(); ++side) {
    object.erase(side_column(side, "secret"));
    object[side_column(side, "sealed")] = sealed_secret(game, game.side(side).secret);
  }
  return object;
}

// What the store may take for granted in a game that it wrote itself.
void require_valid(const Game& game, const Json& object) {
  const std::string palette = object.at("palette");
  const Spelling spelling{object.at("alphabet"),
                          palette.empty() ? Palette{} : parse_palette(palette)};
  static_cast<void>(Notation(game.rules(), spelling));
  for (std::size_t side = 0; side < game.sides(); ++side)
    if (const PersonName& name = game.side(side).player; !name.empty())
      parse_player_name(name.text());
  if (!game.owner.empty()) parse_player_name(game.owner);
  const bool is_of_a_day = game.traits().has_daily_number;
  if (is_of_a_day != game.daily_number.has_value() ||
      game.traits().has_challenge_code == game.challenge.empty())
    throw damaged_record();
  if (game.daily_number) {
    parse_daily_number(std::to_string(*game.daily_number));
    if (!are_terms_of(daily_of(game).kind, game.rules(), game.tries()) || !has_daily_secret(game))
      throw damaged_record();
  }
  if (!game.challenge.empty() && !parse_challenge(game.challenge).is_played_in(game))
    throw damaged_record();
}

// Gives an object the shape of a row, so that it is read and checked just as a stored game is.
class GameParser {
 public:
  GameParser(const Database& database, WordLists& lists)
      : row_(database.prepare(selection())), lists_(lists) {}

  Game parse(Json object) {
    for (std::size_t side = 0; side < most_sides; ++side)
      if (const std::string sealed = side_column(side, "sealed"); object.contains(sealed))
        object[side_column(side, "secret")] = unsealed_secret(object, sealed, lists_);
    row_.reset();
    int index = 0;
    for (const GameColumn& column : game_columns()) {
      const Json& value = object[std::string(column.name)];
      ++index;
      if (value.is_number_integer()) {
        row_.bind(index, value.get<std::int64_t>());
      } else if (value.is_null() && column.may_be_null) {
        row_.bind(index);
      } else {
        row_.bind(index, value.get<std::string>());
      }
    }
    row_.executeStep();
    std::optional<Game> game = read_game(row_, resolver_among(lists_));
    if (!game || game->is_over() == object["finished"].is_null()) throw damaged_record();
    require_valid(*game, object);
    return std::move(*game);
  }

 private:
  static std::string selection() {
    std::string sql;
    for (const GameColumn& column : game_columns())
      sql += formatted("{} ? AS {}", sql.empty() ? "SELECT" : ",", column.name);
    return sql + ", 1 AS is_intact";
  }

  SQLite::Statement row_;
  WordLists& lists_;
};

// The settings of a named player have `@` and that name after their own.
std::string owner_in(const std::string& kind, const Json& object) {
  if (kind != "setting") return object.value("owner", std::string());
  const std::string name = object.at("name");
  return name.find('@') == std::string::npos ? "" : name.substr(name.find('@') + 1);
}

void restore_other(Database& database, const std::string& kind, const Json& object,
                   const std::string& owner, Import::Counts& counts) {
  const auto text = [&](const char* name) { return object.at(name).get<std::string>(); };
  if (kind == "made") {
    parse_challenge(text("code"));
    database.run(
        "INSERT OR IGNORE INTO challenges_made VALUES (?, iif(?, ?, NULL), nullif(?, ''), iif(?, "
        "?, NULL), nullif(?, ''))",
        text("code"), object.contains("made") ? 1 : 0, object.value("made", std::int64_t{0}),
        object.value("game", std::string()), object.contains("setter") ? 1 : 0,
        object.value("setter", std::string()), owner);
    counts.challenges += database.rows_changed();
  } else if (kind == "result") {
    only_result_in(text("code"));
    parse_challenge(text("challenge"));
    keep_result(database, {text("code"), text("challenge"), text("label"),
                           object.contains("games_before")
                               ? std::optional(object["games_before"].get<std::int64_t>())
                               : std::nullopt});
    counts.results += database.rows_changed();
  } else if (kind == "setting") {
    const std::string name = text("name").substr(0, text("name").find('@'));
    database.run("INSERT OR IGNORE INTO settings VALUES (?, ?)",
                 owner.empty() ? name : name + '@' + owner, text("value"));
    counts.settings += database.rows_changed();
  } else {
    throw damaged_record();
  }
}

// Results are graded under these lists, which no saved game need have.
std::vector<Rules> lists_of_challenges(const Store& store, const Database& database) {
  std::vector<Rules> lists;
  database.for_each_row(
      "SELECT code FROM challenges_made WHERE player() ISNULL OR owner = player() "
      "UNION SELECT challenge FROM results",
      [&](SQLite::Statement& row) {
        try {
          const auto name = parse_challenge(row.getColumn(0).getString()).rules.list;
          if (const auto rules = name ? store.word_list(*name) : std::nullopt)
            lists.push_back(*rules);
        } catch (const Error& error) {
          // A damaged code or list must not stop the backup of all the rest.
          if (error.failure() != Failure::bad_input) throw;
        }
      });
  return lists;
}

}  // namespace

void Store::back_up(const std::function<void(std::string_view)>& write,
                    const std::function<void(const Game&)>& write_game_file) const {
  ExportWriter writer;
  std::vector<Game> game_files;
  std::set<const WordList*> lists_written{nullptr};
  const auto add_list_of = [&](const Rules& rules) {
    if (lists_written.insert(rules.words).second)
      writer.add("word_list", {{"words", rules.words->text}});
  };
  const auto add_game = [&](SQLite::Statement& row) {
    const Game game = saved_game_in(row, *database_, lists_).game;
    const bool is_own = game.owner == player();
    const bool has_game_file = write_game_file && game.is_over() && is_own;
    if (has_game_file) game_files.push_back(game);
    if (has_game_file && fits_game_file(game)) return;
    add_list_of(game.rules());
    Json object = record_of(game, row);
    if (is_own) object.erase("owner");
    // The other finished games come back with none, and this one must not seem the last played.
    if (has_game_file) object["activity"] = 0;
    writer.add("game", object);
  };
  // Each game is read once, so that one which ends meanwhile is in one form or the other.
  for_each_game_row(player().empty() ? "games" : own_games,
                    write_game_file ? "ORDER BY finished ISNULL, started, seq" : "ORDER BY seq",
                    add_game, [&] {
                      for (const Game& game : std::exchange(game_files, {})) write_game_file(game);
                      write(writer.take_lines());
                    });
  for (const Rules& rules : lists_of_challenges(*this, *database_)) add_list_of(rules);
  for (const Table& table : tables()) {
    if (table.export_name.empty()) continue;
    database_->for_each_row(std::string(table.export_query), [&](SQLite::Statement& row) {
      writer.add(std::string(table.export_name), object_of(row));
    });
  }
  writer.finish(player().empty());
  write(writer.take_lines());
}

ExportOutline read_outline(LineReader& lines, WordLists& lists) {
  const auto is_wanted = [](std::string_view line) {
    return !line.empty() &&
           (!line.starts_with(R"({"game")") || line.find(R"("owner")") != std::string_view::npos);
  };
  ExportOutline outline;
  skim_export(lines, is_wanted, [&](const std::string& kind, const Json& value) {
    if (!value.is_object()) return;
    if (kind == "word_list") lists.restore(value.at("words").get<std::string>());
    const std::string owner = owner_in(kind, value);
    if (!owner.empty()) outline.owners.insert(owner);
    // Before version 3 only the name of a player shows that an export has them all.
    outline.has_all_players |= !owner.empty() || (kind == "backup" && value.at("players") == "all");
  });
  return outline;
}

void Import::restore(LineReader& lines) {
  GameParser parser(database_, lists_);
  // The games last played here stay the last played.
  const bool keeps_activity = !database_.text("SELECT 1 FROM games WHERE activity > 0 LIMIT 1");
  read_export(lines, [&](const std::string& kind, const Json& value) {
    if (kind == "word_list")
      return insert_word_list(database_, lists_.restore(value.at("words").get<std::string>()));
    if (kind != "game")
      return restore_other(database_, kind, value, owner_for(owner_in(kind, value)), counts_);
    const Game game = parser.parse(value);
    const Merged merged =
        merge(game, keeps_activity ? value.at("activity").get<std::int64_t>() : 0, true);
    const auto game_file = game_files_.extract(game.id);
    if (game_file && game_file.mapped() == Merged::added) return;
    if (game_file) --counts_.known_games;
    ++count_of(merged);
  });
}

}  // namespace bulls
