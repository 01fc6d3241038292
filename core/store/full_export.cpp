#include "core/store/full_export.hpp"

#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr int newest_export = 4;
constexpr std::size_t longest_record = 64 << 20;  // Enough for the longest word list.

std::string line_of(const std::string& kind, const Json& value) {
  return Json{{kind, value}}.dump() + '\n';
}

// The checksum covers the values and not their text, so it survives a tool that writes JSON in its
// own way. The order of the games, which `activity` also tells, may differ between two stores that
// hold the same games, so that field is left out.
std::uint64_t checksum_with(std::uint64_t earlier, const std::string& kind, const Json& fields) {
  std::uint64_t sum = 0;
  for (const auto& [name, value] : fields.items()) {
    if (name == "checksum" || name == "activity" || value.is_null()) continue;
    const std::uint64_t start = checksum(name);
    sum += value.is_string() ? checksum(value.get_ref<const std::string&>(), start)
                             : SplitMix64(start ^ value.get<std::uint64_t>()).next();
  }
  return earlier + checksum(kind, sum);
}

std::string hexadecimal(std::uint64_t number) {
  return formatted("{:016x}", number);
}

// Checks the records of each export against its first line, its checksum and its last line.
class ExportChecker {
 public:
  void take(const std::string& kind, const Json& value, const RecordVisitor& visit) {
    if (!is_open_) return open(kind, value);
    if (kind == "end") return close(value);
    if (kind == "bulls_export") throw cut_short();
    if (kind != "backup") visit(kind, value);
    ++records_;
    checksum_ = checksum_with(checksum_, kind, value);
    if (kind == "backup") is_changed_ = value.at("checksum") != hexadecimal(checksum_);
  }

  [[nodiscard]] bool is_open() const { return is_open_; }
  static Error cut_short() { return bad_input(msg("this export is cut short")); }

 private:
  void open(const std::string& kind, const Json& version) {
    if (kind != "bulls_export" || !version.is_number_integer() || version < 1)
      throw damaged_record();
    if (version > newest_export)
      throw bad_input(msg("this export was written by a newer version of bulls"));
    is_open_ = true;
  }

  void close(const Json& count) {
    if (count != records_)
      throw bad_input(msg("lines have been taken out of this export, or put in"));
    if (is_changed_)
      throw bad_input(
          msg("this export has been changed since it was written; import another copy, "
              "or take out its last line but one and lower the number in the last"));
    *this = {};
  }

  bool is_open_ = false;
  bool is_changed_ = false;
  std::size_t records_ = 0;
  std::uint64_t checksum_ = 0;
};

// Calls `visit` with the one key of the line's object, and its value.
void read_record(std::string_view line, const RecordVisitor& visit) try {
  // No record is nested further than its own object.
  const Json record = Json::parse(
      line, [](int depth, auto, auto&) { return depth > 2 ? throw damaged_record() : true; });
  if (!record.is_object() || record.size() != 1) throw damaged_record();
  visit(record.begin().key(), record.front());
} catch (const Json::exception&) {
  throw damaged_record();
}

}  // namespace

ExportWriter::ExportWriter() : lines_(line_of("bulls_export", newest_export)) {}

void ExportWriter::add(const std::string& kind, const Json& fields) {
  lines_ += line_of(kind, fields);
  ++records_;
  checksum_ = checksum_with(checksum_, kind, fields);
}

void ExportWriter::finish(bool has_all_players) {
  Json summary{{"players", has_all_players ? "all" : "one"}};
  summary["checksum"] = hexadecimal(checksum_with(checksum_, "backup", summary));
  add("backup", summary);
  lines_ += line_of("end", records_);
}

void read_export(LineReader& lines, const RecordVisitor& visit) {
  ExportChecker checker;
  skim_export(
      lines, [](std::string_view line) { return !line.empty(); },
      [&](const std::string& kind, const Json& value) { checker.take(kind, value, visit); });
  if (checker.is_open()) throw ExportChecker::cut_short().at(lines.place());
}

void skim_export(LineReader& lines, const std::function<bool(std::string_view)>& is_wanted,
                 const RecordVisitor& visit) {
  while (const std::optional<std::string_view> line = lines.next(longest_record)) {
    if (is_wanted(trim(*line)))
      located([&] { return lines.place(); }, [&] { read_record(*line, visit); });
  }
}

Error damaged_record() {
  return bad_input(msg("this line of the export is damaged"));
}

}  // namespace bulls
