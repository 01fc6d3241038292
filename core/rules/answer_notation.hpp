#pragma once

// The many ways in which people write an answer.

#include <span>
#include <string_view>

#include "core/rules/types.hpp"

namespace bulls {

// B stands for bull or black in some notations, and for ball or the second letter in others.
enum class LetterB { unknown, bull, cow };

struct WrittenAnswer {
  Answer answer;
  std::size_t lone_b = 0;            // The count in `2B`, which is not in `answer`.
  LetterB shows = LetterB::unknown;  // What its notation says that B means.

  // Throws if there is a lone B and its `meaning` is unknown.
  [[nodiscard]] Answer settle(LetterB meaning) const;
};

// What the answers of one game show B to mean; unknown if they disagree.
LetterB meaning_of_b(std::span<const WrittenAnswer> answers);

// These read the notation only. Whether the answer can occur is the rules' business.
std::optional<WrittenAnswer> try_read_answer(std::string_view text, std::size_t length);
WrittenAnswer read_answer(std::string_view text, std::size_t length);

// What a folded word such as "bulls", "noirs" or "b" counts.
enum class Counts { nothing, bulls, cows, letter_b };
struct Label {
  Counts counts = Counts::nothing;
  LetterB shows = LetterB::unknown;
};
Label find_label(std::string_view word);

}  // namespace bulls
