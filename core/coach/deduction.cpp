#include "core/coach/deduction.hpp"
#include "core/coach/reasoner.hpp"

#include <algorithm>
#include <numeric>

namespace bulls {
namespace {

// Once the clues fill this much memory, a turn that told nothing new is left out.
constexpr std::size_t most_bits = 1 << 30;

}  // namespace

Deduction::Deduction(const SecretIndex& index, const Position& position, Deadline deadline)
    : index_(index),
      turns_(position.turns()),
      deadline_(deadline),
      unknown_(facts_common_to(index.rules(), position.secrets())),
      allowed_(index.all()) {
  const std::vector<Turn>& turns = position.turns();
  // That no word at all has some letter in some place says nothing about this game.
  if (!index.rules().has_symmetries())
    for (const Fact& fact : facts_common_to(index.rules(), index.rules().listed_secrets()))
      std::erase(unknown_, fact);
  SecretSet left = index.all();
  for (const std::size_t i : first_occurrences(turns)) {
    deadline_.check();
    SecretSet fitting = index.fitting(turns[i]);
    const std::size_t before = left.size();
    if (left.keep(fitting).size() == before && clues_.size() * index.size() > most_bits) {
      has_every_clue_ = false;
    } else {
      clues_.push_back({i + 1, std::move(fitting)});
    }
  }
}

void Deduction::assume(const Fact& fact) {
  known_.push_back(fact);
  allowed_ = index_.where(fact, std::move(allowed_));
  std::erase_if(unknown_,
                [&](const Fact& other) { return fact.makes_plain(other, index_.rules()); });
}

std::optional<Inference> Deduction::next(std::size_t most_turns) {
  for (std::size_t size = 0; !is_done() && size <= most_turns; ++size) {
    Chosen chosen;
    if (const std::optional<Fact> fact = find_step(size, chosen))
      return take(*fact, chosen, has_every_clue_ || size <= 1);
    if (size >= 2 && clues_left_to_try_ <= 0) {
      const Fact fact = unknown_.front();
      chosen = rule_out_greedily(fact);
      return take(fact, chosen, has_every_clue_ && chosen.size() == size);
    }
  }
  return std::nullopt;
}

std::optional<Fact> Deduction::find_step(std::size_t size, Chosen& chosen) {
  for (auto start = unknown_.begin(); start != unknown_.end();) {
    const auto end = std::find_if(start, unknown_.end(),
                                  [&](const Fact& fact) { return fact.kind != start->kind; });
    // A person takes all that some turns have to give before looking at others.
    for (auto fact = start; fact != end && last_chosen_.size() == size; ++fact) {
      if (!follows(*fact, last_chosen_)) continue;
      chosen = last_chosen_;
      return *fact;
    }
    for (; start != end; ++start) {
      deadline_.check();
      if (rule_out(index_.where(start->opposite(), allowed_), size, chosen,
                   std::vector<bool>(clues_.size())))
        return *start;
    }
  }
  return std::nullopt;
}

// Looks for `size` more clues that no objection fits. One of them must rule out the first
// objection, and a clue that has failed here need not be tried again further down.
bool Deduction::rule_out(const SecretSet& objections, std::size_t size, Chosen& chosen,
                         std::vector<bool> barred) {
  const std::optional<std::size_t> first = objections.first();
  if (!first || size == 0) return !first;
  for (std::size_t i = 0; i < clues_.size() && (size == 1 || clues_left_to_try_ > 0); ++i) {
    const SecretSet& fitting = clues_[i].fitting;
    if (barred[i] || fitting.has(*first)) continue;
    --clues_left_to_try_;
    barred[i] = true;
    chosen.push_back(i);
    if (size == 1 ? !objections.meets(fitting)
                  : rule_out(SecretSet(objections).keep(fitting), size - 1, chosen, barred))
      return true;
    chosen.pop_back();
  }
  return false;
}

Deduction::Chosen Deduction::rule_out_greedily(const Fact& fact) const {
  Chosen chosen;
  for (SecretSet objections = index_.where(fact.opposite(), allowed_); objections.first();) {
    std::vector<std::size_t> left;
    left.reserve(clues_.size());
    for (const Clue& clue : clues_) left.push_back(SecretSet(objections).keep(clue.fitting).size());
    chosen.push_back(
        static_cast<std::size_t>(std::min_element(left.begin(), left.end()) - left.begin()));
    objections.keep(clues_[chosen.back()].fitting);
  }
  for (std::size_t i = chosen.size(); i-- > 0;) {
    Chosen others = chosen;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
    if (follows(fact, others)) chosen = std::move(others);
  }
  return chosen;
}

bool Deduction::follows(const Fact& fact, const Chosen& chosen) const {
  SecretSet objections = index_.where(fact.opposite(), allowed_);
  for (const std::size_t place : chosen) objections.keep(clues_[place].fitting);
  return !objections.first();
}

Inference Deduction::take(const Fact& fact, Chosen chosen, bool is_fewest) {
  Inference step{fact, {}, is_fewest};
  std::sort(chosen.begin(), chosen.end());
  for (const std::size_t place : chosen) step.turns.push_back(clues_[place].number);
  if (!chosen.empty()) last_chosen_ = std::move(chosen);
  assume(step.fact);
  return step;
}

bool Deduction::has_named_argument(const Inference& step) const {
  const std::optional<Argument> argument =
      Reasoner(index_.rules(), turns_, step.turns, std::span(known_).first(known_.size() - 1),
               deadline_)
          .argue_directly(step.fact);
  return argument && !argument->links.empty();
}

void Deduction::argue(Inference& step) const {
  const auto earlier = std::span(known_).first(known_.size() - 1);
  step.argument = Reasoner(index_.rules(), turns_, step.turns, earlier, deadline_).argue(step.fact);

  SecretSet objections = index_.where(step.fact.opposite(), index_.all());
  for (const Clue& clue : clues_)
    if (std::ranges::count(step.turns, clue.number) > 0) objections.keep(clue.fitting);
  std::vector<std::size_t>& uses = step.argument.uses;
  const auto is_enough_without = [&](std::size_t dropped) {
    deadline_.check();
    SecretSet left = objections;
    for (std::size_t i = 0; i < uses.size(); ++i)
      if (i != dropped) left = index_.where(earlier[uses[i]], std::move(left));
    return !left.first();
  };
  // An argument that was too long to find does not say what it needs.
  const bool is_found = is_enough_without(uses.size());
  if (!is_found) {
    uses.resize(earlier.size());
    std::iota(uses.begin(), uses.end(), 0);
  }
  for (std::size_t i = uses.size(); i-- > 0;)
    if (is_enough_without(i)) uses.erase(uses.begin() + static_cast<std::ptrdiff_t>(i));
  // With no chain of reasons to show, the sentence has to name all that it rests on.
  Link& last = step.argument.links.back();
  if (last.reason != Reason::suppose || !last.refutation.empty()) return;
  if (index_.rules().words != nullptr) step.argument.reason = last.reason = Reason::word_list;
  for (const std::size_t place : uses) last.premises.push_back(Claim::of(earlier[place]));
  last.turns = step.turns;
}

}  // namespace bulls
