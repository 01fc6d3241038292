// The part of the store that writes all it holds as lines of JSON, and reads them back.

#include <SQLiteCpp/Column.h>

#include <nlohmann/json.hpp>

#include "core/game/challenge.hpp"
#include "core/game/code_kinds.hpp"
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

constexpr int backup_version = 1;
constexpr std::size_t longest_record = 1 << 20;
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

std::string sealed_secret(const Game& game) {
  SealedCode code;
  code.kind = secret_kind;
  code.salt = static_cast<std::uint32_t>(checksum(game.id) >> (64 - SealedCode::salt_bits));
  code.append(game.variant.rules.index_of(game.secret), index_bits);
  return code.to_text();
}

Error damaged_record() {
  return bad_input(msg("this line of the export is damaged"));
}

std::string unsealed_secret(const Json& game) {
  const Rules rules = parse_rules(game.at("rules").get<std::string>());
  const std::optional<SealedCode> code =
      SealedCode::from_text(game.at("sealed").get<std::string>());
  if (!code || code->kind != secret_kind) throw damaged_record();
  const std::uint64_t index = PayloadReader(code->payload).take_wide(index_bits);
  if (index >= rules.secret_count()) throw damaged_record();
  return Notation(rules).format(rules.secret_at(index));
}

// Gives an object the shape of a row, so that it is read and checked just as a stored game is.
class GameParser {
 public:
  explicit GameParser(const Database& database)
      : names_(words(game_columns, ", ")), row_(database.prepare(selection(names_))) {}

  Game parse(Json object) {
    if (object.contains("sealed")) object["secret"] = unsealed_secret(object);
    row_.reset();
    int index = 0;
    for (const std::string_view name : names_) {
      const Json& value = object[std::string(name)];
      ++index;
      if (value.is_number_integer()) {
        row_.bind(index, value.get<std::int64_t>());
      } else if (value.is_null() &&
                 (name == "daily" || name == "challenge" || name == "finished")) {
        row_.bind(index);
      } else {
        row_.bind(index, value.get<std::string>());
      }
    }
    row_.executeStep();
    std::optional<Game> game = read_game(row_);
    if (!game || game->is_over() == object["finished"].is_null()) throw damaged_record();
    return std::move(*game);
  }

 private:
  static std::string selection(std::span<const std::string_view> names) {
    std::string sql;
    for (const std::string_view name : names)
      sql += formatted("{} ? AS {}", sql.empty() ? "SELECT" : ",", name);
    return sql;
  }

  std::vector<std::string_view> names_;
  SQLite::Statement row_;
};

void restore_other(Database& database, const std::string& kind, const Json& object) {
  const auto text = [&](const char* name) { return object.at(name).get<std::string>(); };
  if (kind == "made") {
    parse_challenge(text("code"));
    database.run("INSERT OR IGNORE INTO challenges_made VALUES (?, iif(?, ?, NULL), nullif(?, ''))",
                 text("code"), object.contains("made") ? 1 : 0,
                 object.value("made", std::int64_t{0}), object.value("game", std::string()));
  } else if (kind == "result") {
    only_result_in(text("code"));
    parse_challenge(text("challenge"));
    keep_result(database, {text("code"), text("challenge"), text("label")});
  } else if (kind == "setting") {
    database.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", text("name"), text("value"));
  } else {
    throw damaged_record();
  }
}

// Follows the heading and the end of each export, which hold its records between them.
class Frame {
 public:
  // False for a record.
  bool take(const std::string& kind, const Json& value) {
    if (!records_) {
      if (kind != "bulls_export") throw damaged_record();
      if (value != backup_version)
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

std::size_t Store::back_up(const std::function<void(std::string_view)>& write) const {
  std::size_t records = 0;
  std::size_t unreadable = 0;
  std::string pending = line_of({{"bulls_export", backup_version}});
  const auto add = [&](const char* kind, const Json& object) {
    pending += line_of({{kind, object}});
    ++records;
  };
  const auto flush = [&] { write(std::exchange(pending, {})); };
  for_each_game_row(
      "ORDER BY seq",
      [&](SQLite::Statement& row) {
        const std::optional<Game> game = read_game(row);
        if (!game) {
          ++unreadable;
          return;
        }
        Json object = object_of(row);
        object.erase("revision");
        if (!game->is_over()) {
          object.erase("secret");
          object["sealed"] = sealed_secret(*game);
        }
        add("game", object);
      },
      flush);
  for (const auto& table : {std::pair("made", "SELECT code, made, game FROM challenges_made"),
                            {"result", "SELECT code, challenge, label FROM results ORDER BY seq"},
                            {"setting", "SELECT name, value FROM settings"}}) {
    database_->for_each_row(table.second,
                            [&](SQLite::Statement& row) { add(table.first, object_of(row)); });
  }
  pending += line_of({{"end", records}});
  flush();
  return unreadable;
}

void Import::restore(LineReader& lines, const std::function<void(Merged)>& count) {
  GameParser parser(database_);
  // The games last played here stay the last played.
  const bool keeps_activity = !database_.text("SELECT 1 FROM games WHERE activity > 0 LIMIT 1");
  Frame frame;
  const auto restore_record = [&](const std::string& kind, const Json& value) {
    if (frame.take(kind, value)) return;
    if (kind != "game") return restore_other(database_, kind, value);
    count(restore_game(parser.parse(value),
                       keeps_activity ? value.at("activity").get<std::int64_t>() : 0));
  };
  while (const std::optional<std::string_view> line = lines.next(longest_record)) {
    if (!trim(*line).empty())
      located([&] { return lines.place(); }, [&] { read_record(*line, restore_record); });
  }
  if (frame.is_open()) throw bad_input(msg("this export is cut short")).at(lines.place());
}

}  // namespace bulls
