#include "core/solver/heuristics/rough_means.hpp"

#include <vector>

#include "core/support/random.hpp"

namespace bulls {

RoughMeans::RoughMeans(const Scorer& scorer) {
  const Rules& rules = scorer.format.variant.rules;
  SplitMix64 random(0);
  std::vector<Code> secrets(1024);
  for (Code& secret : secrets) secret = rules.secret_at(random.next() % rules.secret_count());
  PartCounter counter(scorer);
  counter.load(std::span(secrets).first(32), secrets);
  counter.for_each({}, [&](std::size_t, const PartSizes& parts) {
    bits_ = std::max(bits_, parts.bits(secrets.size()));
  });
  separable_ = std::exp2(1.1 * bits_);
}

}  // namespace bulls
