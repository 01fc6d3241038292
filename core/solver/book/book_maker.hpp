#pragma once

#include <span>
#include <string>

#include "core/solver/solver.hpp"

namespace bulls {

// Which positions of one kind of game go into the book.
struct BookPlan {
  std::string_view rules;
  Level level;
  // Positions with fewer secrets are solved about as fast as they are looked up. There is a figure
  // for those one and two turns deep after any guesses, and one for those of the solver's own play.
  std::optional<std::size_t> smallest_after_one;
  std::optional<std::size_t> smallest_after_two;
  std::size_t smallest_in_own_play;
  std::optional<std::size_t> width = std::nullopt;  // For games that are out of reach of a proof.
  Among among = Among::secrets;
};

std::span<const BookPlan> book_plans();

// The text of one section. It is the same on every machine and for any number of threads.
std::string make_book_section(const BookPlan& plan, Resources resources);

}  // namespace bulls
