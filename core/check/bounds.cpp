#include "core/check/bounds.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bulls::check {
namespace {

// The most parts into which bulls can split the class with so many matches.
int most_parts(const Codes& codes, std::size_t matches) {
  return static_cast<int>(matches < codes.length ? matches + 1 : matches - 1);
}

// Calls `visit` with each step below `size`. A set's bound is the sum of its excess over each.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_step(const Codes& codes, int size, int reach,
                                                 Visit visit) {
  const int parts = std::min(reach, most_reach(codes) - 2);
  visit(0);
  visit(1);
  visit(reach - 1);
  for (int step = 1 + parts + parts * parts; step < size; step = 1 + std::max(parts, 1) * step)
    visit(step);
}

// The loops over a set. `Width` is at least the length, and is fixed so that loops can be unrolled.
template <std::size_t Width>
struct Kernels {
  template <typename T>
  using ByCount = std::array<T, Width + 1>;

  const Codes& codes;
  Set set;

  [[gnu::always_inline]] std::size_t matches(const Multiset& multiset, Id secret) const {
    return (multiset.copies & codes.multisets[codes.all[secret].multiset].copies).count();
  }

  [[gnu::always_inline]] Set slice(std::size_t start) const {
    return set.subspan(start, std::min(most_in_byte, set.size() - start));
  }

