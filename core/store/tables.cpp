#include "core/store/tables.hpp"

#include <SQLiteCpp/Column.h>
#include <SQLiteCpp/Statement.h>
#include <array>

#include "core/game/saved_game.hpp"
#include "core/game/shared_codes.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/overloaded.hpp"

namespace bulls {
namespace {

using StoredRecord = std::span<const SqlValue>;

constexpr std::array all_tables{
    Table{"games", true, [](StoredRecord record) { return is_game_id(text_at(record, 1)); }},
    Table{"word_lists", true,
          [](StoredRecord record) {
            // The name ends in the fingerprint of the words.
            const ListName list{.fingerprint = WordList::fingerprint_of(text_at(record, 2))};
            return record.size() == 3 &&
                   text_at(record, 1).ends_with('@' + list.fingerprint_text());
          }},
    // An index of challenge codes has a row id after the code, and nothing else.
    Table{"challenges_made", false,
          [](StoredRecord record) {
            return record.size() != 2 && is_challenge_code(text_at(record, 0));
          },
          "made",
          "SELECT code, made, game, setter, nullif(owner, player()) AS owner FROM challenges_made "
          "WHERE player() ISNULL OR owner = player()"},
    Table{"results", true,
          [](StoredRecord record) {
            return holds_code(text_at(record, 1)) && is_challenge_code(text_at(record, 2));
          },
          "result", "SELECT code, challenge, label, games_before FROM results ORDER BY seq"},
    Table{
        "settings", false,
        [](StoredRecord record) {
          return record.size() == 2 && std::holds_alternative<std::string>(record[1]);
        },
        "setting",
        "SELECT iif(player() ISNULL, name, substr(name, 1, instr(name, '@') - 1)) AS name, value "
        "FROM settings WHERE player() ISNULL OR substr(name, instr(name, '@')) = '@' || player()"},
};

}  // namespace

void bind_value(SQLite::Statement& statement, int index, const SqlValue& value) {
  std::visit(Overloaded{[&](std::monostate) { statement.bind(index); },
                        [&](const auto& some) { statement.bind(index, some); }},
             value);
}

std::vector<SqlValue> values_of(SQLite::Statement& row) {
  std::vector<SqlValue> values(static_cast<std::size_t>(row.getColumnCount()));
  for (int i = 0; SqlValue & value : values) {
    const SQLite::Column column = row.getColumn(i++);
    if (!column.isNull())
      value = column.isInteger() ? SqlValue(column.getInt64()) : column.getString();
  }
  return values;
}

std::span<const Table> tables() {
  return all_tables;
}

std::string_view text_at(std::span<const SqlValue> record, std::size_t place) {
  const auto* text = place < record.size() ? std::get_if<std::string>(&record[place]) : nullptr;
  return text != nullptr ? std::string_view(*text) : std::string_view();
}

std::optional<std::int64_t> number_at(std::span<const SqlValue> record, std::size_t place) {
  const auto* number = place < record.size() ? std::get_if<std::int64_t>(&record[place]) : nullptr;
  return number != nullptr ? std::optional(*number) : std::nullopt;
}

}  // namespace bulls
