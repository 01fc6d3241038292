#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/rules/types.hpp"
#include "core/support/error.hpp"
#include "core/support/message.hpp"

namespace bulls {

struct WordList;

inline constexpr std::size_t shortest_word = 2;

// A word list as a flag, a file or a code names it, which can be read with no list at hand.
struct ListName {
  std::size_t length = 0;
  bool distinct = false;
  std::optional<std::uint32_t> fingerprint = std::nullopt;  // Nothing for the usual list.
  std::optional<Language> language = std::nullopt;  // For the built-in list of that language.

  // As `words5` or `words4-distinct`.
  [[nodiscard]] std::string shape() const;
  // In hex, or empty.
  [[nodiscard]] std::string fingerprint_text() const;
  // The shape, and after an @ any fingerprint.
  [[nodiscard]] std::string identity() const;

  friend bool operator==(const ListName&, const ListName&) = default;
};

// The space of secrets and guesses: its size, members, order and symmetries. It is every code of a
// shape, or else the words of a list. Callers ask it, and need not know which.
struct Rules {
  std::size_t length = 4;
  std::size_t symbols = 10;
  bool distinct = true;
  bool no_zero = false;
  const WordList* words = nullptr;  // Null unless only the words of a list can.

  // As `4x10-distinct` or `words5`.
  [[nodiscard]] std::string shape() const;
  // The shape, and after an @ the fingerprint of any list.
  [[nodiscard]] std::string identity() const;
  // Nothing without a list.
  [[nodiscard]] std::optional<ListName> list_name() const;

  [[nodiscard]] std::uint64_t secret_count() const;
  [[nodiscard]] std::uint64_t guess_count() const;
  // The secret at `index` in rising order, and the reverse.
  [[nodiscard]] Code secret_at(std::uint64_t index) const;
  [[nodiscard]] std::uint64_t index_of(Code secret) const;
  [[nodiscard]] bool is_secret(Code code) const;
  // A secret, or one of the words that may only be guessed.
  [[nodiscard]] bool is_guess(Code code) const;

  // Whether a guess may leave a position empty, as in the board game.
  [[nodiscard]] bool allows_holes() const { return !distinct && words == nullptr; }
  // Whether the secrets are every arrangement of the symbols that the shape allows. Only then may
  // one symbol or position stand for another, and can secrets be built from clues. Words cannot.
  [[nodiscard]] bool has_symmetries() const { return words == nullptr; }

  // The members of a space without symmetries, in rising order. Any other space generates its own,
  // and these are empty.
  [[nodiscard]] std::span<const Code> listed_secrets() const;
  [[nodiscard]] std::span<const Code> listed_guesses() const;
  [[nodiscard]] std::span<const Code> common_words() const;
  // Of words that are equally good, a possible secret has rank 0, a common word 1, and any other 2.
  // Every code has rank 0, since none is more familiar than another.
  [[nodiscard]] std::uint8_t rank_among_equals(Code guess, bool is_possible) const;
  [[nodiscard]] bool can_list_secrets() const { return secret_count() <= max_listed_secrets; }
  [[nodiscard]] bool is_win(const Answer& answer) const { return answer.bulls == length; }

  friend bool operator==(const Rules&, const Rules&) = default;
};

// Throws if the rules are out of the limits or leave no secret.
Rules custom_rules(std::size_t length, std::size_t symbols, bool distinct, bool no_zero);

Error too_many_turns();

// Throws unless the secrets are few enough to list.
void require_listable(const Rules& rules);

}  // namespace bulls
