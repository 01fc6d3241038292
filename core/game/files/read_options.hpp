#pragma once

#include <functional>
#include <optional>

#include "core/rules/notation.hpp"

namespace bulls {

struct ReadOptions {
  std::optional<NamedRules> rules;  // For games that do not name their own.
  Spelling spelling;

  [[nodiscard]] Notation notation() const {
    return Notation(rules.value_or(NamedRules{}), spelling);
  }
};

using Warn = std::function<void(const Message&)>;

}  // namespace bulls
