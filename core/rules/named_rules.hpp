#pragma once

// Rules as people name them.

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/rules/rules.hpp"

namespace bulls {

// A preset has its own name and tries, and is otherwise the same as the custom rules of its shape.
struct NamedRules : Rules {
  constexpr NamedRules() = default;
  constexpr NamedRules(const Rules& rules, std::string_view preset_name = {},
                       AnswerKind answers = AnswerKind::bulls_cows)
      : Rules(rules), preset(preset_name), answer_kind(answers) {}

  [[nodiscard]] std::string name() const;
  // With all that tells it from other games, as in `words5@1a2b3c4d/colours`.
  [[nodiscard]] std::string full_name() const;
  [[nodiscard]] std::size_t default_tries() const;

  friend bool operator==(const NamedRules&, const NamedRules&) = default;
  // Whether the secrets are the same, whatever the name.
  friend bool operator==(const NamedRules& named, const Rules& rules) {
    return static_cast<const Rules&>(named) == rules;
  }

  std::string_view preset = "bulls";                // Empty for custom rules.
  AnswerKind answer_kind = AnswerKind::bulls_cows;  // At the normal level.
};

// `wordle` names `words5/colours` with these tries.
inline constexpr std::size_t wordle_length = 5;
inline constexpr std::size_t wordle_tries = 6;

struct Preset {
  NamedRules rules;
  std::size_t tries;
};

// Challenge codes refer to a preset by its place here, so new ones go at the end.
std::span<const Preset> presets();

// Gives the rules of the list that is named and of no other, or throws. `added_secret` is a word
// that the list may have gained, as one does when a challenge is played under it.
using ListResolver = std::function<Rules(const ListName&, std::string_view added_secret)>;

// Rules as a text names them, before any word list has been sought.
struct RulesName {
  RulesName() = default;
  RulesName(const NamedRules& named);

  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string full_name() const;
  // Only words need a `resolver`.
  [[nodiscard]] NamedRules resolved(const ListResolver& resolver,
                                    std::string_view added_secret = {}) const;

  friend bool operator==(const RulesName&, const RulesName&) = default;

  NamedRules rules;  // For words, only its kind of answer counts.
  std::optional<ListName> list;
  // Those that come with the name `wordle`. Whatever stores a game gives its tries apart.
  std::optional<std::size_t> tries;
};

// These take a name or a full name. They throw if the rules are unknown, out of the limits, or
// leave no secret.
RulesName parse_rules_name(std::string_view text);
NamedRules parse_rules(std::string_view text, const ListResolver& resolver = nullptr);

Error missing_list(const ListName& name);

}  // namespace bulls
