#include "core/solver/search/estimates.hpp"

#include <vector>

#include "core/rules/answer_type.hpp"
#include "core/support/logarithm.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

constexpr int log_bits = 14;

std::uint64_t coarse_log2(std::uint64_t n) {
  return fixed_log2(n, log_bits) >> (log_fraction_bits - log_bits);
}

// Roughly how many answers a good guess makes use of.
std::uint64_t useful_answers(const CellFormat& format) {
  const Rules& rules = format.variant.rules;
  // Two codes without repeats, from few symbols, must have some in common.
  const std::uint64_t shared =
      rules.distinct ? 2 * rules.length - std::min(2 * rules.length, rules.symbols) : 0;
  const std::uint64_t normal =
      std::max<std::uint64_t>(CellFormat({rules}).most_answers() - shared * (shared + 1) / 2, 2);
  const bool tells_positions = type_of(format.variant.answer_kind).tells_positions;
  return normal + (tells_positions ? std::uint64_t{1} << rules.length : 0);
}

}  // namespace

Estimates::Estimates(const CellFormat& format) : answers_(useful_answers(format)), small_(512) {
  for (std::size_t size = 1; size < small_.size(); ++size) small_[size] = compute(size);
}

// A set that one guess separates costs 2n - 1. Beyond that, each secret costs more with the
// logarithm of n. The constants were fitted to proved totals of the presets.
Total Estimates::compute(std::size_t size) const {
  const auto separated = static_cast<Total>(2 * size - 1) * unit;
  if (size <= 2) return separated;
  const std::uint64_t knee = 3 * answers_;
  const std::uint64_t growth = coarse_log2(knee + 4 * size - 6) - coarse_log2(knee);
  const std::uint64_t extra = (size - 1) * growth * unit * 13 / (10 * coarse_log2(answers_));
  return separated + static_cast<Total>(extra);
}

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
