#pragma once

#include <bit>

#include "core/solver/search/multiset_survey.hpp"

namespace bulls {

// The parts into which one guess splits the set of a multiset table, with a lower bound for each.
// They are only bit sets and sizes, since few guesses survive to have their parts searched. It
// lives in the thread's workspace, so nothing else may use that meanwhile.
template <std::size_t Length>
class MultisetSplit {
 public:
  // No guess of a column has more reach in the set than `ceilings`. The parts have `left` guesses.
  MultisetSplit(Engine& engine, const MultisetTable& table, const std::uint8_t* ceilings,
                Code guess, const ClassCeilings& classes, GuessesLeft left)
      : engine_(engine),
        table_(table),
        ceilings_(ceilings),
        classes_(classes),
        left_(left),
        lower_bound_of_(engine.costs, left),
        space_(MultisetWorkspace::prepared_for(table)) {
    engine.multiset_kernels().split(table, guess, space_.bit_sets(), sizes_.data());
  }

  // The sum of the parts' bounds. It scans them until that reaches `limit`, or no scan is left.
  Total raise_bounds(Total limit) {
    Total sum = bound_by_size();
    while (sum < limit) {
      std::uint64_t next = least_key<parts>(keys_.data());
      if (next == no_step) break;
      // The step after this one is chosen before this one is taken, so the processor can start on
      // it early.
      do {
        const std::size_t part = next % 32;
        keys_[part] = no_step;
        next = least_key<parts>(keys_.data());
        sum += take_step(part);
      } while (sum < limit && next != no_step);
    }
    return sum;
  }

  // Calls `visit(rows, scan, lower_bound)` for each part whose bound is not exact.
  template <typename Visit>
  void for_each_open_part(Visit visit) {
    for (std::size_t part = 0; part < parts; ++part) {
      if (engine_.costs.is_trivial(sizes_[part], left_)) continue;
      const MultisetScan& scan = scan_of(part);
      if (scan.next == Step::done && engine_.costs.is_bound_met(scan.size, scan.ceiling, left_))
        continue;
      engine_.multiset_kernels().list_rows(table_, scan, space_.spare());
      visit(std::span(space_.spare(), scan.size), scan, lower_bound_of_(scan.size, scan.ceiling));
    }
  }

 private:
  using Step = MultisetScan::Step;
  static constexpr std::size_t parts = most_reach_in(Length + 1) - 2;
  static constexpr auto common_of_part = [] {
    std::array<std::size_t, parts> common{};
    for (std::size_t part = 1; part < parts; ++part)
      common[part] = common[part - 1] + (part == most_reach_in(common[part - 1] + 1) ? 1 : 0);
    return common;
  }();

  // A key has the work that a part's next step is expected to take for each unit of gain, and in
  // its low bits the part, so that the best step is found without a branch.
  static constexpr std::uint64_t no_step = 0xFFFFFFFF;
  static std::uint64_t key_of(float work, std::size_t part, bool has_step) {
    return (std::bit_cast<std::uint32_t>(work) & ~31U) | part |
           (static_cast<std::uint32_t>(has_step) - 1);
  }
  // It goes by halves, so that few comparisons have to wait for another.
  template <std::size_t Count>
  [[gnu::always_inline]] static std::uint64_t least_key(const std::uint64_t* keys) {
    if constexpr (Count == 1) {
      return keys[0];
    } else {
      return std::min(least_key<Count / 2>(keys), least_key<Count - Count / 2>(keys + Count / 2));
    }
  }

  [[nodiscard]] std::uint32_t first_ceiling(std::size_t part) const {
    return std::min<std::uint32_t>(classes_.reach[common_of_part[part]], sizes_[part] + 1);
  }

  Total bound_by_size() {
    constexpr std::size_t smallest = 3;
    const std::size_t end =
        std::clamp(engine_.thresholds.smallest_partly_scanned, smallest, ScanYields::sizes);
    const std::size_t scanned_sizes =
        engine_.costs.is_trivial(smallest, left_) ? 0 : end - smallest;
    Total sum = 0;
#pragma GCC unroll 26
    for (std::size_t part = 0; part < parts; ++part) {
      const std::size_t size = sizes_[part];
      const std::size_t ceiling = first_ceiling(part);
      sum += lower_bound_of_(size, ceiling);
      const float rows =
          engine_.scan_yields.rows_per_gain(ScanYields::kind_of(Step::bound_own, size, ceiling));
      keys_[part] = key_of(rows, part, size - smallest < scanned_sizes);
    }
    return sum;
  }

  MultisetScan& scan_of(std::size_t part) {
    MultisetScan& scan = scans_[part];
    if ((started_ >> part & 1) != 0) return scan;
    started_ |= 1U << part;
    const std::size_t common = common_of_part[part];
    const std::size_t bulls = part - most_reach_in(common);
    scan.size = sizes_[part];
    scan.ceiling = first_ceiling(part);
    scan.bit_sets = {space_.bit_sets() + common * table_.stride,
                     space_.bit_sets() + (Length + 1 + bulls) * table_.stride};
    scan.own_ceilings = classes_.by_own_column != nullptr
                            ? classes_.by_own_column + common * table_.own_width
                            : ceilings_;
    scan.other_ceilings = ceilings_;
    space_.start(scan);
    return scan;
  }

  // Returns by how much it raised the part's bound.
  Total take_step(std::size_t part) {
    ScanYields& yields = engine_.scan_yields;
    MultisetScan& scan = scan_of(part);
    const std::size_t kind = ScanYields::kind_of(scan.next, scan.size, scan.ceiling);
    const Total before = lower_bound_of_(scan.size, scan.ceiling);
    engine_.multiset_kernels().advance(table_, scan, space_.spare());
    const Total gain = lower_bound_of_(scan.size, scan.ceiling) - before;
    yields.note(kind, gain);
    const float rows =
        yields.rows_per_gain(ScanYields::kind_of(scan.next, scan.size, scan.ceiling));
    const bool is_cheap = scan.at_ceiling <= engine_.thresholds.most_multisets_read;
    keys_[part] = key_of(rows * work_of_next_step(scan), part, scan.next != Step::done && is_cheap);
    return gain;
  }

  // As a multiple of that of a first step. The figures are roughly the times of a row, in quarters
  // of that of one vector of columns.
  [[nodiscard]] float work_of_next_step(const MultisetScan& scan) const {
    const std::size_t work = scan.next == Step::bound_others
                                 ? 16 + (table_.width - table_.own_width) / 16
                                 : 2 + 6 * std::size_t{scan.at_ceiling};
    const std::size_t first = 8 + table_.own_width / 16;
    return static_cast<float>(static_cast<int>(work)) / static_cast<float>(static_cast<int>(first));
  }

  Engine& engine_;
  const MultisetTable& table_;
  const std::uint8_t* ceilings_;
  const ClassCeilings& classes_;
  GuessesLeft left_;
  Costs::LowerBounds lower_bound_of_;
  MultisetWorkspace& space_;
  std::uint32_t started_ = 0;  // A bit for each part whose scan has been set up.
  std::array<std::uint32_t, parts> sizes_;
  std::array<std::uint64_t, parts> keys_;
  std::array<MultisetScan, parts> scans_;
};

}  // namespace bulls
