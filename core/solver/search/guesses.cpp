#include "core/solver/search/guesses.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

#include "core/rules/scoring.hpp"
#include "core/solver/kernels/kernels.hpp"
#include "core/support/random.hpp"

namespace bulls {

DeadSymbols::DeadSymbols(const Variant& variant, std::span<const Code> secrets)
    : space_(variant.guesses()), mask_((std::uint64_t{1} << space_.codes.symbols) - 1) {
  const Rules& rules = space_.codes;
  // A word with one letter for another need not be a word.
  if (!rules.has_symmetries()) mask_ = 0;
  if (space_.holes) mask_ |= std::uint64_t{1} << hole;
  // Where 0 cannot lead, putting it for another symbol could make a guess illegal.
  if (rules.no_zero) mask_ &= ~std::uint64_t{1};
  for (const Code secret : secrets) {
    for (std::size_t p = 0; p < rules.length; ++p) mask_ &= ~(std::uint64_t{1} << secret[p]);
    if (std::has_single_bit(mask_) || mask_ == 0) {
      mask_ = 0;
      return;
    }
  }
}

DeadSymbols DeadSymbols::none(const Variant& variant) {
  DeadSymbols dead(variant, {});
  dead.mask_ = 0;
  return dead;
}

std::uint64_t DeadSymbols::kinds() const {
  const std::size_t choices = space_.codes.symbols + (space_.holes ? 1 : 0);
  const std::size_t alive = choices - static_cast<std::size_t>(std::popcount(mask_));
  std::uint64_t count = 1;
  for (std::size_t p = 0; p < space_.codes.length; ++p) count *= std::min(alive + 1, choices);
  return std::min(count, space_.count());
}

void DeadSymbols::for_each_batch(const BatchVisitor& visit) const {
  if (const auto listed = space_.codes.listed_guesses(); !listed.empty()) return visit(listed);
  std::vector<Code> batch;
  extend(Code{}, 0, 0, batch, visit);
  if (!batch.empty()) visit(batch);
}

void DeadSymbols::extend(Code guess, std::size_t position, std::uint64_t used,
                         std::vector<Code>& batch, const BatchVisitor& visit) const {
  constexpr std::size_t batch_size = 1 << 13;
  const Rules& rules = space_.codes;
  const std::size_t choices = rules.symbols + (space_.holes ? 1 : 0);
  for (Symbol choice = rules.no_zero && position == 0 ? 1 : 0; choice < choices; ++choice) {
    const Symbol symbol = choice < rules.symbols ? choice : hole;
    std::uint64_t unused = mask_ & ~used;
    if ((used >> symbol & 1) != 0 || !take(symbol, unused)) continue;
    guess.set(position, symbol);
    if (position + 1 < rules.length) {
      extend(guess, position + 1, rules.distinct ? used | std::uint64_t{1} << symbol : 0, batch,
             visit);
      continue;
    }
    batch.push_back(guess);
    if (batch.size() == batch_size) {
      visit(batch);
      batch.clear();
    }
  }
}

void GuessLists::for_each_batch(const DeadSymbols& dead, const BatchVisitor& visit) {
  constexpr std::size_t most_stored = 1 << 22;
  std::unique_lock lock(mutex_);
  auto found = by_dead_symbols_.find(dead.mask());
  if (found == by_dead_symbols_.end()) {
    if (dead.space().count() > longest_ || stored_ > most_stored) {
      lock.unlock();
      dead.for_each_batch(visit);
      return;
    }
    std::vector<Code> list;
    dead.for_each_batch([&](auto batch) { list.insert(list.end(), batch.begin(), batch.end()); });
    stored_ += list.size();
    found = by_dead_symbols_.emplace(dead.mask(), std::move(list)).first;
  }
  lock.unlock();  // A stored list is never changed or moved.
  visit(found->second);
}

AllowedGuesses::AllowedGuesses(const Variant& variant, std::span<const Code> secrets,
                               std::span<const Turn> turns)
    : variant_(variant), secrets_(secrets), turns_(turns), restriction_(variant, turns) {
  if (!are_the_secrets(variant)) others_.emplace(variant, secrets);
}

void AllowedGuesses::for_each_batch(const BatchVisitor& visit) const {
  if (!others_) return visit(secrets_);
  DeadSymbols::none(variant_).for_each_batch([&](auto batch) { pass_on(batch, visit); });
}

void AllowedGuesses::pass_on(std::span<const Code> guesses, const BatchVisitor& visit) const {
  if (!Restriction::applies_to(variant_) || turns_.empty()) return visit(guesses);
  const Rules& rules = variant_.rules;
  const std::optional<Hints>& hints = restriction_.hints();
  std::vector<Code> allowed;
  std::ranges::copy_if(guesses, std::back_inserter(allowed), [&](Code guess) {
    if (hints) return hints->are_kept_by(rules, guess);
    return std::ranges::all_of(turns_, [&](const Turn& turn) { return fits(rules, guess, turn); });
  });
  if (!allowed.empty()) visit(allowed);
}

void group_by_symbols(const Rules& rules, std::span<const Code> secrets, std::span<Code> guesses) {
  constexpr std::size_t most_symbols = 10;
  if (guesses.size() <= block_width) return;
  const auto symbols_in = [&](Code code) {
    std::uint64_t held = 0;
    for (std::size_t p = 0; p < rules.length; ++p) held |= std::uint64_t{1} << code[p];
    return held;
  };
  std::array<std::size_t, hole + 1> holders{};
  for (const Code secret : secrets) {
    for (std::uint64_t rest = symbols_in(secret); rest != 0; rest &= rest - 1)
      ++holders[static_cast<std::size_t>(std::countr_zero(rest))];
  }
  // The commoner a symbol, the higher its bit in the number of a group.
  std::array<std::uint32_t, hole + 1> bit_of{};
  for (std::size_t bit = most_symbols; bit-- > 0;) {
    auto* const commonest = std::ranges::max_element(holders);
    bit_of[static_cast<std::size_t>(commonest - holders.begin())] |= 1U << bit;
    *commonest = 0;
  }
  const auto group_of = [&](Code guess) {
    std::uint32_t group = 0;
    for (std::size_t p = 0; p < rules.length; ++p) group |= bit_of[guess[p]];
    return group;
  };
  // A counting sort, since a comparing one would take as long as most searches.
  std::array<std::uint32_t, 1 << most_symbols> next{};
  const std::vector<Code> unsorted(guesses.begin(), guesses.end());
  for (const Code guess : unsorted) ++next[group_of(guess)];
  std::exclusive_scan(next.rbegin(), next.rend(), next.rbegin(), 0U);
  for (const Code guess : unsorted) guesses[next[group_of(guess)]++] = guess;
}

std::vector<Code> sample_of(std::span<const Code> codes, std::size_t count) {
  if (codes.size() <= count) return {codes.begin(), codes.end()};
  std::vector<Code> sample(count);
  SplitMix64 random(count);
  const auto start_of = [&](std::uint64_t stretch) {
    return static_cast<std::size_t>(stretch * codes.size() / count);
  };
  for (std::size_t i = 0; i < count; ++i) {
    // One from each stretch; a fixed stride would fall in step with the last positions.
    sample[i] = codes[start_of(i) + random.modulo(start_of(i + 1) - start_of(i))];
  }
  return sample;
}

std::vector<Code> sample_guesses(const DeadSymbols& dead, std::size_t count,
                                 std::span<const Code> good_guesses) {
  const Rules& rules = dead.space().codes;
  std::vector<Code> guesses(good_guesses.begin(), good_guesses.end());
  SplitMix64 random(count);
  for (std::size_t i = 0; i < count; ++i)
    guesses.push_back(rules.secret_at(random.next() % rules.secret_count()));
  for (Code& guess : guesses) {
    std::uint64_t unused = dead.mask();
    for (std::size_t p = 0; p < rules.length; ++p) {
      if ((dead.mask() >> guess[p] & 1) == 0) continue;
      guess.set(p, static_cast<Symbol>(std::countr_zero(unused)));
      if (rules.distinct) unused &= unused - 1;
    }
  }
  std::sort(guesses.begin(), guesses.end());
  guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
  return guesses;
}

}  // namespace bulls
