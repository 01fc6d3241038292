#include "core/coach/secret_set.hpp"

#include <algorithm>

#include "core/rules/scoring.hpp"

namespace bulls {
namespace {

// With more, a set for each symbol in each position would take over a hundred megabytes.
constexpr std::uint64_t most_with_every_set = 1 << 21;

}  // namespace

SecretIndex::SecretIndex(const Rules& rules, Deadline deadline) : rules_(rules) {
  require_listable(rules);
  size_ = static_cast<std::size_t>(rules.secret_count());
  all_ = SecretSet(size_);
  symbol_bits_ = static_cast<std::size_t>(std::bit_width(rules.symbols - 1));
  planes_.assign(rules.length * symbol_bits_, all_);
  DeadlineChecker checker(deadline);
  std::size_t i = 0;
  for_each_secret(rules, [&](Code secret) {
    checker.step();
    all_.add(i);
    for (std::size_t p = 0; p < rules.length; ++p)
      for (unsigned bits = secret[p]; bits != 0; bits &= bits - 1)
        planes_[p * symbol_bits_ + static_cast<std::size_t>(std::countr_zero(bits))].add(i);
    ++i;
  });
  const bool keeps_every_set = size_ <= most_with_every_set;
  for (std::size_t p = 0; p < rules.length && keeps_every_set; ++p)
    for (Symbol symbol = 0; symbol < rules.symbols; ++symbol)
      placing_.push_back(placing_by_planes(symbol, p, all_));
  const std::size_t most_copies = rules.distinct || !keeps_every_set ? 1 : rules.length;
  holding_.resize(most_copies * rules.symbols);
  for (Symbol symbol = 0; symbol < rules.symbols; ++symbol) {
    std::vector<SecretSet> sets = holding_up_to(symbol, most_copies);
    for (std::size_t copy = 0; copy < most_copies; ++copy)
      holding_[copy * rules.symbols + symbol] = std::move(sets[copy]);
  }
}

SecretSet SecretIndex::placing_by_planes(Symbol symbol, std::size_t position, SecretSet set) const {
  for (std::size_t bit = 0; bit < symbol_bits_; ++bit) {
    const SecretSet& plane = planes_[position * symbol_bits_ + bit];
    (symbol >> bit & 1) != 0 ? set.keep(plane) : set.drop(plane);
  }
  return set;
}

std::vector<SecretSet> SecretIndex::holding_up_to(Symbol symbol, std::size_t copies) const {
  Tally tally(all_, copies);
  for (std::size_t p = 0; p < rules_.length; ++p)
    tally.add(where({Fact::Kind::at, symbol, p}, all_));
  tally.in_at_least.erase(tally.in_at_least.begin());
  return std::move(tally.in_at_least);
}

SecretIndex::Tally::Tally(const SecretSet& all, std::size_t most)
    : in_at_least(most + 1, SecretSet(all).drop(all)) {
  in_at_least[0] = all;
}

void SecretIndex::Tally::add(const SecretSet& set) {
  for (std::size_t n = in_at_least.size() - 1; n > 0; --n)
    in_at_least[n].join_common(in_at_least[n - 1], set);
}

SecretSet SecretIndex::Tally::in_exactly(std::size_t count) && {
  return std::move(in_at_least[count].drop(in_at_least[count + 1]));
}

SecretSet SecretIndex::fitting(const Turn& turn) const {
  const auto& [guess, answer] = turn;
  const AnswerType& type = type_of(answer.kind);
  SecretSet counted = all_;
  if (type.tells_bulls) {
    Tally bulls(all_, answer.bulls + 1);
    for (std::size_t p = 0; p < rules_.length; ++p)
      if (guess[p] != hole) bulls.add(where({Fact::Kind::at, guess[p], p}, all_));
    counted = std::move(bulls).in_exactly(answer.bulls);
  }
  if (type.tells_total) {
    std::array<std::size_t, hole + 1> copies{};
    for (std::size_t p = 0; p < rules_.length; ++p) ++copies[guess[p]];
    Tally found(all_, answer.bulls + answer.cows + 1);
    for (Symbol symbol = 0; symbol < rules_.symbols; ++symbol) {
      const std::size_t wanted =
          std::min<std::size_t>(copies[symbol], rules_.distinct ? 1 : max_length);
      if (wanted * rules_.symbols > holding_.size()) {
        for (const SecretSet& set : holding_up_to(symbol, wanted)) found.add(set);
      } else {
        for (std::size_t copy = 0; copy < wanted; ++copy)
          found.add(holding_[copy * rules_.symbols + symbol]);
      }
    }
    counted.keep(std::move(found).in_exactly(answer.bulls + answer.cows));
  }
  if (type.has_two_counts()) return counted;
  SecretSet checked(size_);
  std::size_t i = 0;
  for_each_secret(rules_, [&](Code secret) {
    if (counted.has(i) && fits(rules_, secret, turn)) checked.add(i);
    ++i;
  });
  return checked;
}

SecretSet SecretIndex::where(const Fact& fact, SecretSet set) const {
  if (fact.has_position() && placing_.empty()) {
    if (fact.kind == Fact::Kind::at)
      return placing_by_planes(fact.symbol, fact.position, std::move(set));
    set.drop(placing_by_planes(fact.symbol, fact.position, set));
    return set;
  }
  const SecretSet& having = fact.has_position()
                                ? placing_[fact.position * rules_.symbols + fact.symbol]
                                : holding_[fact.symbol];
  fact.kind == Fact::Kind::at || fact.kind == Fact::Kind::present ? set.keep(having)
                                                                  : set.drop(having);
  return set;
}

}  // namespace bulls
