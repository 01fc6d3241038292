#pragma once

#include <cstddef>
#include <cstring>
#include <limits>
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

  // It leaves room for what `allocate` adds.
  static constexpr std::size_t max_size() {
    return std::numeric_limits<std::ptrdiff_t>::max() / 2 / sizeof(T);
  }
  // Aligning a plain block here takes a third of the time of asking for an aligned one. The start
  // of the block is noted just before the elements.
  T* allocate(std::size_t count) {
    std::size_t room = count * sizeof(T) + Alignment;
    void* const block = ::operator new(sizeof block + room);
    void* first = static_cast<std::byte*>(block) + sizeof block;
    std::align(Alignment, count * sizeof(T), first, room);
    std::memcpy(static_cast<std::byte*>(first) - sizeof block, static_cast<const void*>(&block),
                sizeof block);
    return static_cast<T*>(first);
  }
  void deallocate(T* first, std::size_t /*count*/) {
    void* block = nullptr;
    std::memcpy(static_cast<void*>(&block), reinterpret_cast<std::byte*>(first) - sizeof block,
                sizeof block);
    ::operator delete(block);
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

// The same, starting on a cache line or more, so that no vector instruction has to read two.
template <typename T, std::size_t Alignment = 64>
using AlignedScratch = std::vector<T, UnsetAllocator<T, Alignment>>;

}  // namespace bulls
