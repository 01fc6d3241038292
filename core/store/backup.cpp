// The part of the store that writes all it holds as lines of JSON, and reads them back.

#include <SQLiteCpp/Column.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/game/challenge.hpp"
#include "core/game/code_kinds.hpp"
#include "core/game/result_code.hpp"
#include "core/store/database.hpp"
#include "core/store/game_row.hpp"
#include "core/store/import.hpp"
#include "core/store/result_row.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using Json = nlohmann::ordered_json;

// Format 2 is written only for what format 1 cannot say, so that 1.1 reads all other exports.
constexpr int newest_format = 2;
constexpr const char* needs_format_2 =
    "SELECT 1 FROM games WHERE iif(owner IS player(), opponent NOTNULL OR instr(notebook, 'o') OR "
    "substr(challenge, 1, 1) = 'E' OR rules GLOB '*[@/]*', player() ISNULL) LIMIT 1";
constexpr std::size_t longest_record = 64 << 20;  // Enough for the longest word list.
constexpr std::size_t index_bits = 64;

std::string line_of(const Json& record) {
  return record.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json object_of(SQLite::Statement& row) {
  Json object = Json::object();
  for (int i = 0; i < row.getColumnCount(); ++i) {
    const SQLite::Column column = row.getColumn(i);
    if (column.isNull()) continue;
    object[column.getName()] =
        column.isInteger() ? Json(column.getInt64()) : Json(column.getString());
  }
  return object;
}

bool fits_game_file(const Game& game) {
  return !game.has_own_notes() && game.spelling.alphabet.empty() && game.spelling.palette.empty() &&
         game.player.empty() && !game.evil && !game.duel && game.rules().words == nullptr;
}

std::string sealed_secret(const Game& game, Code secret) {
  PackedCode code;
  code.kind = secret_kind;
  code.salt = static_cast<std::uint32_t>(checksum(game.id) >> (64 - PackedCode::salt_bits));
  code.append(game.rules().index_of(secret), index_bits);
  return code.to_text();
}

Error damaged_record() {
  return bad_input(msg("this line of the export is damaged"));
}

std::string unsealed_secret(const Json& game, const char* field, const WordLists& lists) {
  const Rules rules = parse_rules(game.at("rules").get<std::string>(), resolver_among(lists));
  const std::optional<PackedCode> code = PackedCode::from_text(game.at(field).get<std::string>());
  if (!code || code->kind != secret_kind) throw damaged_record();
  const std::uint64_t index = PayloadReader(code->payload).take_wide(index_bits);
  if (index >= rules.secret_count()) throw damaged_record();
  return Notation(rules).format(rules.secret_at(index));
}

// What the store may take for granted in a game that it wrote itself.
void require_valid(const Game& game, const Json& object) {
  const std::string palette = object.at("palette");
  const Spelling spelling{object.at("alphabet"),
                          palette.empty() ? Palette{} : parse_palette(palette)};
  static_cast<void>(Notation(game.rules(), spelling));
  for (const std::string& name :
       {game.player.text(), game.owner, game.duel ? game.duel->rival.player.text() : ""})
    if (!name.empty()) parse_player_name(name);
  const bool is_of_a_day = game.traits().has_daily_number;
  if (is_of_a_day != game.daily_number.has_value() ||
      (game.mode == Mode::challenge) == game.challenge.empty())
    throw damaged_record();
  if (game.daily_number) {
    const Game real = daily_game(game.mode, parse_daily_number(std::to_string(*game.daily_number)));
    if (game.rules() != real.rules() || game.secret != real.secret || game.tries() != real.tries())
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
    if (object.contains("sealed")) object["secret"] = unsealed_secret(object, "sealed", lists_);
    if (object.contains("rival_sealed"))
      object["rival_secret"] = unsealed_secret(object, "rival_sealed", lists_);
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
    std::optional<Game> game = read_game(row_, lists_);
    if (!game || game->is_over() == object["finished"].is_null()) throw damaged_record();
    require_valid(*game, object);
    return std::move(*game);
  }

 private:
  static std::string selection() {
    std::string sql;
    for (const GameColumn& column : game_columns())
      sql += formatted("{} ? AS {}", sql.empty() ? "SELECT" : ",", column.name);
    return sql + ", 1 AS is_intact, NULL AS word_list";
  }

  SQLite::Statement row_;
  WordLists& lists_;
};

void restore_other(Database& database, const std::string& kind, const Json& object,
                   Import::Counts& counts) {
  const auto text = [&](const char* name) { return object.at(name).get<std::string>(); };
  if (kind == "made") {
    parse_challenge(text("code"));
    database.run(
        "INSERT OR IGNORE INTO challenges_made VALUES (?, iif(?, ?, NULL), nullif(?, ''), iif(?, "
        "?, NULL), coalesce(nullif(?, ''), player()))",
        text("code"), object.contains("made") ? 1 : 0, object.value("made", std::int64_t{0}),
        object.value("game", std::string()), object.contains("setter") ? 1 : 0,
        object.value("setter", std::string()), object.value("owner", std::string()));
    counts.challenges += database.rows_changed();
  } else if (kind == "result") {
    only_result_in(text("code"));
    parse_challenge(text("challenge"));
    keep_result(database, {text("code"), text("challenge"), text("label")});
    counts.results += database.rows_changed();
  } else if (kind == "setting") {
    database.run(
        "INSERT OR IGNORE INTO settings VALUES (?1 || iif(instr(?1, '@'), '', coalesce('@' || "
        "player(), '')), ?2)",
        text("name"), text("value"));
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

// Follows the heading and the end of each export, which hold its records between them.
class Frame {
 public:
  // False for a record.
  bool take(const std::string& kind, const Json& value) {
    if (!records_) {
      if (kind != "bulls_export") throw damaged_record();
      if (value != 1 && value != newest_format)
        throw bad_input(msg("this export was written by a newer version of bulls"));
      records_ = 0;
      return true;
    }
    if (kind != "end") {
      ++*records_;
      return false;
    }
    if (value != *records_)
      throw bad_input(msg("lines have been taken out of this export, or put in"));
    records_.reset();
    return true;
  }
  [[nodiscard]] bool is_open() const { return records_.has_value(); }

 private:
  std::optional<std::size_t> records_;
};

// Calls `use` with the one key of the line's object, and its value.
void read_record(std::string_view line,
                 const std::function<void(const std::string&, const Json&)>& use) try {
  // No record is nested further than its own object.
  const Json record = Json::parse(
      line, [](int depth, auto, auto&) { return depth > 2 ? throw damaged_record() : true; });
  if (!record.is_object() || record.size() != 1) throw damaged_record();
  use(record.begin().key(), record.front());
} catch (const Json::exception&) {
  throw damaged_record();
}

}  // namespace

void Store::back_up(Backup what, const std::function<void(std::string_view)>& write) const {
  std::size_t records = 0;
  const std::vector<Rules> of_challenges = lists_of_challenges(*this, *database_);
  const bool is_new_format = !of_challenges.empty() || database_->text(needs_format_2);
  std::string pending = line_of({{"bulls_export", is_new_format ? 2 : 1}});
  const auto add = [&](std::string_view kind, const Json& object) {
    pending += line_of({{std::string(kind), object}});
    ++records;
  };
  std::set<const WordList*> lists_written{nullptr};
  const auto add_list_of = [&](const Rules& rules) {
    if (lists_written.insert(rules.words).second) add("word_list", {{"words", rules.words->text}});
  };
  const auto flush = [&] { write(std::exchange(pending, {})); };
  for_each_game_row(
      database_->player().empty() ? "games" : own_games,
      what == Backup::everything ? "ORDER BY seq" : "ORDER BY finished ISNULL, started, seq",
      [&](SQLite::Statement& row) {
        const Game game = saved_game_in(row, *database_, lists_).game;
        const bool is_own = game.owner == database_->player();
        const bool has_game_file = what == Backup::beyond_game_files && game.is_over() && is_own;
        if (has_game_file && fits_game_file(game)) return;
        add_list_of(game.rules());
        Json object = object_of(row);
        for (const char* column : {"revision", "is_intact", "word_list"}) object.erase(column);
        object.erase("among");  // An export says the same by `hard` and `free_guesses`.
        if (is_own) object.erase("owner");
        // The other finished games come back with none, and this one must not seem the last played.
        if (has_game_file) object["activity"] = 0;
        if (!game.is_over()) {
          object.erase("secret");
          object["sealed"] = sealed_secret(game, game.secret);
          if (game.duel) object["rival_sealed"] = sealed_secret(game, game.duel->rival.secret);
          object.erase("rival_secret");
        }
        add("game", object);
      },
      flush);
  for (const Rules& rules : of_challenges) add_list_of(rules);
  for (const Table& table : tables()) {
    if (table.export_name.empty()) continue;
    database_->for_each_row(std::string(table.export_query), [&](SQLite::Statement& row) {
      add(table.export_name, object_of(row));
    });
  }
  pending += line_of({{"end", records}});
  flush();
}

void read_word_lists(LineReader& lines, WordLists& lists) {
  while (const std::optional<std::string_view> line = lines.next(longest_record)) {
    if (!trim(*line).starts_with(R"({"word_list")")) continue;
    located([&] { return lines.place(); },
            [&] {
              read_record(*line, [&](const std::string&, const Json& list) {
                lists.restore(list.at("words").get<std::string>());
              });
            });
  }
}

void Import::restore(LineReader& lines) {
  GameParser parser(database_, lists_);
  // The games last played here stay the last played.
  const bool keeps_activity = !database_.text("SELECT 1 FROM games WHERE activity > 0 LIMIT 1");
  Frame frame;
  const auto restore_record = [&](const std::string& kind, const Json& value) {
    if (frame.take(kind, value)) return;
    if (kind == "word_list")
      return insert_word_list(database_, lists_.restore(value.at("words").get<std::string>()));
    if (kind != "game") return restore_other(database_, kind, value, counts_);
    const Game game = parser.parse(value);
    const Merged merged =
        restore_game(adopted(game), keeps_activity ? value.at("activity").get<std::int64_t>() : 0);
    if (!counted_ids_.contains(game.id)) count(merged);
  };
  while (const std::optional<std::string_view> line = lines.next(longest_record)) {
    if (!trim(*line).empty())
      located([&] { return lines.place(); }, [&] { read_record(*line, restore_record); });
  }
  if (frame.is_open()) throw bad_input(msg("this export is cut short")).at(lines.place());
}

}  // namespace bulls
