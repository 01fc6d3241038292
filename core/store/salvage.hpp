#pragma once

// Reads the records of an SQLite file a page at a time, needing none of the pointers between pages
// but those within a record. SQLite itself cannot get past a lost page near the root of a table.
// The layout is that of SQLite's "Database File Format".

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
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

class Pages {
 public:
  // `log` is the write-ahead log, or empty. Both must outlive this.
  Pages(std::string_view file, std::string_view log);

  using Visitor = std::function<void(SalvagedRecord)>;
  // A record may come twice, or be out of date. Where a page has lost the list of its cells, the
  // rows are sought whose first column types are `signature`.
  void for_each_record(std::string_view signature, const Visitor& visit) const;

  // These follow the pointers down from the root page of a B-tree, and give nothing if a page on
  // their way is missing or malformed.
  [[nodiscard]] std::optional<std::size_t> count_entries(std::uint64_t root,
                                                         bool has_row_ids) const;
  [[nodiscard]] std::optional<std::int64_t> last_row_id(std::uint64_t root) const;

 private:
  [[nodiscard]] std::string_view sound_page(std::uint64_t number, bool has_row_ids,
                                            std::set<std::uint64_t>& seen) const;
  void add_log(std::string_view log);
  [[nodiscard]] bool visit_cells(std::uint64_t number, const Visitor& visit) const;
  void search_page(std::string_view bytes, std::string_view signature, const Visitor& visit) const;
  [[nodiscard]] std::optional<SalvagedRecord> record_at(std::string_view page, std::size_t offset,
                                                        bool is_row) const;

  std::size_t size_;
  std::map<std::uint64_t, std::string_view> by_number_;
};

}  // namespace bulls
