// Finding the secrets that fit some turns, under rules of any size: by a scan of all the secrets
// where that is quick, and otherwise from the clues.
#pragma once

#include <cstdint>
#include <span>

#include "core/rules/secrets.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

// A scan of so many secrets takes about a millisecond, so it need not heed any deadline.
inline constexpr std::size_t most_scanned_at_once = 1 << 17;

// Whether so many secrets are simply gone through. Words always are, since they cannot be drawn
// from the clues.
inline bool are_scanned(const Rules& rules, std::uint64_t secrets) {
  return !rules.has_symmetries() || secrets <= most_scanned_at_once;
}

// The memory budget of the whole process. Beyond it, these functions sample the secrets if they
// may, and otherwise throw.
void limit_listing_to(std::size_t bytes);

struct FoundSecrets {
  Secrets secrets;  // All of them or a sample, and never none.
  bool is_whole;
  std::uint64_t count;
  bool is_counted;  // And not estimated.
};

// As much as can be found in about half of the time. `known` are some that fit. Throws if none
// fits, or if there is none to show by the deadline.
FoundSecrets find_secrets(const Rules& rules, std::span<const Turn> turns, Deadline deadline,
                          Secrets known = {});

// All of them. Throws if none fits, or if over 2^24 do.
Secrets require_possible_secrets(const Rules& rules, std::span<const Turn> turns);

// Any that fits is as likely as any other, and the clock plays no part. Throws if none does.
Code draw_secret(const Rules& rules, std::span<const Turn> turns, std::uint64_t seed);

// The fewest of the first turns that leave only one secret. Nothing if all of them leave more, or
// if that cannot be told by the deadline.
std::optional<std::size_t> turns_until_certain(const Rules& rules, std::span<const Turn> turns,
                                               Deadline deadline);

Error too_many_possible_secrets();
Error no_secret_in_time();

}  // namespace bulls
