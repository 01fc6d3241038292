#include "core/reading/offers.hpp"

#include <algorithm>
#include <compare>
#include <tuple>

#include "core/reading/counts.hpp"
#include "core/reading/figures.hpp"
#include "core/rules/scoring.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

// The words and numbers before a code.
struct Lead {
  std::optional<std::size_t> number;
  bool ends_in_other_digits = false;
  Tally said;
};

// "Guess #3", "Try 3 of 10", or a number that opens the line.
std::optional<std::size_t> turn_number_at(Tokens lead, std::size_t expected) {
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < lead.size(); ++i) {
    if (!lead[i].is_digits() ||
        (i + 1 < lead.size() && lead[i + 1].is_word() && count_named_by(lead.subspan(i + 1, 1)) &&
         (lead[i + 1].glued || !lead[i + 1].is_letter())))
      continue;
    std::size_t before = i;
    while (before > 0 && (lead[before - 1].is_sign(".") ||
                          (lead[before - 1].is({Meaning::number_heading, Meaning::thing}) &&
                           !lead[before - 1].is({Meaning::turn}))))
      --before;
    const Tokens rest = lead.subspan(i + 1 + out_of_at(lead.subspan(i + 1)));
    const auto next = std::find_if(rest.begin(), rest.end(),
                                   [](const Token& t) { return t.kind != Token::Kind::sign; });
    const bool opens_line =
        std::all_of(lead.begin(), lead.begin() + static_cast<std::ptrdiff_t>(before),
                    [](const Token& t) { return t.kind == Token::Kind::sign; });
    const bool stands_apart =
        next == rest.end() ||
        (next->is_word() && (next != rest.begin() || lead[i].value() == expected));
    if ((before > 0 && lead[before - 1].is({Meaning::turn})) ||
        (opens_line && stands_apart && (rest.empty() || !rest[0].is_sign("="))))
      found = i;
  }
  return found;
}

Lead read_lead(Tokens tokens, const Expectation& expected) {
  std::vector<Token> rest(tokens.begin(), tokens.end());
  Lead lead;
  const std::optional<std::size_t> at = turn_number_at(tokens, expected.number);
  const std::size_t end = tokens.size() - (!tokens.empty() && tokens.back().is_sign(",") ? 1 : 0);
  lead.ends_in_other_digits = end > 0 && tokens[end - 1].is_digits() &&
                              (!at || *at + out_of_at(tokens.subspan(*at + 1)) != end - 1);
  if (at) {
    lead.number = tokens[*at].value();
    const auto first = rest.begin() + static_cast<std::ptrdiff_t>(*at);
    rest.erase(first, first + 1 + static_cast<std::ptrdiff_t>(out_of_at(tokens.subspan(*at + 1))));
  }
  // Bullets and dashes lead up to a code, and are no marks there.
  std::erase_if(rest, [&](const Token& t) {
    return t.is_sign("-+._") && !(tokens.size() > 2 && any_is(tokens, {Meaning::answer}));
  });
  lead.said = tally_of(rest, expected.notation.rules().length);
  lead.said.strange.clear();
  if (any_is(tokens, {Meaning::conjunction}))
    lead.said.names.clear();  // "Cows and Bulls" is a title.
  return lead;
}

Tokens last_clause(Tokens lead) {
  std::size_t first = lead.size();
  while (first > 0 && !lead[first - 1].is_word()) --first;
  while (first > 0 && !lead[first - 1].is_sign(".!,;?")) --first;
  return lead.subspan(first);
}

Offer::Role role_of(Tokens lead, Tokens tail) {
  const Tokens clause = last_clause(lead);
  if (any_is(lead, {Meaning::example})) return Offer::Role::example;
  if (any_is(lead, {Meaning::hint, Meaning::rejected}) ||
      (!tail.empty() && tail[0].is({Meaning::quantity})))
    return Offer::Role::mention;
  const auto turn_word = std::find_if(clause.rbegin(), clause.rend(),
                                      [](const Token& t) { return t.is({Meaning::turn}); });
  const Tokens since(turn_word.base(), clause.end());
  const bool reveals =
      any_is(since, {Meaning::was}) &&
      any_is(since, {Meaning::secret, Meaning::thing, Meaning::guess_or_number_heading});
  if (turn_word != clause.rend() && count_unknown_words(since) < 2 && !reveals)
    return Offer::Role::guess;
  if (any_is(clause, {Meaning::secret, Meaning::was, Meaning::answer})) return Offer::Role::secret;
  const bool is_bare =
      std::none_of(lead.begin(), lead.end(), [](const Token& t) { return t.is_word(); });
  return is_bare && !is_prose(tail) ? Offer::Role::guess : Offer::Role::mention;
}

