#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/rules/types.hpp"
#include "core/support/error.hpp"

namespace bulls {

// Which codes can be the secret.
struct Rules {
  std::size_t length = 4;
  std::size_t symbols = 10;
  bool distinct = true;
  bool no_zero = false;
  // Empty for custom rules. A preset has its own name and tries, and is otherwise the same.
  std::string_view preset = "bulls";

  [[nodiscard]] std::string name() const;
  // The LENGTHxSYMBOLS form, which is equal exactly when the secrets are.
  [[nodiscard]] std::string shape() const;
  [[nodiscard]] std::size_t default_tries() const;

  [[nodiscard]] std::uint64_t secret_count() const;
  // The secret at `index` in rising order, and the reverse.
  [[nodiscard]] Code secret_at(std::uint64_t index) const;
  [[nodiscard]] std::uint64_t index_of(Code secret) const;
  [[nodiscard]] bool is_secret(Code code) const;

  [[nodiscard]] bool can_list_secrets() const { return secret_count() <= max_listed_secrets; }
  [[nodiscard]] bool is_win(const Answer& answer) const { return answer.bulls == length; }
  [[nodiscard]] bool uses_pegs() const { return !distinct && symbols <= 8; }

  friend bool operator==(const Rules&, const Rules&) = default;
};

struct Preset {
  Rules rules;
  std::size_t tries;
};

// Challenge codes refer to a preset by its place here, so new ones go at the end.
std::span<const Preset> presets();

// These throw if the rules are out of the limits or leave no secret.
Rules custom_rules(std::size_t length, std::size_t symbols, bool distinct, bool no_zero);
Rules parse_rules(std::string_view text);

Error too_many_turns();

// Throws unless the secrets are few enough to list.
void require_listable(const Rules& rules);

}  // namespace bulls
