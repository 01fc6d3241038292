#pragma once

// The tables that hold what a user would miss, each described once for the backup and the rescue.
// schema.hpp has their columns.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace SQLite {
class Statement;
}

namespace bulls {

using SqlValue = std::variant<std::monostate, std::int64_t, std::string>;
void bind_value(SQLite::Statement& statement, int index, const SqlValue& value);
std::vector<SqlValue> values_of(SQLite::Statement& row);

struct Table {
  std::string_view name;
  bool has_row_ids;
  // Whether a record found on a page of a damaged file is a sound row of this table. A page does
  // not say whose it is, and a row has only the columns of the version that wrote it.
  bool (*recognises)(std::span<const SqlValue> record);
  // The name of its records in a full export, and the query for them. The default player's export
  // has everyone's, and any other has that player's alone, with no owner. Empty if the export
  // treats it in a way of its own, or leaves it out.
  std::string_view export_name = {};
  std::string_view export_query = {};
};
std::span<const Table> tables();

// Empty unless the record has a value of that type at that place.
std::string_view text_at(std::span<const SqlValue> record, std::size_t place);
std::optional<std::int64_t> number_at(std::span<const SqlValue> record, std::size_t place);

}  // namespace bulls
