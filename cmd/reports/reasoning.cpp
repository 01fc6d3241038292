#include "cmd/reports/reasoning.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include "cmd/ui/language.hpp"
#include "core/rules/letters.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// A peg's colour, or else the character.
Message symbol_name(const Notation& notation, Symbol symbol) {
  return notation.uses_pegs() ? name_of(notation.palette()[symbol])
                              : Message(std::string{notation.character(symbol)});
}

// "1, 2 and 3". There must be some.
Message listed(std::vector<Message> items) {
  if (items.size() == 1) return items[0];
  const Message last = items.back();
  items.pop_back();
  return msg("{} and {}", joined(items, ", "), last);
}

// Puts one clause for the absent symbols, and one for those present, before the other `clauses`.
std::vector<Message> with_presence_first(const std::vector<Message>& absent,
                                         const std::vector<Message>& present,
                                         std::vector<Message> clauses) {
  const auto lead_with = [&](const Message& clause) { clauses.insert(clauses.begin(), clause); };
  if (!present.empty())
    lead_with(msg_n("{1} is present", "{1} are present", present.size(), listed(present)));
  if (!absent.empty())
    lead_with(msg_n("{1} is absent", "{1} are absent", absent.size(), listed(absent)));
  return clauses;
}

std::string capitalised(const std::string& text) {
  std::string_view rest = text;
  take_character(rest);
  return in_capitals(text.substr(0, text.size() - rest.size())).append(rest);
}

// The one symbol that an argument from a turn without cows is about.
Symbol repeated_symbol(const Link& link) {
  return link.conclusion ? link.conclusion->symbol : link.premises.at(0).symbol;
}

class Phrasing {
 public:
  explicit Phrasing(const ArgumentWriter& writer)
      : notation_(writer.notation),
        turns_(writer.turns),
        numbered_(writer.numbered),
        longest_refutation_(writer.longest_refutation) {}

  // "turns 1 and 3"
  [[nodiscard]] Message named(std::span<const std::size_t> numbers) const {
    const Message list = listed({numbers.begin(), numbers.end()});
    return numbered_ == Numbered::clues ? msg_n("clue {1}", "clues {1}", numbers.size(), list)
                                        : msg_n("turn {1}", "turns {1}", numbers.size(), list);
  }

  // "5 and 6 are absent and 4 is in position 1"
  [[nodiscard]] Message all_of(std::span<const Claim> claims) const {
    std::array<std::vector<Message>, 2> by_presence;
    std::vector<Message> clauses;
    for (std::size_t i = 0; i < claims.size(); ++i) {
      const Claim& claim = claims[i];
      if (claim.kind == Claim::Kind::copies && claim.index == 0) {
        by_presence.at(claim.holds ? 1 : 0).push_back(symbol_name(notation_, claim.symbol));
        continue;
      }
      // The positions that one symbol is not in make one clause.
      std::vector<Message> positions{claim.index + 1};
      const auto excludes = [&](const Claim& other) {
        return other.kind == Claim::Kind::place && !other.holds && other.symbol == claim.symbol;
      };
      while (excludes(claim) && i + 1 < claims.size() && excludes(claims[i + 1]))
        positions.emplace_back(claims[++i].index + 1);
      clauses.push_back(positions.size() == 1
                            ? clause(claim)
                            : msg("{} is in none of positions {}",
                                  symbol_name(notation_, claim.symbol), listed(positions)));
    }
    const auto& [absent, present] = by_presence;
    return listed(with_presence_first(absent, present, clauses));
  }

  // What the link starts from: the turns' counts, and then its premises.
  [[nodiscard]] Message grounds(const Link& link) const {
    const std::optional<Message> seen = observation(link);
    if (!seen) return all_of(link.premises);
    if (link.premises.empty()) return *seen;
    return link.conclusion ? msg("{}, and {}", *seen, all_of(link.premises))
                           : msg("{}, but {}", *seen, all_of(link.premises));
  }

  [[nodiscard]] std::string sentence(const Link& link, std::span<const Claim> conclusions) const {
    if (link.reason == Reason::suppose || link.reason == Reason::word_list)
      return supposition(link);
    if (!link.conclusion) return capitalised(contradiction(link));
    return capitalised(tr("{}, so {}.", grounds(link), all_of(conclusions)));
  }

