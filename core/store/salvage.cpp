#include "core/store/salvage.hpp"

#include <array>
#include <bit>
#include <map>

namespace bulls {
namespace {

struct Malformed {};

// Takes numbers, highest byte first, from the front of some bytes.
class Cursor {
 public:
  explicit Cursor(std::string_view bytes, std::uint64_t skipped = 0) : rest_(bytes) {
    take(skipped);
  }

  [[nodiscard]] std::size_t left() const { return rest_.size(); }
  std::string_view take(std::uint64_t count) {
    if (count > rest_.size()) throw Malformed{};
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::uint64_t number(std::size_t bytes) {
    std::uint64_t value = 0;
    for (const char byte : take(bytes)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }
  std::uint64_t varint() {
    std::uint64_t value = 0;
    for (int i = 0; i < 8; ++i) {
      const std::uint64_t byte = number(1);
      value = value << 7 | (byte & 0x7F);
      if (byte < 0x80) return value;
    }
    return value << 8 | number(1);
  }

 private:
  std::string_view rest_;
};

SqlValue take_value(std::uint64_t type, Cursor& body) {
  constexpr std::array<std::size_t, 7> integer_bytes{0, 1, 2, 3, 4, 6, 8};
  if (type == 0) return {};
  if (type < integer_bytes.size()) {
    const std::size_t bytes = integer_bytes[static_cast<std::size_t>(type)];
    const std::size_t unused = 64 - 8 * bytes;
    return static_cast<std::int64_t>(body.number(bytes) << unused) >> unused;
  }
  if (type == 8 || type == 9) return static_cast<std::int64_t>(type - 8);
  // The store has no fractions and no blobs.
  if (type < 13 || type % 2 == 0) throw Malformed{};
  return std::string(body.take((type - 13) / 2));
}

std::vector<SqlValue> values_in(std::string_view payload) {
  Cursor types(payload);
  Cursor body(payload, types.varint());
  const std::size_t body_bytes = body.left();
  std::vector<SqlValue> values;
  while (types.left() > body_bytes) values.push_back(take_value(types.varint(), body));
  if (body.left() != 0) throw Malformed{};
  return values;
}

class Pages {
 public:
  Pages(std::string_view file, std::string_view log, std::size_t size) : size_(size) {
    for (std::size_t at = 0; at < file.size(); at += size_)
      by_number_[at / size_ + 1] = file.substr(at, size_);
    add_log(log);
  }

  void visit_all(const std::function<void(SalvagedRecord)>& visit) const {
    for (const auto& [number, page] : by_number_) {
      try {
        // The first holds the schema.
        if (number > 1) visit_page(page, visit);
      } catch (const Malformed&) {
        continue;
      }
    }
  }

 private:
  enum class Kind : std::uint8_t { index_interior = 2, index_leaf = 10, table_leaf = 13 };

  // A frame belongs to the log as long as it repeats the header's salt.
  void add_log(std::string_view log) {
    constexpr std::size_t header = 32;
    constexpr std::size_t frame_header = 24;
    for (std::size_t at = header;
         at + frame_header + size_ <= log.size() && log.substr(at + 8, 8) == log.substr(16, 8);
         at += frame_header + size_) {
      by_number_[Cursor(log, at).number(4)] = log.substr(at + frame_header, size_);
    }
  }

  void visit_page(std::string_view page, const std::function<void(SalvagedRecord)>& visit) const {
    const auto kind = static_cast<Kind>(Cursor(page).number(1));
    if (kind != Kind::index_interior && kind != Kind::index_leaf && kind != Kind::table_leaf)
      return;
    Cursor offsets(page, kind == Kind::index_interior ? 12 : 8);
    for (std::uint64_t cells = Cursor(page, 3).number(2); cells > 0; --cells) {
      const std::uint64_t offset = offsets.number(2);
      try {
        visit(record_at(Cursor(page, offset), kind));
      } catch (const Malformed&) {
        continue;
      }
    }
  }

  [[nodiscard]] SalvagedRecord record_at(Cursor cell, Kind kind) const {
    if (kind == Kind::index_interior) cell.take(4);
    const std::uint64_t length = cell.varint();
    if (length > size_ * std::uint64_t{by_number_.size()}) throw Malformed{};
    SalvagedRecord record;
    if (kind == Kind::table_leaf) record.row_id = static_cast<std::int64_t>(cell.varint());
    std::string payload(cell.take(bytes_in_cell(length, kind)));
    // The rest is in a chain of pages, each of which starts with the number of the next.
    while (payload.size() < length) {
      const auto next = by_number_.find(cell.number(4));
      if (next == by_number_.end()) throw Malformed{};
      cell = Cursor(next->second);
      payload +=
          Cursor(next->second, 4).take(std::min<std::uint64_t>(size_ - 4, length - payload.size()));
    }
    record.values = values_in(payload);
    return record;
  }

  [[nodiscard]] std::uint64_t bytes_in_cell(std::uint64_t length, Kind kind) const {
    const std::uint64_t most = kind == Kind::table_leaf ? size_ - 35 : (size_ - 12) * 64 / 255 - 23;
    if (length <= most) return length;
    const std::uint64_t least = (size_ - 12) * 32 / 255 - 23;
    const std::uint64_t filling_the_chain = least + (length - least) % (size_ - 4);
    return filling_the_chain <= most ? filling_the_chain : least;
  }

  std::size_t size_;
  std::map<std::uint64_t, std::string_view> by_number_;
};

std::size_t page_size_of(std::string_view file) {
  constexpr std::size_t usual = 4096;
  if (!file.starts_with("SQLite format 3") || file.size() < 18) return usual;
  const auto stated = static_cast<std::size_t>(Cursor(file, 16).number(2));
  return stated >= 512 && std::has_single_bit(stated) ? stated : usual;
}

}  // namespace

void salvage_records(std::string_view file, std::string_view log,
                     const std::function<void(SalvagedRecord)>& visit) {
  Pages(file, log, page_size_of(file)).visit_all(visit);
}

}  // namespace bulls
