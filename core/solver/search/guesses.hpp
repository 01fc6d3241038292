#pragma once

// Which guesses a set allows, and which of them are worth looking at. Guesses are of one *kind*
// if they differ only in ways that cannot change their total.

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "core/rules/variant.hpp"
#include "core/solver/search/restriction.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

using BatchVisitor = std::function<void(std::span<const Code>)>;

// The symbols that no secret of a set holds, and the empty hole. They match nothing, so exchanging
// one for another in a guess changes no answer, in this set or any subset. Of the guesses that
// differ only in this way, the lowest stands for all.
class DeadSymbols {
 public:
  DeadSymbols(const Variant& variant, std::span<const Code> secrets);
  // With no dead symbols, every guess is of its own kind.
  static DeadSymbols none(const Variant& variant);

  [[nodiscard]] const GuessSpace& space() const { return space_; }
  // A bit for each dead symbol; 0 if there is nothing to exchange.
  [[nodiscard]] std::uint64_t mask() const { return mask_; }

  // At least the number of kinds of guess, and seldom much more.
  [[nodiscard]] std::uint64_t kinds() const;

  [[nodiscard]] bool is_lowest_of_its_kind(Code guess) const {
    // Most guesses are settled by which dead symbols they hold, and that takes no branch.
    std::uint64_t held = 0;
    for (std::size_t p = 0; p < space_.codes.length; ++p) held |= std::uint64_t{1} << guess[p];
    const bool has_only_the_lowest = (held & mask_ & (mask_ - 1)) == 0;
    if (has_only_the_lowest || !space_.codes.distinct) return has_only_the_lowest;
    std::uint64_t unused = mask_;
    for (std::size_t p = 0; p < space_.codes.length; ++p) {
      if (!take(guess[p], unused)) return false;
    }
    return true;
  }

  // Hands over the lowest guesses of each kind, in rising order, some at a time.
  void for_each_batch(const BatchVisitor& visit) const;

  // Whether `symbol` may come next: it is alive, or the lowest of the dead symbols still `unused`.
  bool take(Symbol symbol, std::uint64_t& unused) const {
    const std::uint64_t bit = std::uint64_t{1} << symbol;
    if ((mask_ & bit) == 0) return true;
    const bool lowest = (unused & (bit - 1)) == 0;
    if (space_.codes.distinct) unused &= ~bit;
    return lowest;
  }

 private:
  void extend(Code guess, std::size_t position, std::uint64_t used, std::vector<Code>& batch,
              const BatchVisitor& visit) const;

  GuessSpace space_;
  std::uint64_t mask_;
};

// Remembers the lists of guesses for small rules, where making one takes longer than using it.
class GuessLists {
 public:
  explicit GuessLists(std::size_t longest) : longest_(longest) {}

  // As `DeadSymbols::for_each_batch`.
  void for_each_batch(const DeadSymbols& dead, const BatchVisitor& visit);

 private:
  std::size_t longest_;
  std::mutex mutex_;
  std::map<std::uint64_t, std::vector<Code>> by_dead_symbols_;
  std::size_t stored_ = 0;
};

// The guesses that the policy allows in one set of secrets, after some turns. The secrets
// themselves are always allowed; the *others* are those that cannot win. The arguments must outlive
// it.
class AllowedGuesses {
 public:
  AllowedGuesses(const Variant& variant, std::span<const Code> secrets,
                 std::span<const Turn> turns);

  // Whether there are never any others.
  static bool are_the_secrets(const Variant& variant) {
    return variant.guess_policy <= GuessPolicy::consistent && !Restriction::applies_to(variant);
  }

  [[nodiscard]] std::span<const Code> secrets() const { return secrets_; }
  [[nodiscard]] const Restriction& restriction() const { return restriction_; }
  [[nodiscard]] SetKey key() const { return restriction_.key_of(variant_.rules, secrets_); }
  [[nodiscard]] Symmetry symmetry(Deadline deadline = {}) const {
    return restriction_.symmetry_of(variant_.rules, secrets_, deadline);
  }

  // These counts leave out no guess for a restriction.
  [[nodiscard]] std::uint64_t count() const {
    return others_ ? others_->space().count() : secrets_.size();
  }
  // At least as many as are left once those that dead symbols make equal count as one.
  [[nodiscard]] std::uint64_t kinds() const { return others_ ? others_->kinds() : secrets_.size(); }
  // The same, but 0 if there are no others. Only the others are ever sampled or searched by
  // multiset.
  [[nodiscard]] std::uint64_t kinds_with_others() const { return others_ ? others_->kinds() : 0; }
  // Roughly how many a proof has to consider. In a small set, few of very many come into question.
  [[nodiscard]] std::uint64_t worth_considering() const {
    return others_ ? std::min(count(), 32 * std::uint64_t{secrets_.size()}) : secrets_.size() / 4;
  }

  // Hands over every guess, in rising order, some at a time.
  void for_each_batch(const BatchVisitor& visit) const;
  // Hands over the lowest of each kind, with the secrets among them; or nothing, if there are no
  // others.
  void for_each_batch_with_others(GuessLists& lists, const BatchVisitor& visit) const {
    if (others_) lists.for_each_batch(*others_, [&](auto batch) { pass_on(batch, visit); });
  }
  // Hands over those of some legal guesses that the restriction allows, if there are any.
  void pass_on(std::span<const Code> guesses, const BatchVisitor& visit) const;
  // There must be others.
  [[nodiscard]] const DeadSymbols& dead_symbols() const { return others_.value(); }

 private:
  const Variant& variant_;
  std::span<const Code> secrets_;
  std::span<const Turn> turns_;
  Restriction restriction_;
  std::optional<DeadSymbols> others_;
};

// Brings together the guesses that hold the same ones of the symbols that best divide the secrets.
// The hints of a part then rule out whole blocks of them, which are never read.
void group_by_symbols(const Rules& rules, std::span<const Code> secrets, std::span<Code> guesses);

// At most `count` of `codes`, drawn evenly and in their order. The same on every run.
std::vector<Code> sample_of(std::span<const Code> codes, std::size_t count);

// About `count` legal guesses and the `good_guesses`, in rising order, made of the symbols that
// matter to a set.
std::vector<Code> sample_guesses(const DeadSymbols& dead, std::size_t count,
                                 std::span<const Code> good_guesses);

}  // namespace bulls