  [[nodiscard]] std::string chain(std::span<const Link> links, bool is_supposed = false) const {
    std::string text;
    std::vector<Claim> conclusions;
    for (std::size_t i = 0; i < links.size();) {
      const Link& link = links[i];
      const bool only_restates =
          link.count == Count::definition && link.conclusion && link.premises == conclusions;
      conclusions.clear();
      do {
        if (const std::optional<Claim>& claim = links[i].conclusion) conclusions.push_back(*claim);
      } while (++i < links.size() && have_same_grounds(link, links[i]));
      const std::string words =
          only_restates ? tr("So {}.", all_of(conclusions)) : sentence(link, conclusions);
      // Brackets show where a supposition within another one ends.
      (text += text.empty() ? "" : " ") +=
          is_supposed && !link.refutation.empty() ? '(' + words + ')' : words;
    }
    return text;
  }

 private:
  [[nodiscard]] Message clause(const Claim& claim) const {
    const Message symbol = symbol_name(notation_, claim.symbol);
    const std::size_t next = claim.index + 1;
    if (claim.kind == Claim::Kind::place)
      return claim.holds ? msg("{} is in position {}", symbol, next)
                         : msg("{} is not in position {}", symbol, next);
    if (claim.kind == Claim::Kind::misplaced)
      return claim.holds ? msg("{} is present but not in position {}", symbol, next)
                         : msg("{} is absent or in position {}", symbol, next);
    if (claim.holds) return msg("{} appears at least {} times", symbol, next);
    return claim.index == 1 ? msg("{} appears at most once", symbol)
                            : msg("{} appears at most {} times", symbol, claim.index);
  }

  [[nodiscard]] std::string contradiction(const Link& link) const {
    const bool is_counted = link.reason == Reason::count || link.reason == Reason::cover ||
                            (link.reason == Reason::only_symbol && link.count == Count::total);
    if (!is_counted) return tr("{}, which cannot be.", grounds(link));
    return link.is_excess ? tr("{}, which is too many.", grounds(link))
                          : tr("{}, which leaves too few.", grounds(link));
  }

  [[nodiscard]] std::string supposition(const Link& link) const {
    const Claim claim = link.conclusion.value();
    const Message opposite = all_of(std::array{claim.opposite()});
    if (length_of(link.refutation) > longest_refutation_) {
      const std::vector<std::size_t> turns = turns_named_by({&link, 1});
      return turns.empty() ? tr("Trying each case shows that {}.", all_of(std::array{claim}))
                           : tr("Trying each case against {} shows that {}.", named(turns),
                                all_of(std::array{claim}));
    }
    if (!link.refutation.empty())
      return tr("Suppose that {}. {} So {}.", opposite, chain(link.refutation, true),
                all_of(std::array{claim}));
    // "No secret in which it is absent" would be a double negative.
    if (link.reason == Reason::word_list && claim.holds) return among_words(link);
    std::vector<Claim> demands = link.premises;
    demands.push_back(claim.opposite());
    const Message none = link.turns.empty() ? msg("there is no secret in which {}", all_of(demands))
                                            : msg("no secret in which {} fits {}", all_of(demands),
                                                  named(link.turns));
    return capitalised(tr("{}, so {}.", none, all_of(std::array{claim})));
  }

  [[nodiscard]] std::string among_words(const Link& link) const {
    const Message claim = all_of(std::array{link.conclusion.value()});
    if (link.turns.empty() && link.premises.empty()) return tr("In every word, {}.", claim);
    if (link.turns.empty())
      return tr("In every word in which {}, {}.", all_of(link.premises), claim);
    if (link.premises.empty())
      return tr("In every word that fits {}, {}.", named(link.turns), claim);
    return tr("In every word that fits {} and in which {}, {}.", named(link.turns),
              all_of(link.premises), claim);
  }

  [[nodiscard]] const Answer& answer(std::size_t number) const { return turns_[number - 1].answer; }
  [[nodiscard]] std::size_t total(std::size_t number) const {
    return answer(number).bulls + answer(number).cows;
  }

