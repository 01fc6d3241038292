#include "core/play/nudge.hpp"

#include <algorithm>
#include <tuple>

#include "core/coach/reasoner.hpp"
#include "core/coach/worked_answer.hpp"
#include "core/play/notebook_help.hpp"
#include "core/support/random.hpp"

namespace bulls {
namespace {

// The efforts of a step that is easy, and of one that is still better than stating the obvious.
constexpr std::size_t easy = 5;
constexpr std::size_t bearable = 10;

// Whether the link only reads an answer off the board, or says again what its premises say.
bool is_obvious(const Link& link) {
  return link.reason <= Reason::colour || link.count == Count::definition ||
         link.count == Count::leading_zero;
}

bool is_obvious(const Conclusion& conclusion) {
  return std::ranges::all_of(conclusion.argument.links,
                             [](const Link& link) { return is_obvious(link); });
}

std::size_t effort_of(std::span<const Link> links) {
  std::size_t effort = 0;
  for (const Link& link : links) effort += (is_obvious(link) ? 1 : 2) + effort_of(link.refutation);
  return effort;
}

// The secrets that a player has not ruled out yet. Where the rules have many, it is a fixed sample.
class OpenSecrets {
 public:
  explicit OpenSecrets(const Rules& rules) : rules_(rules) {
    const std::uint64_t all = rules.secret_count();
    SplitMix64 random(0);
    for (std::uint64_t i = 0; i < std::min(all, most); ++i)
      secrets_.push_back(rules.secret_at(is_whole() ? i : random.modulo(all)));
  }

  [[nodiscard]] bool is_whole() const { return rules_.secret_count() <= most; }
  void learn(const Fact& fact) {
    std::erase_if(secrets_, [&](Code secret) { return !fact.is_true_of(secret, rules_); });
  }
  [[nodiscard]] std::ptrdiff_t ruled_out_by(const Fact& fact) const {
    return std::ranges::count_if(secrets_,
                                 [&](Code secret) { return !fact.is_true_of(secret, rules_); });
  }

 private:
  static constexpr std::uint64_t most = 1 << 15;

  const Rules& rules_;
  Secrets secrets_;
};

// A nudge must not build on a wrong note. Without a list of the secrets, only the notes that the
// named arguments reach are trusted.
std::vector<Fact> proved_notes(const Notebook& notebook, const Position& position,
                               Deadline deadline) {
  const Rules& rules = position.rules();
  std::vector<Fact> certain;
  if (position.is_listed()) {
    certain = facts_common_to(rules, position.secrets());
  } else {
    for (const Conclusion& conclusion :
         Reasoner(rules, position.turns(), turns_to_consider(position.turns()), {}, deadline)
             .direct_conclusions())
      certain.push_back(conclusion.fact);
  }
  std::vector<Fact> notes = claims_of(notebook, rules, true);
  std::erase_if(notes, [&](const Fact& note) { return std::ranges::count(certain, note) == 0; });
  return notes;
}

// If none is easy, it is the easiest.
Nudge most_telling(std::span<const Conclusion> conclusions, const OpenSecrets& open) {
  const Conclusion* best = nullptr;
  std::tuple<std::size_t, std::ptrdiff_t, bool, std::size_t, Reason> least_cost;
  for (const Conclusion& each : conclusions) {
    const std::size_t effort = effort_of(each.argument.links);
    const std::tuple cost(std::max(effort, easy), -open.ruled_out_by(each.fact),
                          each.fact.kind == Fact::Kind::not_at, effort, each.argument.reason);
    if (best == nullptr || cost < least_cost) std::tie(best, least_cost) = std::pair(&each, cost);
  }
  if (best == nullptr) return {};
  Nudge nudge{{step_for(*best)}};
  for (const Conclusion& other : conclusions)
    if (&other != best && is_one_argument(best->argument, other.argument))
      nudge.steps.push_back(step_for(other));
  return nudge;
}

class NudgeFinder {
 public:
  NudgeFinder(std::vector<Fact> known, const Position& position, Deadline deadline)
      : known_(std::move(known)),
        position_(position),
        rules_(position.rules()),
        deadline_(deadline),
        reasoner_(rules_, position.turns(), turns_to_consider(position.turns()), known_, deadline),
        noted_(rules_) {
    for (const Fact& fact : known_) noted_.learn(fact);
  }

