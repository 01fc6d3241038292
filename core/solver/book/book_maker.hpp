#pragma once

#include <span>
#include <string>

#include "core/solver/solver.hpp"

namespace bulls {

// Which positions of one kind of game go into the book.
struct BookPlan {
  std::string_view rules;
  AnswerKind answer_kind;
  // Positions with fewer secrets are solved about as fast as they are looked up. There is a figure
  // for those one and two turns deep after any guesses, and one for those of the solver's own play.
  std::optional<std::size_t> smallest_after_one;
  std::optional<std::size_t> smallest_after_two;
  std::size_t smallest_in_own_play;
  std::optional<std::size_t> width = std::nullopt;  // For games that are out of reach of a proof.
  GuessPolicy guess_policy = GuessPolicy::secrets;
};

std::span<const BookPlan> book_plans();

// A strategy that took too long to find again whenever the book is made.
struct KnownStrategy {
  Position start;
  Guesses guesses;
  bool is_optimal = false;
};

// The text of one section, which takes what it can from those of the `known` strategies that have
// its rules. It is the same on every machine and for any number of threads.
std::string make_book_section(const BookPlan& plan, Resources resources,
                              std::span<const KnownStrategy> known = {});

// A section with only the opening of a game whose `least_total` has been proved. An entry of the
// `earlier` book is kept if it has that total, since finding one can take minutes.
std::string make_opening_section(const Rules& rules, Total least_total, const Resources& resources,
                                 std::string_view earlier = {});

// The sections for a game of words, with no limit and within its `tries`: the opening position, and
// the large parts of each of the `openings`. A proof stays true for as long as its list has the
// same fingerprint, so what the `earlier` book has is taken from it.
std::string make_word_sections(const Variant& variant, std::size_t tries,
                               std::span<const Code> openings, const Resources& resources,
                               std::string_view earlier = {});

}  // namespace bulls
