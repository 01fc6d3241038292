#include "core/store/salvage.hpp"

#include <array>
#include <tuple>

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

// The header of a page of a B-tree. Throws for any other page.
class TreePage {
 public:
  // The first page starts with the header of the file.
  TreePage(std::string_view bytes, std::uint64_t number)
      : bytes_(bytes), start_(number == 1 ? 100 : 0) {
    kind_ = Cursor(bytes_, start_).number(1);
    if (!is_kind(kind_)) throw Malformed{};
  }

  static bool is_kind(std::uint64_t byte) {
    return byte == 2 || byte == 5 || byte == 10 || byte == 13;
  }
  [[nodiscard]] bool is_leaf() const { return (kind_ & 8) != 0; }
  [[nodiscard]] bool has_row_ids() const { return (kind_ & 1) != 0; }
  [[nodiscard]] std::size_t cells() const { return Cursor(bytes_, start_ + 3).number(2); }
  [[nodiscard]] std::size_t offset_of(std::size_t cell) const {
    return Cursor(bytes_, start_ + header_size() + 2 * cell).number(2);
  }
  // There is one more than there are cells.
  [[nodiscard]] std::uint64_t child(std::size_t place) const {
    return Cursor(bytes_, place < cells() ? offset_of(place) : start_ + 8).number(4);
  }
  // Whether every cell lies between the list of cells and the end.
  [[nodiscard]] bool holds_its_cells() const {
    const std::size_t end_of_list = start_ + header_size() + 2 * cells();
    if (end_of_list > bytes_.size()) return false;
    for (std::size_t cell = 0; cell < cells(); ++cell)
      if (offset_of(cell) < end_of_list || offset_of(cell) >= bytes_.size()) return false;
    return true;
  }

 private:
  [[nodiscard]] std::size_t header_size() const { return is_leaf() ? 8 : 12; }

  std::string_view bytes_;
  std::size_t start_;
  std::uint64_t kind_;
};

// The header may be the part that is damaged, so the size is the one that gives most sound pages.
// Too small a size leaves the cells outside their page, and too large a one skips pages.
std::size_t page_size_of(std::string_view file) {
  constexpr std::size_t longest_header = 12;
  std::size_t best = 4096;
  std::size_t most_sound = 0;
  for (std::size_t size = 512; size <= 65536; size *= 2) {
    std::size_t sound = 0;
    for (std::size_t at = size; at + longest_header < file.size(); at += size) {
      if (!TreePage::is_kind(Cursor(file, at).number(1))) continue;
      const TreePage page(file.substr(at, size), 0);
      if (page.cells() > 0 && page.holds_its_cells()) ++sound;
    }
    if (sound > most_sound) std::tie(best, most_sound) = std::pair(size, sound);
  }
  return best;
}

// The rest of a record that is `length` bytes long goes to other pages.
std::uint64_t bytes_in_cell(std::uint64_t length, std::size_t page_size, bool is_row) {
  const std::uint64_t most = is_row ? page_size - 35 : (page_size - 12) * 64 / 255 - 23;
  if (length <= most) return length;
  const std::uint64_t least = (page_size - 12) * 32 / 255 - 23;
  const std::uint64_t filling_the_chain = least + (length - least) % (page_size - 4);
  return filling_the_chain <= most ? filling_the_chain : least;
}

}  // namespace

Pages::Pages(std::string_view file, std::string_view log) : size_(page_size_of(file)) {
  for (std::size_t at = 0; at < file.size(); at += size_)
    by_number_[at / size_ + 1] = file.substr(at, size_);
  add_log(log);
}

// A frame belongs to the log as long as it repeats the header's salt.
void Pages::add_log(std::string_view log) {
  constexpr std::size_t header = 32;
  constexpr std::size_t frame_header = 24;
  for (std::size_t at = header;
       at + frame_header + size_ <= log.size() && log.substr(at + 8, 8) == log.substr(16, 8);
       at += frame_header + size_) {
    by_number_[Cursor(log, at).number(4)] = log.substr(at + frame_header, size_);
  }
}

void Pages::for_each_record(std::string_view signature, const Visitor& visit) const {
  for (const auto& [number, bytes] : by_number_)
    if (!visit_cells(number, visit)) search_page(bytes, signature, visit);
}

