#pragma once

#include <optional>

#include "core/reading/written_answer.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

struct ReadOptions {
  std::optional<NamedRules> rules = std::nullopt;  // For games that do not name their own.
  Spelling spelling = {};
  std::optional<CountOrder> counts = std::nullopt;

  [[nodiscard]] Notation notation() const {
    return Notation(rules.value_or(NamedRules{}), spelling);
  }
};

}  // namespace bulls
