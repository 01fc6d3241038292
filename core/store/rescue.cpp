// The part of the store that reads a damaged file, and replaces it.

#include <SQLiteCpp/Column.h>
#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <iterator>

#include "core/game/code_kinds.hpp"
#include "core/store/database.hpp"
#include "core/store/game_row.hpp"
#include "core/store/salvage.hpp"
#include "core/store/store.hpp"
#include "core/support/format.hpp"
#include "core/support/overloaded.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

namespace fs = std::filesystem;

std::string contents_of(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  return {std::istreambuf_iterator<char>(stream), {}};
}

// Tells by its shape which table a record is of, and puts it there.
class Sorter {
 public:
  explicit Sorter(Database& database) : database_(database) {
    database.for_each_row(
        "SELECT name FROM pragma_table_info('games')",
        [&](SQLite::Statement& row) { game_columns_.push_back(row.getColumn(0).getString()); });
  }

  void add(SalvagedRecord record) {
    constexpr std::size_t columns_without_default = 18;
    Values& values = record.values;
    const std::size_t count = values.size();
    if (record.row_id && count > 0) values[0] = *record.row_id;
    if (record.row_id && count >= columns_without_default && count <= game_columns_.size()) {
      add_game(*record.row_id, values);
    } else if (record.row_id) {
      if (count == 4 && holds_code(text_at(values, 1))) insert("results", values);
    } else if (count == 2 && is_game_id(text_at(values, 0))) {
      if (const auto* seq = std::get_if<std::int64_t>(&values[1])) count_game(*seq);
    } else if (count == 2 && !text_at(values, 1).empty()) {
      insert("settings", values);
    } else if ((count == 1 || count == 3) && holds_code(text_at(values, 0))) {
      values.resize(3);
      insert("challenges_made", values);
    }
  }

  // Games are numbered without a gap, and never deleted.
  [[nodiscard]] std::size_t games_ever_stored() const {
    return static_cast<std::size_t>(last_seq_);
  }

 private:
  using Values = std::vector<SalvagedRecord::Value>;

  static std::string_view text_at(const Values& values, std::size_t place) {
    const auto* text = std::get_if<std::string>(&values[place]);
    return text != nullptr ? std::string_view(*text) : std::string_view();
  }

  void count_game(std::int64_t seq) {
    constexpr std::int64_t most_credible = 1 << 26;
    if (seq < most_credible) last_seq_ = std::max(last_seq_, seq);
  }

  // A row has only the columns of the version that last wrote it.
  void add_game(std::int64_t seq, const Values& values) {
    if (!is_game_id(text_at(values, 1))) return;
    count_game(seq);
    if (const auto* revision = std::get_if<std::int64_t>(&values[2]))
      database_.run("DELETE FROM games WHERE seq = ? AND revision < ?", seq, *revision);
    std::string names = game_columns_[0];
    for (std::size_t i = 1; i < values.size(); ++i) names += ", " + game_columns_[i];
    insert(formatted("games ({})", names), values);
  }

  void insert(const std::string& table, const Values& values) {
    std::string places = "?";
    for (std::size_t i = 1; i < values.size(); ++i) places += ", ?";
    SQLite::Statement statement =
        database_.prepare(formatted("INSERT OR IGNORE INTO {} VALUES ({})", table, places));
    int index = 0;
    for (const SalvagedRecord::Value& value : values) {
      std::visit(Overloaded{[&](std::monostate) { statement.bind(++index); },
                            [&](const auto& some) { statement.bind(++index, some); }},
                 value);
    }
    statement.exec();
  }

  Database& database_;
  std::vector<std::string> game_columns_;
  std::int64_t last_seq_ = 0;
};

// Returns how many are left.
std::size_t drop_unreadable_games(Database& database) {
  std::vector<std::int64_t> unreadable;
  std::size_t readable = 0;
  database.for_each_row("SELECT * FROM games", [&](SQLite::Statement& row) {
    if (read_game(row)) {
      ++readable;
    } else {
      unreadable.push_back(row.getColumn("seq").getInt64());
    }
  });
  for (const std::int64_t seq : unreadable) database.run("DELETE FROM games WHERE seq = ?", seq);
  return readable;
}

fs::path unused_name_beside(const fs::path& file) {
  fs::path name = file.string() + ".damaged";
  for (int number = 2; fs::exists(name); ++number)
    name = formatted("{}.damaged-{}", file.string(), number);
  return name;
}

// At every moment `file` is one of the two, whole, where the file system has hard links.
void swap_in(const fs::path& rebuilt, const fs::path& file, const fs::path& aside) {
  std::error_code has_no_links;
  fs::permissions(rebuilt, fs::status(file).permissions() | fs::perms::owner_write, has_no_links);
  fs::create_hard_link(file, aside, has_no_links);
  if (has_no_links) fs::rename(file, aside);
  // Left in place, these would be applied to the new file.
  for (const char* suffix : {"-journal", "-wal", "-shm"}) {
    if (fs::exists(file.string() + suffix))
      fs::rename(file.string() + suffix, aside.string() + suffix);
  }
  fs::rename(rebuilt, file);
  // Games will be added to the new file, so a power cut must not bring back the old.
  const int folder = open(file.parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

Store::Rescue Store::salvage(const fs::path& folder) {
  const fs::path file = file_in(folder);
  auto database = std::make_unique<Database>(file);
  Sorter sorter(*database);
  std::size_t readable = 0;
  database->in_transaction([&] {
    salvage_records(contents_of(file), contents_of(file.string() + "-wal"),
                    [&](SalvagedRecord record) { sorter.add(std::move(record)); });
    readable = drop_unreadable_games(*database);
  });
  const std::size_t stored = std::max(sorter.games_ever_stored(), readable);
  return {std::unique_ptr<Store>(new Store(std::move(database))), true,
          stored > 0 ? std::optional(stored - readable) : std::nullopt};
}

Store::Rescue Store::rescue(const fs::path& folder) try {
  auto store = std::make_unique<Store>(folder, Access::read);
  store->database_->require_intact();
  return {std::move(store)};
} catch (const Damage&) {
  return salvage(folder);
}

Store::Repair Store::repair(const fs::path& folder) {
  Repair repair;
  const auto count = [&](const Game&) { ++repair.games; };
  Rescue found = rescue(folder);
  if (!found.is_damaged) {
    if (found.store->for_each_readable_game(count) == 0) return repair;
    found.store.reset();
    found = salvage(folder);
    repair.games = 0;
  }
  found.store->for_each_readable_game(count);
  repair.lost = found.lost;

  const Database& database = *found.store->database_;
  const fs::path file = file_in(folder);
  const fs::path rebuilt = formatted("{}.new-{}", file.string(), getpid());
  std::error_code ignored;
  try {
    database.copy_to(rebuilt);
    repair.moved_to = unused_name_beside(file);
    swap_in(rebuilt, file, *repair.moved_to);
  } catch (const fs::filesystem_error& failure) {
    fs::remove(rebuilt, ignored);
    throw database.fault(printable(failure.code().message()));
  } catch (const Error&) {
    fs::remove(rebuilt, ignored);
    throw;
  }
  return repair;
}

}  // namespace bulls