  // The sizes of the classes of a slice, for the multisets from `first` on.
  [[gnu::always_inline]] ByCount<Bytes> class_sizes(std::size_t first, Set secrets) const {
    const auto& has_bit = codes.has_bit[first / lanes];
    ByCount<Bytes> sizes{};
    for (const Id secret : secrets) {
      const Pegs& bits = codes.multisets[codes.all[secret].multiset].bits;
      Bytes common{};
      for (std::size_t i = 0; i < Width; ++i) {
        const Bytes row = has_bit[bits[i]];
        for (std::size_t lane = 0; lane < lanes; ++lane) common[lane] += row[lane];
      }
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        for (std::uint8_t k = 0; k <= Width; ++k) sizes[k][lane] += common[lane] == k;
      }
    }
    return sizes;
  }

  // The highest score of an arrangement of the multiset.
  [[gnu::always_inline]] int best_score(const Multiset& multiset) const {
    using Mask = std::conditional_t<(Width < 8), std::uint8_t, std::uint16_t>;
    const auto win = static_cast<Mask>(1U << codes.length);
    std::uint8_t best = 0;
    const Codes::Block* block = &codes.blocks[multiset.first_block];
    for (Id first = multiset.first; first < multiset.end; first += lanes, ++block) {
      ByCount<Lanes<Mask>> seen{};  // For each class, a bit for each number of bulls that occurs.
      for (const Id secret : set) {
        const Pegs& pegs = codes.all[secret].pegs;
        Lanes<Mask>& in_class = seen[matches(multiset, secret)];
        for (std::size_t lane = 0; lane < lanes; ++lane) {
          Mask bit = 1;
          for (std::size_t i = 0; i < Width; ++i)
            bit = (*block)[i][lane] == pegs[i] ? static_cast<Mask>(bit + bit) : bit;
          in_class[lane] |= bit;
        }
      }
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        std::uint8_t score = (seen[codes.length][lane] & win) != 0;
#pragma GCC unroll 11
        for (std::size_t k = 0; k <= Width; ++k) {
#pragma GCC unroll 11
          for (std::size_t bulls = 0; bulls <= k; ++bulls)
            score += (seen[k][lane] & static_cast<Mask>(1U << bulls)) != 0;
        }
        best = std::max(best, score);
      }
    }
    return best;
  }

  [[gnu::always_inline]] int reach(int ceiling) const {
    const int size = static_cast<int>(set.size());
    int best = 0;
    for (std::size_t i = 0; i < set.size(); ++i) {
      const std::size_t own = codes.all[set[i]].multiset;
      if (i > 0 && own == codes.all[set[i - 1]].multiset) continue;
      best = std::max(best, best_score(codes.multisets[own]));
      if (best >= std::min(ceiling, size + 1)) return best;
    }
    // Any other multiset leaves the top class empty, and cannot win.
    ceiling = std::min({ceiling, size, most_reach(codes) - 2 - most_parts(codes, codes.length)});
    for (std::size_t first = 0; first < codes.multisets.size() && best < ceiling; first += lanes) {
      const ByCount<Bytes> sizes = class_sizes(first, set);
      Bytes caps{};
      std::uint8_t highest = 0;
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        std::uint8_t cap = 0;
        for (std::size_t k = 0; k < Width; ++k)
          cap += std::min(sizes[k][lane], static_cast<std::uint8_t>(k + 1));
        caps[lane] = sizes[codes.length][lane] == 0 ? cap : 0;
        highest = std::max(highest, caps[lane]);
      }
      for (std::size_t lane = 0; lane < lanes && best < highest; ++lane) {
        if (caps[lane] > best && first + lane < codes.multisets.size())
          best = std::max(best, best_score(codes.multisets[first + lane]));
      }
    }
    return best;
  }

  // For each multiset from `first` on, a bound that holds for all its arrangements.
  [[gnu::always_inline]] Lanes<int> multiset_bounds(std::size_t first, int reach) const {
    ByCount<Lanes<int>> sizes{};
    for (std::size_t start = 0; start < set.size(); start += most_in_byte) {
      const ByCount<Bytes> more = class_sizes(first, slice(start));
      for (std::size_t k = 0; k <= Width; ++k) {
        for (std::size_t lane = 0; lane < lanes; ++lane) sizes[k][lane] += more[k][lane];
      }
    }
    Lanes<int> bounds;
    bounds.fill(static_cast<int>(set.size()));
    for (std::size_t k = 0; k <= codes.length; ++k) {
      for_each_step(codes, static_cast<int>(set.size()), reach, [&](int step) {
        const int room = most_parts(codes, k) * step + (k == codes.length ? 1 : 0);
        for (std::size_t lane = 0; lane < lanes; ++lane)
          bounds[lane] += std::max(sizes[k][lane] - room, 0);
      });
    }
    return bounds;
  }

  // The sizes of the parts of each guess in a block, by matches and bulls.
  [[gnu::always_inline]] void count_parts(const Multiset& multiset, const Codes::Block& block,
                                          ByCount<ByCount<Lanes<int>>>& sizes) const {
    for (std::size_t start = 0; start < set.size(); start += most_in_byte) {
      ByCount<ByCount<Bytes>> more{};
      for (const Id secret : slice(start)) {
        const Pegs& pegs = codes.all[secret].pegs;
        ByCount<Bytes>& in_class = more[matches(multiset, secret)];
        for (std::size_t lane = 0; lane < lanes; ++lane) {
          std::uint8_t bulls = 0;
          for (std::size_t i = 0; i < Width; ++i) bulls += block[i][lane] == pegs[i];
          for (std::uint8_t b = 0; b <= Width; ++b)
            in_class[b][lane] = static_cast<std::uint8_t>(in_class[b][lane] + (bulls == b ? 1 : 0));
        }
      }
      for (std::size_t k = 0; k <= codes.length; ++k) {
        for (std::size_t b = 0; b <= k; ++b) {
          for (std::size_t lane = 0; lane < lanes; ++lane)
            sizes[k][b][lane] = (start == 0 ? 0 : sizes[k][b][lane]) + more[k][b][lane];
        }
      }
    }
  }

  [[gnu::always_inline]] std::vector<Candidate> scan(int reach, Total limit, Keep keep,
                                                     const Deadline& deadline) const {
    std::vector<Candidate> candidates;
    Lanes<int> floors{};
    ByCount<ByCount<Lanes<int>>> sizes;
    for (std::size_t index = 0; index < codes.multisets.size(); ++index) {
      if (index % lanes == 0) {
        deadline.check();
        floors = multiset_bounds(index, reach);
      }
      const Multiset& multiset = codes.multisets[index];
      const Codes::Block* block = &codes.blocks[multiset.first_block];
      for (Id first = multiset.first; first < multiset.end && floors[index % lanes] < limit;
           first += lanes, ++block) {
        if (set.size() > 2000) deadline.check();
        count_parts(multiset, *block, sizes);
        Lanes<int> bounds;
        bounds.fill(static_cast<int>(set.size()));
        for_each_step(codes, static_cast<int>(set.size()), reach, [&](int step) {
          for (std::size_t k = 0; k <= codes.length; ++k) {
            for (std::size_t b = 0; b <= k && b < codes.length; ++b) {
              for (std::size_t lane = 0; lane < lanes; ++lane)
                bounds[lane] += std::max(sizes[k][b][lane] - step, 0);
            }
          }
        });
        int least = bounds[0];
        for (const int bound : bounds) least = std::min(least, bound);
        for (Id lane = 0; lane < lanes && first + lane < multiset.end && least < limit; ++lane) {
          if (bounds[lane] >= limit) continue;
          float disorder = 0;
          if (keep == Keep::best) {
            candidates.clear();
            limit = bounds[lane];
          } else {
            for (std::size_t k = 0; k <= codes.length; ++k) {
              for (std::size_t b = 0; b <= k; ++b) {
                const auto s = static_cast<float>(sizes[k][b][lane]);
                disorder += s * std::sqrt(s);
              }
            }
          }
          candidates.push_back({first + lane, bounds[lane], disorder});
        }
      }
    }
    return candidates;
  }

  [[gnu::always_inline]] std::vector<Set> split(Id guess, std::vector<Id>& storage) const {
    const Pegs pegs = codes.all[guess].pegs;
    const Multiset multiset = codes.multisets[codes.all[guess].multiset];
    // Each answer has room for the whole set, which saves counting first.
    std::array<Id, (Width + 1) * (Width + 1)> next{};
    storage.resize(2 * set.size());
    Id* answers = storage.data() + set.size();
    for (std::size_t j = 0; j < set.size(); ++j) {
      std::size_t answer = matches(multiset, set[j]) * (Width + 1);
      for (std::size_t i = 0; i < Width; ++i)
        answer += i < codes.length && codes.all[set[j]].pegs[i] == pegs[i];
      answers[j] = static_cast<Id>(answer);
      ++next[answer];
    }
    std::vector<Set> parts;
    parts.reserve(next.size());
    Id start = 0;
    for (std::size_t answer = 0; answer < next.size(); ++answer) {
      if (next[answer] > 0 && answer != codes.length * (Width + 2))
        parts.emplace_back(&storage[start], next[answer]);
      start += std::exchange(next[answer], start);
    }
    for (std::size_t j = 0; j < set.size(); ++j) storage[next[answers[j]]++] = set[j];
    std::ranges::sort(parts, {}, &Set::size);
    return parts;
  }
};

