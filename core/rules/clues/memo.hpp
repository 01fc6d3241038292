#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/rules/clues/constraints.hpp"
#include "core/support/deadline.hpp"
#include "core/support/random.hpp"

namespace bulls {

// What is known of the states of a search. It takes no more entries once it has 128 MiB. The
// standard map would take a tenth of a second to free as many.
class Memo {
 public:
  struct State {
    PackedCounts needed;
    std::uint64_t place = 0;  // Never 0.

    friend bool operator==(const State&, const State&) = default;
  };

  [[nodiscard]] std::optional<std::uint64_t> find(const State& state) const {
    const Entry& entry = entries_[slot_of(state)];
    return entry.state.place == 0 ? std::nullopt : std::optional(entry.value);
  }

  // Throws `DeadlinePassed` if the time runs out while it grows.
  void keep(const State& state, std::uint64_t value, DeadlineChecker& deadline_checker) {
    if (2 * size_ >= entries_.size()) {
      if (entries_.size() == most_entries) return;
      for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
        if (entry.state.place != 0) entries_[slot_of(entry.state)] = entry;
        deadline_checker.step();
      }
    }
    entries_[slot_of(state)] = {state, value};
    ++size_;
  }

 private:
  struct Entry {
    State state;
    std::uint64_t value = 0;
  };
  static constexpr std::size_t most_entries = 1 << 22;

  [[nodiscard]] std::size_t slot_of(const State& state) const {
    const std::size_t mask = entries_.size() - 1;
    auto slot = static_cast<std::size_t>(
                    SplitMix64::mix(state.needed.digest() + state.place * 0x9E3779B97F4A7C15)) &
                mask;
    while (entries_[slot].state.place != 0 && entries_[slot].state != state)
      slot = (slot + 1) & mask;
    return slot;
  }

  std::vector<Entry> entries_ = std::vector<Entry>(256);
  std::size_t size_ = 0;
};

}  // namespace bulls
