#include "core/coach/reasoner.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/rules/secrets.hpp"

namespace bulls {
namespace {

// Whether both bound the copies of one symbol from the same side, and the first says more.
bool is_tighter(const Claim& one, const Claim& other) {
  return one.kind == Claim::Kind::copies && other.kind == one.kind && other.symbol == one.symbol &&
         other.holds == one.holds &&
         (one.holds ? one.index > other.index : one.index < other.index);
}

std::optional<Fact> as_fact(const Claim& claim) {
  using enum Fact::Kind;
  if (claim.kind == Claim::Kind::place)
    return Fact{claim.holds ? at : not_at, claim.symbol, claim.index};
  if (claim.kind == Claim::Kind::copies && claim.index == 0)
    return Fact{claim.holds ? present : absent, claim.symbol};
  return std::nullopt;
}

}  // namespace

std::size_t length_of(const std::vector<Link>& links) {
  std::size_t length = links.size();
  for (const Link& link : links) length += length_of(link.refutation);
  return length;
}

std::vector<std::size_t> turns_named_by(std::span<const Link> links) {
  std::set<std::size_t> turns;
  for (const Link& link : links) {
    const std::vector<std::size_t> deeper = turns_named_by(link.refutation);
    turns.insert(link.turns.begin(), link.turns.end());
    turns.insert(deeper.begin(), deeper.end());
  }
  return {turns.begin(), turns.end()};
}

bool have_same_grounds(const Link& a, const Link& b) {
  const auto grounds = [](const Link& link) {
    return std::tie(link.reason, link.count, link.turns, link.premises);
  };
  return a.reason < Reason::word_list && a.conclusion && b.conclusion && grounds(a) == grounds(b);
}

bool is_one_argument(const Argument& a, const Argument& b) {
  return !a.links.empty() && a.links.size() == b.links.size() &&
         std::equal(a.links.begin(), a.links.end() - 1, b.links.begin()) &&
         have_same_grounds(a.links.back(), b.links.back());
}

Claim Claim::of(const Fact& fact) {
  const bool holds = fact.kind == Fact::Kind::at || fact.kind == Fact::Kind::present;
  return fact.has_position() ? Claim{Kind::place, fact.symbol, fact.position, holds}
                             : Claim{Kind::copies, fact.symbol, 0, holds};
}

Reasoner::Reasoner(const Rules& rules, std::span<const Turn> turns,
                   std::span<const std::size_t> numbers, std::span<const Fact> known,
                   Deadline deadline)
    : rules_(rules), constraints_(constraints_of(rules, turns, numbers)), deadline_(deadline) {
  start_.entry_by_claim.resize(
      index_of({Claim::Kind::misplaced, static_cast<Symbol>(rules.symbols)}));
  for (std::size_t i = 0; i < known.size(); ++i) add(start_, {Claim::of(known[i]), nullptr, {}, i});
  while (apply(start_, false)) {
  }
}

std::size_t Reasoner::index_of(const Claim& claim) const {
  constexpr std::size_t kinds = 3;
  const std::size_t statement =
      (claim.symbol * kinds + static_cast<std::size_t>(claim.kind)) * rules_.length + claim.index;
  return 2 * statement + (claim.holds ? 1 : 0);
}

std::optional<std::size_t> Reasoner::entry_of(const Trail& trail, const Claim& claim) const {
  const std::size_t number = trail.entry_by_claim[index_of(claim)];
  return number == 0 ? std::nullopt : std::optional(number - 1);
}

// A claim whose opposite is there already is left out. Its constraint then shows the contradiction.
void Reasoner::add(Trail& trail, Entry entry) const {
  if (trail.is_contradictory()) return;
  if (entry.claim) {
    if (entry_of(trail, *entry.claim) || entry_of(trail, entry.claim->opposite())) return;
    trail.entry_by_claim[index_of(*entry.claim)] = trail.entries.size() + 1;
  }
  trail.entries.push_back(std::move(entry));
}

void Reasoner::collect_forced(const Trail& trail, const Constraint& constraint,
                              std::vector<Entry>& forced) const {
  int slack = -constraint.least;
  for (const auto& [claim, weight] : constraint.terms)
    if (!entry_of(trail, claim.opposite())) slack += weight;
  const auto premises = [&] {
    std::vector<std::size_t> entries;
    for (const WeightedClaim& term : constraint.terms)
      if (const auto entry = entry_of(trail, term.claim.opposite())) entries.push_back(*entry);
    // Beside "5 appears at most once", "at most twice" adds nothing.
    const std::vector<std::size_t> all = entries;
    std::erase_if(entries, [&](std::size_t entry) {
      return std::ranges::any_of(all, [&](std::size_t other) {
        return is_tighter(trail.entries[other].claim.value(), trail.entries[entry].claim.value());
      });
    });
    return entries;
  };
  if (slack < 0) return forced.push_back({std::nullopt, &constraint, premises()});
  for (const auto& [claim, weight] : constraint.terms)
    if (weight > slack && !entry_of(trail, claim) && !entry_of(trail, claim.opposite()))
      forced.push_back({claim, &constraint, premises()});
}

// One round of the `named` arguments, or of what goes without saying. All see the same claims, so
// that each claim is reached by a shortest chain. False if nothing new came of it.
bool Reasoner::apply(Trail& trail, bool named) const {
  std::vector<Entry> forced;
  for (const Constraint& constraint : constraints_)
    if (constraint.reason.has_value() == named && constraint.reason <= hardest_)
      collect_forced(trail, constraint, forced);
  std::stable_partition(forced.begin(), forced.end(),
                        [](const Entry& entry) { return !entry.claim; });
  const std::size_t before = trail.entries.size();
  for (Entry& entry : forced) add(trail, std::move(entry));
  return trail.entries.size() > before;
}

void Reasoner::propagate(Trail& trail, const std::optional<Claim>& goal) const {
  deadline_.check();
  while (!trail.is_contradictory() && !(goal && entry_of(trail, *goal)) &&
         (apply(trail, false) || apply(trail, true))) {
  }
}

// Supposes the opposite of `claim`, and follows it to a contradiction, settling at most so many
// side cases on the way.
std::optional<Reasoner::Entry> Reasoner::refute_opposite(const Trail& trail, const Claim& claim,
                                                         std::size_t most_cases) const {
  Trail supposed = trail;
  add(supposed, {claim.opposite()});
  propagate(supposed, std::nullopt);
  for (; !supposed.is_contradictory(); --most_cases) {
    std::optional<Entry> settled = most_cases > 0 ? settle_a_case(supposed) : std::nullopt;
    if (!settled) return std::nullopt;
    add(supposed, std::move(*settled));
    propagate(supposed, std::nullopt);
  }
  Entry entry{claim};
  entry.refutation =
      links_to(supposed, supposed.entries.size() - 1, trail.entries.size(), entry.premises);
  return entry;
}

// The claim about a turn's symbols whose opposite fails soonest, among those that end the matter if
// any does.
std::optional<Reasoner::Entry> Reasoner::settle_a_case(const Trail& trail) const {
  std::optional<Entry> best;
  std::pair<bool, std::size_t> least_cost;
  std::set<std::size_t> tried;
  for (const Constraint& constraint : constraints_) {
    if (constraint.reason != Reason::count || constraint.count == Count::cows) continue;
    for (const auto& [claim, weight] : constraint.terms) {
      if (entry_of(trail, claim) || entry_of(trail, claim.opposite()) ||
          !tried.insert(index_of(claim)).second)
        continue;
      std::optional<Entry> entry = refute_opposite(trail, claim, 0);
      if (!entry) continue;
      Trail after = trail;
      add(after, *entry);
      propagate(after, std::nullopt);
      const std::pair cost(!after.is_contradictory(), length_of(entry->refutation));
      if (!best || cost < least_cost)
        std::tie(best, least_cost) = std::pair(std::move(entry), cost);
    }
  }
  return best;
}

// The links that entry `last` rests on, from entry `first` on. The entries before that which they
// need are added to `earlier`.
std::vector<Link> Reasoner::links_to(const Trail& trail, std::size_t last, std::size_t first,
                                     std::vector<std::size_t>& earlier) {
  const auto is_plain = [&](std::size_t place) {
    const Constraint* constraint = trail.entries[place].forced_by;
    return constraint != nullptr && !constraint->reason;
  };
  // "5 is absent" says more than "5 is not in position 1", and is what the notebook shows.
  const auto as_shown = [&](std::size_t place) {
    while (is_plain(place) && trail.entries[place].premises.size() == 1 &&
           !trail.entries[place].claim.value().holds)
      place = trail.entries[place].premises[0];
    return trail.entries[place].claim.value();
  };
  std::vector<Link> links;
  std::set<std::size_t> needed{last};
  for (; !needed.empty() && *needed.rbegin() >= first; needed.erase(std::prev(needed.end()))) {
    const std::size_t place = *needed.rbegin();
    const Entry& entry = trail.entries[place];
    needed.insert(entry.premises.begin(), entry.premises.end());
    if (!entry.refutation.empty())
      links.push_back({Reason::suppose, Count::none, {}, {}, entry.claim, entry.refutation});
    // What a single claim makes plain goes without saying, but not what takes two.
    const bool goes_unsaid = is_plain(place) && place != last && entry.premises.size() < 2;
    if (entry.forced_by == nullptr || goes_unsaid) continue;
    const Constraint& constraint = *entry.forced_by;
    Link& link = links.emplace_back(Link{constraint.reason.value_or(Reason::only_place),
                                         constraint.count,
                                         constraint.turns,
                                         {},
                                         entry.claim});
    if (is_plain(place)) link.count = Count::definition;
    link.is_excess =
        !entry.claim && std::ranges::none_of(constraint.terms, [](const WeightedClaim& term) {
          return term.claim.holds;
        });
    for (const std::size_t premise : entry.premises) {
      const Claim claim = is_plain(place) && place == last ? trail.entries[premise].claim.value()
                                                           : as_shown(premise);
      if (std::ranges::count(link.premises, claim) == 0) link.premises.push_back(claim);
    }
  }
  earlier.insert(earlier.end(), needed.begin(), needed.end());
  std::ranges::reverse(links);
  return links;
}

Argument Reasoner::argument_for(const Trail& trail, std::size_t entry) const {
  Argument argument{Reason::nothing};
  std::vector<std::size_t> needed;
  argument.links = links_to(trail, entry, start_.entries.size(), needed);
  // An argument from a turn names the step, rather than the tidying up that follows it.
  const auto hardness = [](const Link& link) {
    return std::tuple(!link.turns.empty() || link.reason == Reason::suppose,
                      link.count != Count::definition, link.reason);
  };
  if (!argument.links.empty())
    argument.reason = std::ranges::max_element(argument.links, {}, hardness)->reason;
  std::set<std::size_t> uses;
  while (!needed.empty()) {
    const Entry& known = trail.entries[needed.back()];
    needed.pop_back();
    if (known.known_fact) uses.insert(*known.known_fact);
    needed.insert(needed.end(), known.premises.begin(), known.premises.end());
  }
  argument.uses.assign(uses.begin(), uses.end());
  return argument;
}

std::optional<Argument> Reasoner::argue_directly(const Fact& fact) const {
  const Claim goal = Claim::of(fact);
  Trail trail = start_;
  propagate(trail, goal);
  const std::optional<std::size_t> entry = entry_of(trail, goal);
  return entry ? std::optional(argument_for(trail, *entry)) : std::nullopt;
}

Argument Reasoner::argue(const Fact& fact) const {
  constexpr std::size_t most_cases = 6;
  if (std::optional<Argument> direct = argue_directly(fact); direct && !direct->links.empty())
    return *direct;
  const Claim goal = Claim::of(fact);
  std::optional<Entry> refuted = refute_opposite(start_, goal, most_cases);
  if (!refuted) return {Reason::suppose, {{Reason::suppose, Count::none, {}, {}, goal}}};
  Trail trail = start_;
  trail.entries.push_back(std::move(*refuted));
  return argument_for(trail, trail.entries.size() - 1);
}

std::vector<Conclusion> Reasoner::direct_conclusions() const {
  Trail trail = start_;
  propagate(trail, std::nullopt);
  std::vector<Conclusion> conclusions;
  for (std::size_t i = start_.entries.size(); i < trail.entries.size(); ++i) {
    const std::optional<Claim>& claim = trail.entries[i].claim;
    if (const std::optional<Fact> fact = claim ? as_fact(*claim) : std::nullopt)
      conclusions.push_back({*fact, argument_for(trail, i)});
  }
  return conclusions;
}

std::vector<std::size_t> turns_to_consider(std::span<const Turn> turns) {
  constexpr std::size_t most = 30;
  std::vector<std::size_t> numbers;
  for (const std::size_t place : first_occurrences(turns)) numbers.push_back(place + 1);
  if (numbers.size() > most) numbers.erase(numbers.begin(), numbers.end() - most);
  return numbers;
}

}  // namespace bulls
