#include "core/solver/book/book.hpp"

namespace bulls {

// The tests of the search use none.
std::string_view built_in_book() {
  return {};
}
std::string_view built_in_word_book() {
  return {};
}

}  // namespace bulls
