#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace bulls {

// Leaves new elements unset, where a vector would clear them.
template <typename T>
struct UnsetAllocator : std::allocator<T> {
  template <typename U>
  struct rebind {  // NOLINT(readability-identifier-naming): the standard library's name.
    using other = UnsetAllocator<U>;
  };

  template <typename U, typename... Values>
  void construct(U* place, Values&&... values) {
    if constexpr (sizeof...(Values) == 0) {
      ::new (static_cast<void*>(place)) U;
    } else {
      std::construct_at(place, std::forward<Values>(values)...);
    }
  }
};

// For memory that is written before it is read, and so often made that clearing it would show.
template <typename T>
using Scratch = std::vector<T, UnsetAllocator<T>>;

}  // namespace bulls
