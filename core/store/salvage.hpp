#pragma once

// Reads the records of an SQLite file a page at a time, trusting none of the pointers between pages
// but those within a record. SQLite itself cannot get past a lost page near the root of a table.
// The layout is that of SQLite's "Database File Format".

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
#include "core/store/tables.hpp"

namespace bulls {

struct SalvagedRecord {
  std::optional<std::int64_t> row_id;  // An index has none, nor a table without row ids.
  std::vector<SqlValue> values;
};

// `log` is the write-ahead log, or empty. A record may come twice, or be out of date.
void salvage_records(std::string_view file, std::string_view log,
                     const std::function<void(SalvagedRecord)>& visit);

}  // namespace bulls