std::optional<std::size_t> Pages::count_entries(std::uint64_t root, bool has_row_ids) const try {
  std::set<std::uint64_t> seen;
  std::size_t entries = 0;
  for (std::vector waiting{root}; !waiting.empty();) {
    const TreePage page(sound_page(waiting.back(), has_row_ids, seen), waiting.back());
    waiting.pop_back();
    if (page.is_leaf() || !has_row_ids) entries += page.cells();
    for (std::size_t place = 0; !page.is_leaf() && place <= page.cells(); ++place)
      waiting.push_back(page.child(place));
  }
  return entries;
} catch (const Malformed&) {
  return std::nullopt;
}

std::optional<std::int64_t> Pages::last_row_id(std::uint64_t root) const try {
  std::set<std::uint64_t> seen;
  for (std::uint64_t number = root;;) {
    const std::string_view bytes = sound_page(number, true, seen);
    const TreePage page(bytes, number);
    if (page.is_leaf()) {
      const auto last = page.cells() > 0 ? record_at(bytes, page.offset_of(page.cells() - 1), true)
                                         : std::nullopt;
      return last ? last->row_id : std::nullopt;
    }
    number = page.child(page.cells());
  }
} catch (const Malformed&) {
  return std::nullopt;
}

// Throws unless the page can be one more of a tree of which those in `seen` are a part.
std::string_view Pages::sound_page(std::uint64_t number, bool has_row_ids,
                                   std::set<std::uint64_t>& seen) const {
  const auto found = by_number_.find(number);
  if (found == by_number_.end() || !seen.insert(number).second) throw Malformed{};
  const TreePage page(found->second, number);
  const bool is_root = seen.size() == 1;
  if (page.has_row_ids() != has_row_ids || !page.holds_its_cells() ||
      (page.cells() == 0 && !is_root))
    throw Malformed{};
  return found->second;
}

// False unless all the cells of the page were read.
bool Pages::visit_cells(std::uint64_t number, const Visitor& visit) const try {
  const std::string_view bytes = by_number_.at(number);
  const TreePage page(bytes, number);
  // Inside an index, each record comes after the number of a page. Inside a table there is none.
  if (page.has_row_ids() && !page.is_leaf()) return true;
  bool is_whole = page.cells() > 0;
  for (std::size_t cell = 0; cell < page.cells(); ++cell) {
    std::optional<SalvagedRecord> record =
        record_at(bytes, page.offset_of(cell) + (page.is_leaf() ? 0 : 4), page.has_row_ids());
    is_whole &= record.has_value();
    if (record) visit(std::move(*record));
  }
  return is_whole;
} catch (const Malformed&) {
  return false;
}

// Three numbers stand before the types of a row: its length, its id and the length of the types.
void Pages::search_page(std::string_view bytes, std::string_view signature,
                        const Visitor& visit) const {
  constexpr std::size_t most_bytes_before = 9;
  for (std::size_t at = bytes.find(signature); at != std::string_view::npos;
       at = bytes.find(signature, at + 1)) {
    for (std::size_t before = 3; before <= std::min(at, most_bytes_before); ++before) {
      std::optional<SalvagedRecord> record = record_at(bytes, at - before, true);
      if (!record) continue;
      visit(std::move(*record));
      break;
    }
  }
}

std::optional<SalvagedRecord> Pages::record_at(std::string_view page, std::size_t offset,
                                               bool is_row) const try {
  Cursor cell(page, offset);
  const std::uint64_t length = cell.varint();
  if (length > size_ * std::uint64_t{by_number_.size()}) return std::nullopt;
  SalvagedRecord record;
  if (is_row) record.row_id = static_cast<std::int64_t>(cell.varint());
  std::string payload(cell.take(bytes_in_cell(length, size_, is_row)));
  // The rest is in a chain of pages, each of which starts with the number of the next.
  while (payload.size() < length) {
    const auto next = by_number_.find(cell.number(4));
    if (next == by_number_.end()) return std::nullopt;
    cell = Cursor(next->second);
    payload +=
        Cursor(next->second, 4).take(std::min<std::uint64_t>(size_ - 4, length - payload.size()));
  }
  record.values = values_in(payload);
  return record;
} catch (const Malformed&) {
  return std::nullopt;
}

}  // namespace bulls