std::string wording_of(Tokens lead) {
  std::string wording;
  for (const Token& token : last_clause(lead)) {
    if (token.is_word()) wording.append(token.text).append(" ");
  }
  return wording;
}

class LineReading {
 public:
  LineReading(Tokens tokens, const Expectation& expected)
      : tokens_(tokens), expected_(expected), length_(expected.notation.rules().length) {
    const std::vector<CodeSpan> spans = codes_in(tokens, expected.notation);
    for (const CodeSpan& span : spans) {
      if (!is_stray(span, spans)) {
        spans_.push_back(span);
      } else if (span.is_sure) {
        offers_.strays.push_back(text_of_span(span));
      }
    }
  }

  Offers read() && {
    const std::optional<Choice> first = choose_first();
    if (!first) {
      offers_.opening = tally_of(tokens_, length_);
      return std::move(offers_);
    }
    const CodeSpan& span = *first->span;
    const Lead lead = read_lead(part(0, span.first), expected_);
    offers_.opening = lead.said;
    add(span, 0);
    offers_.codes[0].number = lead.number;
    for (const CodeSpan* last = &span; next_sure(*last) != nullptr; last = next_sure(*last))
      add_later(*last, *next_sure(*last));
    return std::move(offers_);
  }

 private:
  enum class Quality { unreadable, no_answer, one_number, answered };
  // The more of these a code has, in this order, the likelier it is the guess.
  struct Merits {
    Quality quality;
    bool suits_turn_number;
    bool has_possible_answer;
    bool is_sure;
    bool passes_no_code;
    bool is_even;
    bool leaves_both_counts;

    // NOLINTNEXTLINE(modernize-use-nullptr,readability-implicit-bool-conversion): generated code.
    auto operator<=>(const Merits&) const = default;
  };
  struct Choice {
    const CodeSpan* span;
    Merits merits;
  };

  [[nodiscard]] Tokens part(std::size_t first, std::size_t end) const {
    return tokens_.subspan(first, end - first);
  }
  [[nodiscard]] std::string text_of_span(const CodeSpan& span) const {
    return std::string(text_of(part(span.first, span.end)));
  }
  [[nodiscard]] bool is_one_word(const CodeSpan& span) const {
    return span.end == span.first + 1 && tokens_[span.first].is_word();
  }

  // In a remark, counting something, or a word that the letters of the pegs happen to spell.
  [[nodiscard]] bool is_stray(const CodeSpan& span, const std::vector<CodeSpan>& all) const {
    const bool is_quantity = span.end < tokens_.size() && tokens_[span.end].is({Meaning::quantity});
    const bool is_chance_word = is_one_word(span) && expected_.notation.uses_pegs() && span.is_sure;
    if (tokens_[span.first].in_remark) {
      return std::any_of(tokens_.begin(), tokens_.end(),
                         [](const Token& t) { return !t.in_remark && !t.is_sign("()[],;|.!>"); });
    }
    return std::any_of(all.begin(), all.end(), [&](const CodeSpan& other) {
      if ((other.end > span.first && other.first < span.end) || tokens_[other.first].in_remark)
        return false;
      return other.is_sure &&
             ((is_quantity && other.first < span.first) || (is_chance_word && !is_one_word(other)));
    });
  }

  [[nodiscard]] const CodeSpan* next_sure(const CodeSpan& span) const {
    const auto found = std::find_if(spans_.begin(), spans_.end(), [&](const CodeSpan& other) {
      return other.is_sure && other.first >= span.end;
    });
    return found == spans_.end() ? nullptr : &*found;
  }