#ifdef __x86_64__
template <typename Work>
[[gnu::target("avx512bw,popcnt"), gnu::flatten]] auto with_avx512(Work work) {
  return work();
}
template <typename Work>
[[gnu::target("avx2,popcnt"), gnu::flatten]] auto with_avx2(Work work) {
  return work();
}
#endif

// Calls `work` with kernels that are compiled for the widest vectors of this processor.
template <typename Work>
auto with_kernels(const Codes& codes, Set set, Work work) {
  const auto run = [&]() __attribute__((always_inline)) {
    return codes.length <= 5 ? work(Kernels<5>{codes, set}) : work(Kernels<longest>{codes, set});
  };
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx512bw")) return with_avx512(run);
  if (__builtin_cpu_supports("avx2")) return with_avx2(run);
#endif
  return run();
}

}  // namespace

int most_reach(const Codes& codes) {
  return static_cast<int>(codes.length * (codes.length + 3) / 2 + 1);
}

int reach_of(const Codes& codes, Set set, int ceiling) {
  return with_kernels(
      codes,
      set, [&](auto kernels) __attribute__((always_inline)) { return kernels.reach(ceiling); });
}

Total size_bound(const Codes& codes, std::size_t size, int reach) {
  Total bound = 0;
  const int secrets = static_cast<int>(size);
  for_each_step(codes, secrets, reach, [&](int step) { bound += std::max(secrets - step, 0); });
  return bound;
}

std::vector<Candidate> scan(const Codes& codes, Set set, int reach, Total limit, Keep keep,
                            const Deadline& deadline) {
  return with_kernels(
      codes, set, [&](auto kernels) __attribute__((always_inline)) {
        return kernels.scan(reach, limit, keep, deadline);
      });
}

std::vector<Set> split(const Codes& codes, Set set, Id guess, std::vector<Id>& storage) {
  return with_kernels(
      codes, set, [&](auto kernels) __attribute__((always_inline)) {
        return kernels.split(guess, storage);
      });
}

}  // namespace bulls::check
