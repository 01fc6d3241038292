#pragma once

// The lines of a full export: one record each, between a first and a last line by which a reader
// can tell that none is missing. backup.cpp says what the records hold.

#include <functional>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/support/line_reader.hpp"

namespace bulls {

using Json = nlohmann::ordered_json;
using RecordVisitor = std::function<void(const std::string& kind, const Json& fields)>;

// Collects the lines of an export until `take_lines` is called.
class ExportWriter {
 public:
  ExportWriter();

  void add(const std::string& kind, const Json& fields);
  void finish(bool has_all_players);
  std::string take_lines() { return std::exchange(lines_, {}); }

 private:
  std::string lines_;
  std::size_t records_ = 0;
  std::uint64_t checksum_ = 0;
};

// Visits the records of each export in `lines`, and throws at the first fault.
void read_export(LineReader& lines, const RecordVisitor& visit);

// Visits the record of each line that `is_wanted`, with no check that the export is whole.
void skim_export(LineReader& lines, const std::function<bool(std::string_view)>& is_wanted,
                 const RecordVisitor& visit);

Error damaged_record();

}  // namespace bulls