  [[nodiscard]] Tokens tail_of(const CodeSpan& span) const {
    const CodeSpan* next = next_sure(span);
    return part(span.end, next == nullptr ? tokens_.size() : next->first);
  }

  [[nodiscard]] Tally said_of(const CodeSpan& span) const {
    std::vector<Token> tail(tail_of(span).begin(), tail_of(span).end());
    // The whole line may be in quotation marks.
    for (Token& token : tail) token.in_remark &= !tokens_[span.first].in_remark;
    return tally_of(tail, length_);
  }

  [[nodiscard]] std::pair<Quality, bool> quality_of(const Tally& said, Code guess) const try {
    if (said.bare.size() == 1 && said.bare[0].value != 0 && said.bare[0].value <= length_ &&
        !said.bare[0].has_two_digits && !said.is_whole())
      return {Quality::no_answer, false};
    const std::optional<WrittenAnswer> written = said.answer(length_, expected_.order);
    if (!written) return {Quality::no_answer, true};
    const auto occurs = [&](const Answer& answer) {
      return can_occur(expected_.notation.rules(), {guess, answer});
    };
    const bool is_possible =
        occurs(written->answer) || (written->doubt && occurs(written->doubt->other));
    if (said.bare.size() != 1) return {Quality::answered, is_possible};
    if (said.is_whole()) return {Quality::answered, false};  // The number is left over.
    return {expected_.needs_no_answers ? Quality::no_answer : Quality::one_number, is_possible};
  } catch (const Error&) {
    return {Quality::unreadable, false};
  }

  // The 10 of "Guess 10:" or "10)".
  [[nodiscard]] bool is_turn_label(const CodeSpan& span) const {
    const Token& token = tokens_[span.first];
    return span.end == span.first + 1 && span.end < tokens_.size() &&
           (span.first == 0 || tokens_[span.first - 1].is({Meaning::turn})) &&
           tokens_[span.end].is_sign(":.)") && token.is_digits() &&
           token.value() == expected_.number;
  }

  [[nodiscard]] std::optional<Choice> weigh(const CodeSpan& span) const {
    if (spans_.size() == 1 && span.is_sure) return Choice{&span, {}};
    const Lead lead = read_lead(part(0, span.first), expected_);
    const Tally said = said_of(span);
    const auto [quality, is_possible] = quality_of(said, span.code);
    // A very short code is shaped like the counts, so the reading that leaves both of them wins.
    const bool leaves_both_counts = length_ <= 2 && said.named.size() + said.bare.size() == 2;
    const bool is_table_word =
        is_one_word(span) && tokens_[span.first].is_known() && tokens_.size() > 1;
    const bool has_loose_numbers =
        !lead.said.bare.empty() && (expected_.so_far == nullptr || quality != Quality::no_answer ||
                                    !any_is(part(0, span.first), {Meaning::turn}));
    if (!span.is_sure &&
        (quality == Quality::unreadable || has_loose_numbers || lead.ends_in_other_digits ||
         (is_table_word && quality != Quality::answered)))
      return std::nullopt;
    const bool passes_a_code =
        std::any_of(spans_.begin(), spans_.end(), [&](const CodeSpan& other) {
          const bool is_number = lead.number && tokens_[other.first].is_digits() &&
                                 tokens_[other.first].value() == lead.number;
          return other.end <= span.first && !is_number &&
                 (!is_one_word(other) || tokens_[other.first].is_letter() ||
                  tokens_[other.first].is_unknown_word());
        });
    return Choice{&span,
                  {quality, lead.number ? lead.number == expected_.number : !is_turn_label(span),
                   is_possible, span.is_sure, !passes_a_code, span.is_even, leaves_both_counts}};
  }

