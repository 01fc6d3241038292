#pragma once

#include <bit>
#include <cstring>
#include <string>

#include "core/check/codes.hpp"

namespace bulls::check {

// Answers are numbered by their matches, which are bulls plus cows, and then by their bulls.
constexpr std::size_t answer_of(std::size_t matches, std::size_t bulls) {
  return matches * (matches + 1) / 2 + bulls;
}

// A win is no part, and one cow beside nothing but bulls is impossible.
constexpr int most_parts(std::size_t length) {
  return static_cast<int>(answer_of(length, length)) - 1;
}

// A set with at most this reach has a total of at least the sum of its excess over each step.
constexpr std::array<int, 5> steps(std::size_t length, int reach) {
  const int parts = std::min(reach, most_parts(length));
  const int by_third = 1 + parts + parts * parts;
  return {0, 1, reach - 1, by_third, 1 + parts * by_third};
}

// A set, and what is proved of it.
struct Part {
  Part(const Codes& codes, Set secrets, int most_reach) : set(secrets), reach(most_reach) {
    for (const int step : steps(codes.length, reach)) lower += std::max(size() - step, 0);
  }
  [[nodiscard]] int size() const { return static_cast<int>(set.size()); }

  Set set;
  int reach;                 // The true reach, or more.
  bool exact = size() <= 2;  // Whether some strategy has the total `lower`.
  Total lower = 0;           // The least total, or less.
};

struct Candidate {
  Id guess;
  Total bound;
  Total crowding;  // The lower, the likelier that the guess is a good one.
};
enum class Keep { all, best };
inline constexpr std::size_t most_in_byte = 255;

// The loops over the secrets of a set, with a guess or a multiset in each lane of `Bytes`. `Width`
// is the length or more. All is inlined, so that it takes on the caller's vector instructions.
template <std::size_t Width, typename Bytes>
struct Kernels {
  static constexpr std::size_t lanes = sizeof(Bytes);
  static constexpr std::size_t answers = answer_of(Width, Width) + 1;
  using ByteArray = std::array<std::uint8_t, lanes>;
  using Ints = std::array<int, lanes>;
  const Codes& codes;
  const Part& whole;
  const Deadline& deadline;

  [[nodiscard, gnu::always_inline]] std::size_t matches(Id guess, Id secret) const {
    return (codes.all[guess].copies & codes.all[secret].copies).count();
  }

  // The symbols at each position, for the arrangements from `start` on.
  [[gnu::always_inline]] static auto load(const Multiset& multiset, std::size_t start) {
    std::array<Bytes, Width> guesses;
    for (std::size_t i = 0; i < Width; ++i)
      std::memcpy(&guesses[i], &multiset.blocks[start / row_size][i][start % row_size], lanes);
    return guesses;
  }

  // The size of each class of the secrets, for the multisets from `m` on.
  [[nodiscard, gnu::always_inline]] auto class_sizes(Set secrets, std::size_t m) const {
    std::array<Bytes, Width + 1> sizes{};
    for (std::size_t j = 0; j < secrets.size();) {
      const Multiset& own = codes.multisets[codes.all[secrets[j]].multiset];
      std::uint8_t run = 0;
      for (; j < secrets.size() && secrets[j] < own.first + own.count; ++j) ++run;
      Bytes common{};
      for (std::size_t i = 0; i < Width; ++i) {
        Bytes row;
        std::memcpy(&row, &codes.has_bit[m / row_size][own.bits[i]][m % row_size], lanes);
        common += row;
      }
      for (std::uint8_t k = 0; k <= Width; ++k) sizes[k] = common == k ? sizes[k] + run : sizes[k];
    }
    return sizes;
  }

  // The highest score of an arrangement of the multiset.
  [[nodiscard, gnu::always_inline]] int best_score(const Multiset& multiset) const {
    std::uint8_t best = 0;
    for (std::size_t start = 0; start < multiset.count; start += lanes) {
      const auto guesses = load(multiset, start);
      std::array<Bytes, Width + 1> seen{};  // By class, a bit for each number of bulls that occurs.
      for (const Id secret : whole.set) {
        Bytes bit = Bytes{} + 1;
        for (std::size_t i = 0; i < Width; ++i)
          bit = guesses[i] == codes.all[secret].pegs[i] ? bit + bit : bit;
        seen[matches(multiset.first, secret)] |= bit;
      }
      Bytes scores = seen[codes.length] >> codes.length;  // A win is counted again below.
      for (const Bytes& bits : seen)  // A shift by 8 or more is undefined for a byte.
        for (std::size_t b = 0; b <= (Width < 8 ? Width : 7); ++b) scores += (bits >> b) & 1;
      for (const auto score : std::bit_cast<ByteArray>(scores)) best = std::max(best, score);
    }
    return best;
  }

