#pragma once

// Rules as people name them.

#include <span>
#include <string>
#include <string_view>

#include "core/rules/rules.hpp"

namespace bulls {

// A preset has its own name and tries, and is otherwise the same as the custom rules of its shape.
struct NamedRules : Rules {
  constexpr NamedRules() = default;
  constexpr NamedRules(const Rules& rules, std::string_view preset_name = {})
      : Rules(rules), preset(preset_name) {}

  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::size_t default_tries() const;

  friend bool operator==(const NamedRules&, const NamedRules&) = default;
  // Whether the secrets are the same, whatever the name.
  friend bool operator==(const NamedRules& named, const Rules& rules) {
    return static_cast<const Rules&>(named) == rules;
  }

  std::string_view preset = "bulls";  // Empty for custom rules.
};

struct Preset {
  NamedRules rules;
  std::size_t tries;
};

// Challenge codes refer to a preset by its place here, so new ones go at the end.
std::span<const Preset> presets();

// Throws if the rules are unknown, out of the limits, or leave no secret.
NamedRules parse_rules(std::string_view text);

}  // namespace bulls
