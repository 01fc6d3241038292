#include "core/solver/search/multiset_survey.hpp"

#include <numeric>

namespace bulls {
namespace {

ClassRule rule_for(const GuessBoundFormula& formula) {
  const auto fitted = [](std::size_t size) {
    return static_cast<std::uint16_t>(std::min<std::size_t>(size, 0xFFFF));
  };
  ClassRule rule{{}, fitted(formula.largest_part), fitted(formula.counts_reach ? 0xFFFF : 0)};
  for (std::size_t i = 0; i < rule.caps.size(); ++i)
    rule.caps[i] = fitted(i < formula.caps.size() ? formula.caps[i] : 0xFFFF);
  return rule;
}

}  // namespace

// The secrets of the highest class have one multiset, so any guess puts them in one class. Those of
// the next have all but one symbol of a multiset, so any guess puts them in three classes at most.
ClassCeilings::ClassCeilings(std::size_t length, std::size_t reach_of_set) {
  reach.fill(static_cast<std::uint8_t>(reach_of_set));
  reach[length] = static_cast<std::uint8_t>(std::min(reach_of_set, length + 1));
  reach[length - 1] = static_cast<std::uint8_t>(std::min(reach_of_set, 3 * length));
}

MultisetSurvey::MultisetSurvey(const Query& query, const SearchContext& context)
    : query_(query),
      context_(context),
      kernels_(context.engine.multiset_kernels()),
      even_weights_((query.table.length + 1) * query.table.width),
      unread_(query.table.width),
      group_by_column_(query.table.width, no_group) {
  const MultisetTable& table = query.table;
  if (query.takes_any_best) {
    symmetry_.emplace(context.engine.rules(), table.secrets, context.deadline);
    if (symmetry_->is_trivial()) symmetry_.reset();
  }
  const GuessBoundFormula formula =
      context.engine.costs.guess_bound_formula(table.size(), query.reach, query.left, impossible);
  // A weight counts the reach that a guess lacks, so that it is never negative.
  base_ = static_cast<Total>(formula.base) -
          static_cast<Total>(formula.counts_reach ? most_reach_in(table.length + 1) : 0);
  rule_by_reach_[query.reach] = rule_for(formula);
  rules_ = rules_for({table.length, query.reach});
  kernels_.weigh_multisets(table, rules_, query.ceilings.data(), even_weights_.data(),
                           unread_.data());
  horizon_ = bound_of(kernels_.least(unread_.data(), table.width));
  constexpr std::size_t usual_groups = 64;
  groups_.reserve(usual_groups);
  weights_.reserve(usual_groups * 2 * widest_vector);
}

ByCount<ClassRule> MultisetSurvey::rules_for(const ClassCeilings& classes) {
  ByCount<ClassRule> rules{};
  for (std::size_t k = 0; k <= query_.table.length; ++k) {
    std::optional<ClassRule>& rule = rule_by_reach_[classes.reach[k]];
    if (!rule)
      rule = rule_for(context_.engine.costs.guess_bound_formula(
          query_.table.size(), classes.reach[k], query_.left, impossible));
    rules[k] = *rule;
  }
  return rules;
}

void MultisetSurvey::read(Total horizon, bool wants_only_least) {
  const std::size_t width = query_.table.width;
  const auto goal = [&] { return std::min(horizon, wants_only_least ? least_bound_ : impossible); };
  thread_local Scratch<std::uint32_t> columns;
  while (horizon_ < goal()) {
    // The least bound is found soonest by reading the lowest first.
    columns.resize(width);
    columns.resize(kernels_.list_below(unread_.data(), width,
                                       weight_of(wants_only_least ? horizon_ + 1 : horizon),
                                       columns.data()));
    for (const std::uint32_t column : columns) {
      if (bound_of(unread_[column]) < goal()) count(column, weight_of(goal()));
    }
    horizon_ = bound_of(kernels_.least(unread_.data(), width));
  }
}

void MultisetSurvey::count(std::uint32_t column, Weight enough) {
  const MultisetTable& table = query_.table;
  const GuessMultiset& multiset = table.multiset(column);
  if (table.size() > max_counted_rows || column % 64 == 0) context_.deadline.check();
  const bool is_new = group_by_column_[column] == no_group;
  if (is_new) {
    if (symmetry_ && !symmetry_->is_lowest_of_its_kind(multiset)) {
      unread_[column] = barred_weight;
      return;
    }

    const auto first = static_cast<std::uint32_t>(weights_.size());
    const auto width =
        static_cast<std::uint32_t>(round_up(multiset.arrangements, ArrangementCount::multiple));
    group_by_column_[column] = static_cast<std::uint32_t>(groups_.size());
    groups_.push_back({column, first, width, 0, barred_weight, {table.length, query_.reach}});
    weights_.resize(first + 2 * width);
  }
  Group& group = groups_[group_by_column_[column]];
  const Weight least = count_group(group, rules_, enough, is_new);
  unread_[column] = group.classes_left > 0 ? least : barred_weight;
  if (group.classes_left > 0) return;
  group.least = least;
  least_bound_ = std::min(least_bound_, bound_of(least));
}

Weight MultisetSurvey::count_group(Group& group, const ByCount<ClassRule>& rules, Weight enough,
                                   bool from_start) {
  const MultisetTable& table = query_.table;
  // Only an own multiset has anybody in its highest class.
  const std::size_t classes = table.length + (group.column < table.own_width ? 1 : 0);
  Weight* const weights = &weights_[group.first];
  ArrangementCount state{from_start ? classes : group.classes_left, from_start, weights,
                         weights + group.width, &even_weights_[group.column]};
  MultisetWorkspace& space = MultisetWorkspace::prepared_for(table);
  const Weight least = kernels_.count_arrangements(table, table.multiset(group.column), rules,
                                                   enough, state, space.bit_sets(), space.spare());
  group.classes_left = static_cast<std::uint8_t>(state.classes_left);
  return least;
}

BoundedGuess MultisetSurvey::guess_at(const Group& group, Code guess, std::uint32_t place) const {
  const Weight* const weight = &weights_[group.first + place];
  return {guess, bound_of(*weight), weight[group.width],
          group_by_column_[group.column] * most_arrangements + place};
}

void MultisetSurvey::list_below(const Group& group, Weight limit,
                                std::vector<BoundedGuess>& guesses) const {
  const GuessMultiset& multiset = query_.table.multiset(group.column);
  std::array<std::uint32_t, most_arrangements> places;
  const std::size_t count =
      kernels_.list_below(&weights_[group.first], group.width, limit, places.data());
  const std::optional<Symmetry> own =
      symmetry_ && count > 1 ? symmetry_->of_arrangements(multiset) : std::nullopt;
  for (const std::uint32_t place : std::span(places).first(count)) {
    const Code guess = multiset.guess(place, query_.table.length);
    if (!own || own->is_lowest_of_its_kind(guess)) guesses.push_back(guess_at(group, guess, place));
  }
}

std::optional<BoundedGuess> MultisetSurvey::least_guess(Total limit) const {
  if (least_bound_ >= limit) return std::nullopt;
  std::vector<BoundedGuess> guesses;
  for (const Group& group : groups_) {
    if (bound_of(group.least) == least_bound_)
      list_below(group, weight_of(least_bound_ + 1), guesses);
  }
  return guesses.empty() ? std::nullopt
                         : std::optional(*std::min_element(guesses.begin(), guesses.end()));
}

std::vector<BoundedGuess> MultisetSurvey::guesses_below(Total limit) {
  assert(limit <= horizon_);
  std::vector<BoundedGuess> guesses;
  guesses.reserve(block_width);
  const Weight too_heavy = weight_of(limit);
  for (Group& group : groups_) {
    if (group.least >= too_heavy) continue;
    const std::size_t first = guesses.size();
    list_below(group, too_heavy, guesses);
    if (!query_.takes_any_best || group.classes.by_own_column != nullptr) continue;
    // Scanning the classes pays if it serves many guesses that a lower reach might refute.
    constexpr Total most_gained = 40;
    const std::span listed = std::span(guesses).subspan(first);
    const auto near = std::ranges::count_if(listed, [&](const BoundedGuess& guess) {
      return guess.lower_bound + most_gained >= limit;
    });
    if (static_cast<std::size_t>(near) < context_.engine.thresholds.fewest_for_class_scans)
      continue;
    scan_classes(group);
    group.least = count_group(group, rules_for(group.classes), barred_weight, true);
    std::size_t kept = first;
    for (const BoundedGuess& guess : listed) {
      guesses[kept] = guess_at(group, guess.guess, guess.column % most_arrangements);
      kept += guesses[kept].lower_bound < limit ? 1U : 0U;
    }
    guesses.resize(kept);
  }
  return guesses;
}

void MultisetSurvey::scan_classes(Group& group) {
  const MultisetTable& table = query_.table;
  std::uint64_t* const bit_sets = MultisetWorkspace::prepared_for(table).bit_sets();
  std::array<std::uint32_t, MultisetWorkspace::most_parts> sizes;
  kernels_.split(table, table.multiset(group.column).code, bit_sets, sizes.data());
  std::uint8_t* const by_own_column =
      class_ceilings_.emplace_back((table.length + 1) * table.own_width).data();
  for (std::size_t k = 0; k <= table.length; ++k) {
    const std::uint32_t* const parts = &sizes[most_reach_in(k)];
    const std::size_t size =
        std::accumulate(parts, parts + parts_with_common(k, table.length), std::size_t{0});
    const std::uint8_t* ceilings = query_.ceilings.data();
    if (k < table.length && size >= context_.engine.thresholds.smallest_scanned_class) {
      const MultisetScan scan = scan_fully(kernels_, table, bit_sets + k * table.stride, size,
                                           std::min<std::size_t>(group.classes.reach[k], size + 1),
                                           ceilings, context_.deadline);
      group.classes.reach[k] = static_cast<std::uint8_t>(scan.ceiling);
      ceilings = scan.ceilings;
    }
    std::copy_n(ceilings, table.own_width, by_own_column + k * table.own_width);
  }
  group.classes.by_own_column = by_own_column;
}

std::size_t MultisetSurvey::guesses_with_bound(Total lower_bound) const {
  assert(lower_bound < horizon_);
  const Weight weight = weight_of(lower_bound);
  std::size_t count = 0;
  for (const Group& group : groups_) {
    if (group.least > weight) continue;
    // A count as narrow as the weights lets the compiler compare several at once.
    std::uint16_t equal = 0;
    for (const Weight each : std::span(weights_).subspan(group.first, group.width))
      equal = static_cast<std::uint16_t>(equal + (each == weight ? 1 : 0));
    count += equal;
  }
  return count;
}

}  // namespace bulls
