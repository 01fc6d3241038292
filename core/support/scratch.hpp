#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace bulls {

// Leaves new elements unset, where a vector would clear them.
template <typename T, std::size_t Alignment = alignof(T)>
struct UnsetAllocator {
  using value_type = T;  // NOLINT(readability-identifier-naming): the standard library's name.
  template <typename U>
  struct rebind {  // NOLINT(readability-identifier-naming): likewise.
    using other = UnsetAllocator<U, Alignment>;
  };

  // Aligning a plain block here takes a third of the time of asking for an aligned one. The byte
  // before the elements says how far they were moved.
  T* allocate(std::size_t count) {
    auto* const block = static_cast<std::uint8_t*>(::operator new(count * sizeof(T) + Alignment));
    const std::size_t offset = Alignment - reinterpret_cast<std::uintptr_t>(block) % Alignment;
    block[offset - 1] = static_cast<std::uint8_t>(offset);
    return reinterpret_cast<T*>(block + offset);
  }
  void deallocate(T* place, std::size_t /*count*/) {
    auto* const first = reinterpret_cast<std::uint8_t*>(place);
    ::operator delete(first - first[-1]);
  }
  template <typename U, typename... Values>
  void construct(U* place, Values&&... values) {
    if constexpr (sizeof...(Values) == 0) {
      ::new (static_cast<void*>(place)) U;
    } else {
      std::construct_at(place, std::forward<Values>(values)...);
    }
  }

  friend bool operator==(UnsetAllocator, UnsetAllocator) = default;
};

// For memory that is written before it is read, and so often made that clearing it would show.
template <typename T>
using Scratch = std::vector<T, UnsetAllocator<T>>;

// The same, starting on a cache line, so that no vector instruction has to read two.
template <typename T>
using AlignedScratch = std::vector<T, UnsetAllocator<T, 64>>;

}  // namespace bulls