  // Whether the line is better taken as the answer that the last guess is waiting for.
  [[nodiscard]] bool is_awaited_answer(const Choice& choice) const {
    if (choice.span->is_sure || expected_.so_far == nullptr ||
        choice.merits.quality == Quality::answered)
      return false;
    const bool is_whole_line = choice.span->first == 0 && choice.span->end == tokens_.size();
    if (is_whole_line && expected_.needs_no_answers) return false;
    const Tally line = tally_of(tokens_, length_);
    const Tally& so_far = *expected_.so_far;
    const bool lacks_second = so_far.bare.size() == 1 && line.bare.size() == 1 &&
                              !so_far.bare[0].has_two_digits && !line.bare[0].has_two_digits;
    return line.has_counts() && line.bare.size() <= 2 &&
           (so_far.empty() ||
            (choice.span->end == choice.span->first + 1 && (!line.named.empty() || lacks_second)));
  }

  [[nodiscard]] std::optional<Choice> choose_first() const {
    std::vector<Choice> choices;
    for (const CodeSpan& span : spans_) {
      if (const std::optional<Choice> choice = weigh(span)) choices.push_back(*choice);
      // In a very long game, the number of a turn is shaped like a code.
      if (span.is_sure &&
          !(span.first == 0 && tokens_[0].is_digits() && tokens_[0].value() == expected_.number))
        break;
    }
    std::stable_sort(choices.begin(), choices.end(),
                     [](const Choice& a, const Choice& b) { return a.merits > b.merits; });
    if (choices.empty() || is_awaited_answer(choices[0])) return std::nullopt;
    if (choices.size() > 1 && choices[0].merits == choices[1].merits) {
      if (is_prose(tokens_) && choices[0].merits.quality == Quality::no_answer) return choices[0];
      throw bad_input(
          msg("{} can be read in two ways, with the guess {} or {}; write the guess without blanks",
              quote(text_of(tokens_)), expected_.notation.format(choices[0].span->code),
              expected_.notation.format(choices[1].span->code)));
    }
    // A sure code before the choice would go unmentioned.
    const auto sure = std::find_if(choices.begin(), choices.end(),
                                   [](const Choice& c) { return c.span->is_sure; });
    return sure != choices.end() && sure->span->first < choices[0].span->first &&
                   sure->span->first > 0
               ? *sure
               : choices[0];
  }

  void add(const CodeSpan& span, std::size_t lead_start) {
    const Tokens lead = part(lead_start, span.first);
    // An example lasts to the end of its sentence.
    const bool goes_on =
        !offers_.codes.empty() && offers_.codes.back().role == Offer::Role::example &&
        std::ranges::none_of(lead, [](const Token& t) { return t.is_sign(".!?"); });
    offers_.codes.push_back({goes_on ? Offer::Role::example : role_of(lead, tail_of(span)),
                             span.code, text_of_span(span), wording_of(lead), std::nullopt,
                             said_of(span)});
  }

  // A second code is another turn, the secret, or a remark.
  void add_later(const CodeSpan& before, const CodeSpan& span) {
    const Tokens gap = part(before.end, span.first);
    const Offer& last = offers_.codes.back();
    const bool is_introduced =
        any_is(last_clause(gap), {Meaning::turn, Meaning::secret, Meaning::was}) &&
        count_unknown_words(last_clause(gap)) < 2;
    const bool has_answer = said_of(span).has_counts();
    if (is_introduced || (has_answer && !last.said.empty() && count_unknown_words(gap) == 0))
      return add(span, before.end);
    if (last.said.empty() && last.role == Offer::Role::secret && has_answer)
      return add(span, before.end);
    const bool are_side_by_side =
        std::none_of(gap.begin(), gap.end(), [](const Token& t) { return t.is_word(); });
    if (last.said.empty() && last.role != Offer::Role::example && span.code != last.code &&
        (has_answer || (are_side_by_side && last.role == Offer::Role::guess))) {
      throw bad_input(
          msg("{} and {} are both shaped like the guess of this line; keep one, or start a remark "
              "with #",
              last.text, text_of_span(span)));
    }
    if (span.code == last.code && last.said.empty()) {
      offers_.codes.back().said = said_of(span);
    } else {
      offers_.strays.push_back(text_of_span(span));
    }
  }

  Tokens tokens_;
  const Expectation& expected_;
  std::size_t length_;
  std::vector<CodeSpan> spans_;
  Offers offers_;
};

}  // namespace

Offers offers_in(Tokens tokens, const Expectation& expected) {
  return LineReading(tokens, expected).read();
}

}  // namespace bulls::reading