  // The reach, which must be at most `ceiling`, or `floor` if that is higher. To fit in bytes, the
  // set must have under 256 secrets and the length must be under 8.
  [[nodiscard, gnu::always_inline]] int reach(int floor, std::uint8_t ceiling) const {
    std::string caps(codes.has_bit.size() * row_size, 0);  // A string has a fast `find`.
    for (std::size_t first = 0; first < codes.multisets.size(); first += lanes) {
      const auto sizes = class_sizes(whole.set, first);
      const Bytes top = sizes[codes.length];  // A win adds 1 if this is from 1 to the length.
      Bytes cap = top - 1 < static_cast<std::uint8_t>(codes.length) ? Bytes{} + 1 : Bytes{};
      for (std::uint8_t k = 0; k <= Width; ++k) cap += sizes[k] <= k ? sizes[k] : Bytes{} + k + 1;
      cap = cap < ceiling ? cap : Bytes{} + ceiling;
      std::memcpy(&caps[first], &cap, lanes);
    }
    caps.resize(codes.multisets.size());
    int best = floor;
    for (auto cap = static_cast<char>(ceiling); cap > best; --cap) {
      for (auto m = caps.find(cap); m < caps.size() && cap > best; m = caps.find(cap, m + 1))
        best = std::max(best, best_score(codes.multisets[m]));
    }
    return best;
  }

  // How many of the secrets give each answer, for the arrangements from `start` on.
  [[nodiscard, gnu::always_inline]] auto part_sizes(Set secrets, std::size_t m, Id start) const {
    const auto guesses = load(codes.multisets[m], start);
    std::array<Bytes, answers> sizes{};
    for (const Id secret : secrets) {
      Bytes bulls{};
      for (std::size_t i = 0; i < Width; ++i)
        bulls = guesses[i] == codes.all[secret].pegs[i] ? bulls + 1 : bulls;
      Bytes* counts = &sizes[answer_of(matches(codes.multisets[m].first, secret), 0)];
      for (std::uint8_t b = 0; b <= Width; ++b) counts[b] = bulls == b ? counts[b] + 1 : counts[b];
    }
    return sizes;
  }

  // Adds up what `count` finds in slices of the set, which are so short that bytes can count them.
  template <std::size_t Rows>
  [[nodiscard, gnu::always_inline]] auto in_slices(auto count, const auto&... rest) const {
    std::array<Ints, Rows> sums{};
    for (std::size_t j = 0; j < whole.set.size(); j += most_in_byte) {
      if (j > 0) deadline.check();
      const Set slice = whole.set.subspan(j, std::min(most_in_byte, whole.set.size() - j));
      const auto more = std::bit_cast<std::array<ByteArray, Rows>>((this->*count)(slice, rest...));
      for (std::size_t row = 0; row < Rows; ++row) {
        for (std::size_t lane = 0; lane < lanes; ++lane) sums[row][lane] += more[row][lane];
      }
    }
    return sums;
  }

  [[gnu::always_inline]] static void add_excess(Ints& sums, const Ints& sizes, int room) {
    for (std::size_t lane = 0; lane < lanes; ++lane) sums[lane] += std::max(sizes[lane] - room, 0);
  }

  // For each multiset from `first` on, a bound that holds for all its arrangements.
  [[nodiscard, gnu::always_inline]] Ints multiset_bounds(std::size_t first) const {
    const auto sizes = in_slices<Width + 1>(&Kernels::class_sizes, first);
    Ints bounds;
    bounds.fill(whole.size());
    for (const int step : steps(codes.length, whole.reach)) {
      int room = 0;
      for (std::size_t k = 0; k < codes.length; ++k) add_excess(bounds, sizes[k], room += step);
      add_excess(bounds, sizes[codes.length], room - step + 1);
    }
    return bounds;
  }

