#pragma once

#include <utility>
#include <vector>

#include "core/coach/deduction.hpp"

namespace bulls {

// Every step, with its argument.
inline std::vector<Inference> deduce(const SecretIndex& index, const Position& position) {
  Deduction deduction(index, position);
  std::vector<Inference> steps;
  while (std::optional<Inference> step = deduction.next())
    deduction.argue(steps.emplace_back(std::move(*step)));
  return steps;
}

}  // namespace bulls
