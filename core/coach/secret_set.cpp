#include "core/coach/secret_set.hpp"

#include "core/rules/scoring.hpp"

namespace bulls {

SecretIndex::SecretIndex(const Rules& rules, Deadline deadline)
    : rules_(rules),
      secrets_(possible_secrets(rules)),
      all_(secrets_.size()),
      holding_((rules.distinct ? 1 : rules.length) * rules.symbols, all_),
      placing_(rules.length * rules.symbols, all_) {
  DeadlineChecker checker(deadline);
  for (std::size_t i = 0; i < secrets_.size(); ++i) {
    checker.step();
    all_.add(i);
    std::array<std::uint8_t, max_symbols> copies{};
    for (std::size_t p = 0; p < rules.length; ++p) {
      const Symbol symbol = secrets_[i][p];
      holding_[copies[symbol]++ * rules.symbols + symbol].add(i);
      placing_[p * rules.symbols + symbol].add(i);
    }
  }
}

SecretSet SecretIndex::fitting(const Turn& turn) const {
  const auto& [guess, answer] = turn;
  std::vector<const SecretSet*> placed;
  std::vector<const SecretSet*> found;
  std::array<std::uint8_t, max_symbols> copies{};
  for (std::size_t p = 0; p < rules_.length; ++p) {
    if (guess[p] == hole) continue;
    placed.push_back(&placing_[p * rules_.symbols + guess[p]]);
    const std::size_t place = copies[guess[p]]++ * rules_.symbols + guess[p];
    if (place < holding_.size()) found.push_back(&holding_[place]);
  }
  const AnswerType& type = type_of(answer.kind);
  SecretSet counted = type.tells_bulls ? in_exactly(answer.bulls, placed) : all_;
  if (type.tells_total) counted.keep(in_exactly(answer.bulls + answer.cows, found));
  if (type.has_two_counts()) return counted;
  SecretSet checked(secrets_.size());
  for (std::size_t i = 0; i < secrets_.size(); ++i)
    if (counted.has(i) && fits(rules_, secrets_[i], turn)) checked.add(i);
  return checked;
}

SecretSet SecretIndex::in_exactly(std::size_t count, std::span<const SecretSet* const> sets) const {
  std::vector<SecretSet> in_at_least(count + 2, SecretSet(secrets_.size()));
  in_at_least[0] = all_;
  for (const SecretSet* set : sets) {
    for (std::size_t n = count + 1; n > 0; --n)
      in_at_least[n].join(SecretSet(in_at_least[n - 1]).keep(*set));
  }
  return in_at_least[count].drop(in_at_least[count + 1]);
}

SecretSet SecretIndex::where(const Fact& fact, SecretSet set) const {
  const SecretSet& having = fact.has_position()
                                ? placing_[fact.position * rules_.symbols + fact.symbol]
                                : holding_[fact.symbol];
  fact.kind == Fact::Kind::at || fact.kind == Fact::Kind::present ? set.keep(having)
                                                                  : set.drop(having);
  return set;
}

}  // namespace bulls