  // The guesses whose bound is under `limit`. With `Keep::best`, each must beat the one before.
  [[nodiscard, gnu::always_inline]] std::vector<Candidate> scan(Total limit, Keep keep) const {
    const std::size_t win = answer_of(codes.length, codes.length);
    std::vector<Candidate> found;
    Ints floors{};
    for (std::size_t m = 0; m < codes.multisets.size(); ++m) {
      if (m % lanes == 0) floors = multiset_bounds(m);
      const Multiset& multiset = codes.multisets[m];
      for (Id start = 0; start < multiset.count && floors[m % lanes] < limit; start += lanes) {
        const auto sizes = in_slices<answers>(&Kernels::part_sizes, m, start);
        Ints bounds;
        bounds.fill(whole.size());
        for (const int step : steps(codes.length, whole.reach)) {
          for (std::size_t answer = 0; answer < win && step < whole.size(); ++answer)
            add_excess(bounds, sizes[answer], step);
        }
        for (Id lane = 0; lane < lanes && start + lane < multiset.count; ++lane) {
          if (bounds[lane] >= limit) continue;
          if (keep == Keep::best) limit = bounds[lane];
          found.push_back({multiset.first + start + lane, bounds[lane], 0});
          for (const Ints& size : sizes) found.back().crowding += Total{size[lane]} * size[lane];
        }
      }
    }
    return found;
  }

  // The parts of a guess, smallest first. They point into `storage`.
  [[nodiscard, gnu::always_inline]] auto split(Id guess, std::vector<Id>& storage) const {
    const Set set = whole.set;
    Pegs pegs = codes.all[guess].pegs;
    std::fill(pegs.begin() + codes.length, pegs.end(), most_symbols);
    std::vector<std::uint16_t> given(set.size());
    std::array<Id, answers>
        next{};  // First the size of each part, then where its next secret goes.
    for (std::size_t j = 0; j < set.size(); ++j) {
      const Pegs& secret = codes.all[set[j]].pegs;
      std::size_t bulls = 0;
      for (std::size_t i = 0; i < Width; ++i) bulls += secret[i] == pegs[i] ? 1U : 0U;
      given[j] = static_cast<std::uint16_t>(answer_of(matches(guess, set[j]), bulls));
      ++next[given[j]];
    }
    storage.resize(set.size());
    std::vector<Part> parts;
    parts.reserve(answers);
    for (Id answer = 0, start = 0; answer < answers; ++answer) {
      if (next[answer] > 0 && answer != answer_of(codes.length, codes.length))
        parts.emplace_back(codes, Set(&storage[start], next[answer]), whole.reach);
      start += std::exchange(next[answer], start);
    }
    for (std::size_t j = 0; j < set.size(); ++j) storage[next[given[j]]++] = set[j];
    std::ranges::sort(parts, [](const Part& a, const Part& b) { return a.size() < b.size(); });
    return parts;
  }
};

using Bytes16 [[gnu::vector_size(16)]] = std::uint8_t;
#ifdef __x86_64__
using Bytes32 [[gnu::vector_size(32)]] = std::uint8_t;
using Bytes64 [[gnu::vector_size(64)]] = std::uint8_t;
template <std::size_t Width>
[[gnu::target("avx512bw,popcnt"), gnu::flatten]] auto with_avx512(auto work, const auto&... input) {
  return work(Kernels<Width, Bytes64>{input...});
}
template <std::size_t Width>
[[gnu::target("avx2,popcnt"), gnu::flatten]] auto with_avx2(auto work, const auto&... input) {
  return work(Kernels<Width, Bytes32>{input...});
}
#endif

// Calls `work` with kernels that are compiled for the widest vectors of this processor.
template <std::size_t Width>
auto with_vectors(auto work, const auto&... input) {
#ifdef __x86_64__
  constexpr bool is_fast = __GNUC__ < 13;  // GCC 16 would compare the 64 bytes one by one.
  if (is_fast && __builtin_cpu_supports("avx512bw")) return with_avx512<Width>(work, input...);
  if (__builtin_cpu_supports("avx2")) return with_avx2<Width>(work, input...);
#endif
  return work(Kernels<Width, Bytes16>{input...});
}

}  // namespace bulls::check