  // "turn 2 (with white twice)". A count of symbols cannot be followed without what was played more
  // than once, or not at all.
  [[nodiscard]] Message named_with_repeats(std::span<const std::size_t> numbers) const {
    std::map<Symbol, std::size_t> copies;
    for (const std::size_t number : numbers)
      for (std::size_t p = 0; p < notation_.rules().length; ++p)
        ++copies[turns_[number - 1].guess[p]];
    std::vector<Message> repeats;
    for (const auto& [symbol, count] : copies) {
      if (symbol == hole) {
        repeats.push_back(msg_n("{} empty hole", "{} empty holes", count));
      } else if (count > 1) {
        const Message name = symbol_name(notation_, symbol);
        repeats.push_back(count == 2 ? msg("{} twice", name) : msg("{} {} times", name, count));
      }
    }
    return repeats.empty() ? named(numbers) : msg("{} (with {})", named(numbers), listed(repeats));
  }

  // The symbols that one turn has and another lacks, copy by copy.
  [[nodiscard]] Message surplus(std::size_t number, std::size_t other) const {
    std::array<int, hole + 1> lead{};
    std::array<bool, hole + 1> seen{};
    const std::size_t length = notation_.rules().length;
    for (std::size_t p = 0; p < length; ++p) --lead[turns_[other - 1].guess[p]];
    std::vector<Message> names;
    std::ptrdiff_t new_symbols = 0;
    for (std::size_t p = 0; p < length; ++p) {
      const Symbol symbol = turns_[number - 1].guess[p];
      if (symbol == hole) continue;
      const bool is_repeat = std::exchange(seen[symbol], true);
      const Message name = symbol_name(notation_, symbol);
      // Repeats go last, since "a further" would seem to apply to any names after it.
      if (++lead[symbol] > 0)
        names.insert(is_repeat ? names.end() : names.begin() + new_symbols++,
                     is_repeat ? msg("a further {}", name) : name);
    }
    return names.empty() ? msg("nothing") : listed(names);
  }

  [[nodiscard]] Message comparison(const Link& link) const {
    const std::size_t first = link.turns.at(0);
    const std::size_t second = link.turns.at(1);
    if (link.count == Count::total) {
      const auto [fewer, more] = std::minmax(
          first, second, [&](std::size_t a, std::size_t b) { return total(a) < total(b); });
      const Message change = msg("order aside, {} is {} with {} instead of {}", named({&more, 1}),
                                 named({&fewer, 1}), surplus(more, fewer), surplus(fewer, more));
      return total(more) == total(fewer)
                 ? msg("{}; it has just as many of the secret's symbols", change)
                 : msg("{}; it has {} more of the secret's symbols", change,
                       total(more) - total(fewer));
    }
    std::vector<Message> positions;
    for (std::size_t p = 0; p < notation_.rules().length; ++p)
      if (turns_[first - 1].guess[p] != turns_[second - 1].guess[p]) positions.emplace_back(p + 1);
    return msg_n("{1} differ only in position {2}, and have {3} and {4} bulls",
                 "{1} differ only in positions {2}, and have {3} and {4} bulls", positions.size(),
                 named(link.turns), listed(positions), answer(first).bulls, answer(second).bulls);
  }

  [[nodiscard]] Message cover(const Link& link) const {
    const std::size_t length = notation_.rules().length;
    std::size_t found = 0;
    for (const std::size_t number : link.turns) found += total(number);
    if (found == length)
      return msg_n("{1} has all of the secret's symbols",
                   "{1} share no symbol, and together have all of the secret's symbols",
                   link.turns.size(), named_with_repeats(link.turns));
    return msg_n("{1} has {2} of the secret's {3} symbols, which leaves {4} more",
                 "{1} share no symbol, and together have {2} of the secret's {3} symbols, which "
                 "leaves {4} more",
                 link.turns.size(), named_with_repeats(link.turns), found, length, length - found);
  }

  [[nodiscard]] Message count(const Link& link) const {
    const std::size_t number = link.turns.at(0);
    if (link.count == Count::total)
      return msg("{} has exactly {} of the secret's symbols", named_with_repeats(link.turns),
                 total(number));
    return msg("{} has exactly {}", named(link.turns),
               link.count == Count::bulls ? msg_n("{} bull", "{} bulls", answer(number).bulls)
                                          : msg_n("{} cow", "{} cows", answer(number).cows));
  }

