#include "core/solver/search/floors.hpp"

namespace bulls {

SizeBounds::SizeBounds(const CellFormat& format, std::size_t reach, std::size_t largest_set)
    : parts_without_win_(std::min(reach, format.most_answers() - 1)),
      parts_beside_win_(std::min(reach - 2, format.most_answers() - 1)) {
  assert(reach >= 2);
  std::size_t saving = 1;
  std::size_t cap = 1;
  for (std::size_t depth = 2; cap < largest_set && cap_count_ < caps_.size(); ++depth) {
    caps_[cap_count_++] = static_cast<std::uint32_t>(cap);
    cap = std::max(parts_without_win_ * saving, depth + parts_beside_win_ * saving) - saving;
    saving += cap;
  }
}

std::size_t SizeBounds::capacity(std::size_t guesses, std::size_t size) const {
  if (guesses == 0) return 0;
  std::size_t most = 1;
  for (; guesses > 1 && most < size; --guesses) {
    most = std::max(parts_without_win_ * most, 1 + parts_beside_win_ * most);
  }
  return std::min(most, size);
}

}  // namespace bulls
