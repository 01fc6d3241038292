#include "core/solver/search/floors.hpp"

namespace bulls {

Floors::Floors(const CellFormat& format, std::size_t reach, std::size_t largest_set)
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

std::size_t Floors::capacity(std::size_t guesses) const {
  if (guesses == 0) return 0;
  std::size_t most = 1;
  for (; guesses > 1 && most < max_listed_secrets; --guesses) {
    most = std::max(parts_without_win_ * most, 1 + parts_beside_win_ * most);
  }
  return most;
}

Total Floors::of_guess(std::size_t size, const PartSizes& parts, GuessesLeft left) const {
  if (!left.allow(1)) return impossible;
  if (left.is_limited()) {
    const std::size_t room = capacity(left.count() - 1);
    for (const std::uint32_t part : parts.sizes) {
      if (part > room) return impossible;
    }
  }
  auto total = static_cast<Total>(2 * size - (parts.possible ? 1 : 0));
  for (std::size_t d = 0; d < cap_count_; ++d) {
    std::uint32_t above = 0;
    for (const std::uint32_t part : parts.sizes) above += std::max(part, caps_[d]) - caps_[d];
    total += above;
  }
  return total;
}

// Summing the parts' floors gives 3 * size - reach + the parts' excess over the later caps.
std::size_t Floors::least_reach(std::size_t size, Total limit) {
  return static_cast<std::size_t>(std::max<Total>(3 * static_cast<Total>(size) - limit + 1, 2));
}

Sieve Floors::sieve(std::size_t size, Total limit, GuessesLeft left) const {
  Sieve sieve;
  sieve.least_reach = least_reach(size, limit);
  if (left.is_limited() && left.allow(1)) sieve.largest_part = capacity(left.count() - 1);
  for (std::size_t i = 0; i < sieve.caps.size() && i + 1 < cap_count_; ++i) {
    sieve.caps[i] = static_cast<std::uint8_t>(std::min<std::size_t>(caps_[i + 1], Sieve::open));
  }
  sieve.slack = limit - 1 - 3 * static_cast<Total>(size);
  return sieve;
}

}  // namespace bulls
