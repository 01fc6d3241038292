#pragma once

#include "core/coach/constraint_system.hpp"
#include "core/support/deadline.hpp"

namespace bulls {

// Finds arguments by propagating constraints, easiest first, and noting what forced each claim.
// It needs no list of the secrets, so it works under rules of any size.
class Reasoner {
 public:
  // It reasons from the turns that `numbers` picks, and the `known` facts, which must be true.
  Reasoner(const Rules& rules, std::span<const Turn> turns, std::span<const std::size_t> numbers,
           std::span<const Fact> known, Deadline deadline = {});

  // For a fact that does follow. Where no named argument reaches it, the opposite is refuted.
  [[nodiscard]] Argument argue(const Fact& fact) const;
  // The same without supposing anything, for any fact; nothing if it is not reached.
  [[nodiscard]] std::optional<Argument> argue_directly(const Fact& fact) const;
  // Every fact that the known ones do not make plain and that named arguments reach, each with its
  // argument.
  [[nodiscard]] std::vector<Conclusion> direct_conclusions() const;
  // From now on it does without the arguments that are harder than this one.
  void limit_to(Reason hardest) { hardest_ = hardest; }

 private:
  // A claim that has been established, and how.
  struct Entry {
    std::optional<Claim> claim;  // Nothing for a contradiction.
    const Constraint* forced_by = nullptr;
    std::vector<std::size_t> premises = {};  // Earlier entries.
    std::optional<std::size_t> known_fact = std::nullopt;
    std::vector<Link> refutation = {};  // Of its opposite.
  };
  struct Trail {
    std::vector<Entry> entries;
    std::vector<std::size_t> entry_by_claim;  // Counted from 1, and 0 for none.

    [[nodiscard]] bool is_contradictory() const {
      return !entries.empty() && !entries.back().claim;
    }
  };

  [[nodiscard]] std::size_t index_of(const Claim& claim) const;
  [[nodiscard]] std::optional<std::size_t> entry_of(const Trail& trail, const Claim& claim) const;
  void add(Trail& trail, Entry entry) const;
  void collect_forced(const Trail& trail, const Constraint& constraint,
                      std::vector<Entry>& forced) const;
  bool apply(Trail& trail, bool named) const;
  void propagate(Trail& trail, const std::optional<Claim>& goal) const;
  [[nodiscard]] std::optional<Entry> refute_opposite(const Trail& trail, const Claim& claim,
                                                     std::size_t most_cases) const;
  [[nodiscard]] std::optional<Entry> settle_a_case(const Trail& trail) const;
  static std::vector<Link> links_to(const Trail& trail, std::size_t last, std::size_t first,
                                    std::vector<std::size_t>& earlier);
  [[nodiscard]] Argument argument_for(const Trail& trail, std::size_t entry) const;

  Rules rules_;
  std::vector<Constraint> constraints_;
  Reason hardest_ = Reason::suppose;
  Deadline deadline_;
  Trail start_;  // The known facts, and what they make plain.
};

// The numbers of the turns to reason from. Comparing every pair would be slow in a very long game,
// and the latest tell the most.
std::vector<std::size_t> turns_to_consider(std::span<const Turn> turns);

}  // namespace bulls