  // What can be read off the board or the rules. Nothing where the premises say it all.
  [[nodiscard]] std::optional<Message> observation(const Link& link) const {
    if (link.count == Count::definition) return std::nullopt;
    if (link.count == Count::leading_zero)
      return msg("no secret starts with {}", symbol_name(notation_, 0));
    switch (link.reason) {
      case Reason::nothing:
        return msg("{} has none of the secret's symbols", named(link.turns));
      case Reason::no_bulls:
        return msg("{} has no bulls", named(link.turns));
      case Reason::no_cows:
        return link.count == Count::cows
                   ? msg("{} has no cows", named(link.turns))
                   : msg("{} has too few bulls for every {} in it to be one, yet the spare one is "
                         "no cow",
                         named(link.turns), symbol_name(notation_, repeated_symbol(link)));
      case Reason::colour:
        return msg("the colours of {} are {}", named(link.turns),
                   notation_.format(answer(link.turns.at(0))));
      case Reason::count:
        return count(link);
      case Reason::compare:
        return comparison(link);
      case Reason::cover:
        return cover(link);
      case Reason::only_symbol:
        return link.count == Count::total
                   ? msg("the secret has exactly {} symbols", notation_.rules().length)
                   : msg("each position needs a symbol");
      default:
        return link.premises.empty() ? std::optional(msg("each position needs a symbol"))
                                     : std::nullopt;
    }
  }

  const Notation& notation_;
  std::span<const Turn> turns_;
  Numbered numbered_;
  std::size_t longest_refutation_;
};

void add_symbols(std::span<const Link> links, std::vector<Symbol>& symbols) {
  for (const Link& link : links) {
    for (const Claim& premise : link.premises) symbols.push_back(premise.symbol);
    add_symbols(link.refutation, symbols);
  }
}

}  // namespace

std::vector<std::string> ArgumentWriter::sentences(std::span<const Inference> steps) const {
  const Phrasing phrasing(*this);
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < steps.size();) {
    const Argument& argument = steps[i].argument;
    std::vector<Link> links = argument.links;
    while (++i < steps.size() && is_one_argument(argument, steps[i].argument))
      links.push_back(steps[i].argument.links.back());
    lines.push_back(phrasing.chain(links));
  }
  return lines;
}

std::string ArgumentWriter::where_to_look(const Inference& step) const {
  if (step.argument.reason == Reason::word_list)
    return tr("Think of the words that still fit. They have something in common.");
  return step.turns.empty() ? tr("Look at what your notebook leaves open.")
                            : tr("Look at {}.", Phrasing(*this).named(step.turns));
}

std::string ArgumentWriter::question(const Inference& step) const {
  const Phrasing phrasing(*this);
  const Link& first = step.argument.links.at(0);
  if (first.reason < Reason::word_list)
    return capitalised(tr("{}. What follows?", phrasing.grounds(first)));
  if (first.reason == Reason::word_list)
    return step.fact.has_position()
               ? tr("Which letter can be in position {}?", step.fact.position + 1)
               : tr("Which other letter do they all need?");
  return tr("Suppose that {}. What goes wrong?",
            phrasing.all_of(std::array{Claim::of(step.fact).opposite()}));
}

std::vector<Symbol> symbols_in(const Argument& argument) {
  std::vector<Symbol> symbols;
  add_symbols(argument.links, symbols);
  return symbols;
}

Message symbols_in_words(const Notation& notation, std::span<const Symbol> symbols) {
  std::vector<Message> names;
  for (const Symbol symbol : std::set(symbols.begin(), symbols.end()))
    names.push_back(symbol_name(notation, symbol));
  return listed(names);
}

Message facts_in_words(const Notation& notation, std::span<const Fact> facts) {
  std::vector<Message> absent;
  std::vector<Message> present;
  std::vector<Message> clauses;
  for (const Fact& fact : facts) {
    const Message symbol = symbol_name(notation, fact.symbol);
    if (fact.has_position()) {
      const std::size_t position = fact.position + 1;
      clauses.push_back(fact.kind == Fact::Kind::at
                            ? msg("{} is in position {}", symbol, position)
                            : msg("{} is not in position {}", symbol, position));
    } else {
      (fact.kind == Fact::Kind::absent ? absent : present).push_back(symbol);
    }
  }
  return joined(with_presence_first(absent, present, clauses), msg("; "));
}

}  // namespace bulls::ui