  Nudge find() {
    std::vector<Conclusion> reasoned;
    OpenSecrets open = noted_;
    for (Conclusion& each : reasoner_.direct_conclusions())
      (is_obvious(each) ? obvious_ : reasoned).push_back(std::move(each));
    for (const Conclusion& each : obvious_) open.learn(each.fact);
    // That the last four digits are present is no news, whatever argument shows it.
    std::erase_if(reasoned, [&](const Conclusion& each) {
      const bool is_no_news = open.is_whole() && open.ruled_out_by(each.fact) == 0;
      if (is_no_news) obvious_.push_back(each);
      return is_no_news;
    });
    if (!reasoned.empty()) return most_telling(reasoned, open);
    try {
      if (Nudge harder = beyond_named_arguments(open); !harder.steps.empty() || obvious_.empty())
        return harder;
    } catch (const DeadlinePassed&) {
      if (obvious_.empty()) throw;
    }
    return most_telling(obvious_, noted_);
  }

 private:
  [[nodiscard]] Nudge beyond_named_arguments(const OpenSecrets& open) const {
    // An index of more secrets takes longer to make than a player will wait.
    const auto most_indexed = static_cast<std::uint64_t>(
        std::min(deadline_.seconds_left() * 2e6, double{max_listed_secrets}));
    if (!position_.is_listed()) return {{}, false};
    std::vector<Fact> unknown = facts_common_to(rules_, position_.secrets());
    const auto drop_those_made_plain = [&](const Fact& known) {
      std::erase_if(unknown, [&](const Fact& fact) { return known.makes_plain(fact, rules_); });
    };
    std::ranges::for_each(known_, drop_those_made_plain);
    for (const Conclusion& conclusion : obvious_) drop_those_made_plain(conclusion.fact);
    // That no word left has some letter is certain too, but brings nobody nearer to the word.
    if (!rules_.has_symmetries())
      std::erase_if(unknown, [](const Fact& fact) { return !Claim::of(fact).holds; });
    if (unknown.empty()) return {};

    if (rules_.has_symmetries()) {
      std::vector<Conclusion> supposed = refutations(reasoner_, unknown);
      std::erase_if(supposed, [&](const Conclusion& each) {
        return !obvious_.empty() && effort_of(each.argument.links) > bearable;
      });
      if (!supposed.empty() || !obvious_.empty()) return most_telling(supposed, open);
    }
    if (rules_.secret_count() > most_indexed) return {{}, false};
    return from_the_list_of_secrets(unknown);
  }

  // Among words, this is what all that fit have in common. No such step is easier than another.
  [[nodiscard]] Nudge from_the_list_of_secrets(std::vector<Fact> unknown) const {
    const SecretIndex index(rules_, deadline_);
    Deduction deduction(index, position_, deadline_);
    for (const Fact& fact : known_) deduction.assume(fact);
    std::erase_if(unknown, [&](const Fact& fact) {
      return std::ranges::count(deduction.unknown(), fact) == 0;
    });
    if (unknown.empty()) return {};
    const Fact fact = std::ranges::max(unknown, {}, [&](const Fact& each) {
      return std::pair(each.kind != Fact::Kind::not_at, noted_.ruled_out_by(each));
    });
    Inference step = deduction.step_to(fact);
    deduction.argue(step);
    return {{std::move(step)}};
  }

  std::vector<Fact> known_;
  const Position& position_;
  const Rules& rules_;
  Deadline deadline_;
  Reasoner reasoner_;
  OpenSecrets noted_;  // Those that the known facts leave.
  std::vector<Conclusion> obvious_;
};

}  // namespace

Nudge find_nudge(const Notebook& notebook, std::span<const Fact> told, const Position& position,
                 Deadline deadline) try {
  std::vector<Fact> known = proved_notes(notebook, position, deadline);
  for (const Fact& fact : told)
    if (std::ranges::count(known, fact) == 0) known.push_back(fact);
  return NudgeFinder(std::move(known), position, deadline).find();
} catch (const DeadlinePassed&) {
  return {{}, false};
}

}  // namespace bulls
