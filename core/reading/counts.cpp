#include "core/reading/counts.hpp"

#include <algorithm>

#include "core/reading/figures.hpp"

namespace bulls::reading {
namespace {

constexpr Meanings says_little{Meaning::filler, Meaning::verb,     Meaning::thing,
                               Meaning::subset, Meaning::negation, Meaning::conjunction};

Count count_of(const Token& name) {
  if (name.is({Meaning::letter_b})) return Count::letter_b;
  return name.is({Meaning::bulls}) ? Count::bulls : Count::cows;
}

// Whether the words around `phrase[at]`, which means a place, say that it is the wrong one.
bool is_wrong_place(Tokens phrase, std::size_t at) {
  bool is_wrong = at + 1 < phrase.size() && phrase[at + 1].is({Meaning::wrong}) &&
                  (at + 2 == phrase.size() || !phrase[at + 2].is({Meaning::place, Meaning::thing}));
  for (std::size_t i = at;
       i-- > 0 && phrase[i].is_word() && !phrase[i].is({Meaning::conjunction, Meaning::subset});)
    is_wrong = is_wrong != phrase[i].is({Meaning::wrong, Meaning::negation, Meaning::out});
  return is_wrong;
}

// One way of pairing the figures with the words around them.
struct Binding {
  Tally tally;
  std::vector<bool> used;
  int merit = 0;
};

class CountReader {
 public:
  CountReader(Tokens tokens, std::size_t length)
      : tokens_(tokens), length_(length), figures_(figures_in(tokens, length)) {}

  // Numbers stand before their names, after them, or in a pair. The way that explains most wins.
  [[nodiscard]] Binding best() const {
    Binding chosen = bind(true);
    for (Binding other : {bind(false), by_signs(), as_pair()}) {
      if (other.merit > chosen.merit) chosen = std::move(other);
    }
    for (const Figure& figure : figures_) {
      if (!chosen.used[figure.at]) place_unbound(figure, chosen.tally);
    }
    if (const std::optional<Count> count = implied_one()) chosen.tally.named[*count] = 1;
    chosen.tally.is_garbled |= takes_back_win(chosen.tally) || wavers(chosen);
    chosen.tally.has_uncounted_name = leaves_name_uncounted(chosen.tally);
    if (chosen.tally.named.empty() && chosen.tally.names.empty())
      chosen.tally.names = counts_listed_in(tokens_);
    return chosen;
  }

 private:
  [[nodiscard]] bool is_at(std::size_t i, Meanings meanings) const {
    return i < tokens_.size() && tokens_[i].is(meanings);
  }
  [[nodiscard]] bool sign_at(std::size_t i, std::string_view signs) const {
    return i < tokens_.size() && tokens_[i].is_sign(signs);
  }
  // "Right digit, wrong spot". A right number or code would be the whole secret.
  [[nodiscard]] std::optional<Count> implied_one() const {
    const Tokens words(std::ranges::find_if(tokens_, &Token::is_word), tokens_.end());
    const bool is_one_thing = words.size() > 2 && words[0].is({Meaning::right}) &&
                              words[1].is({Meaning::thing}) && !words[1].text.ends_with('s') &&
                              !words[1].is({Meaning::guess_or_number_heading});
    return figures_.empty() && is_one_thing && any_is(words, {Meaning::place})
               ? count_named_by(words)
               : std::nullopt;
  }

  // "All are right, but" is no win, even if what follows is not understood.
  [[nodiscard]] bool takes_back_win(const Tally& tally) const {
    const auto right = tally.named.find(Count::right);
    if (tally.named.size() != 1 || right == tally.named.end() || right->second != length_)
      return false;
    const Tokens rest(
        std::ranges::find_if(tokens_, [](const Token& t) { return t.is({Meaning::right}); }),
        tokens_.end());
    return any_is(rest, {Meaning::contrast}) ||
           (any_is(rest, {Meaning::place}) &&
            any_is(rest, {Meaning::wrong, Meaning::negation, Meaning::out}));
  }

  // "1 or 2 cows", "1 bull or 1 cow".
  [[nodiscard]] bool wavers(const Binding& binding) const {
    return std::ranges::adjacent_find(figures_, [&](const Figure& a, const Figure& b) {
             if (!is_at(b.at - 1, {Meaning::alternative}) || a.value + b.value == 0) return false;
             return b.at == a.at + 2 ? binding.used[a.at] || binding.used[b.at]
                                     : binding.used[a.at] && binding.used[b.at];
           }) != figures_.end();
  }

  // The tokens between a figure and the next one or the end of its sentence, on one side.
  [[nodiscard]] Tokens phrase_of(std::size_t index, bool after) const {
    const std::size_t at = figures_[index].at;
    const auto ends_phrase = [&](std::size_t i) {
      return tokens_[i].is_digits() || sign_at(i, after ? ".!;|()" : ".!;|,");
    };
    std::size_t edge = at;
    if (after) {
      const std::size_t limit =
          index + 1 < figures_.size() ? figures_[index + 1].at : tokens_.size();
      while (edge + 1 < limit && !ends_phrase(edge + 1)) ++edge;
      return tokens_.subspan(at + 1, edge - at);
    }
    const std::size_t limit = index > 0 ? figures_[index - 1].at + 1 : 0;
    while (edge > limit && !ends_phrase(edge - 1)) --edge;
    return tokens_.subspan(edge, at - edge);
  }

  // "1 bull" and "1 digit is well placed" count something, and "3 tries to get it right" does not.
  static std::optional<Count> named_after(Tokens phrase) {
    if (!phrase.empty() && is_outright_name(phrase[0]) &&
        (phrase[0].text != "a" || phrase[0].glued || phrase.size() == 1 || !phrase[1].is_word() ||
         phrase[1].is({Meaning::conjunction})))
      return count_of(phrase[0]);
    std::size_t other_words = 0;
    for (const Token& token : phrase) {
      if (token.is(tells_a_count) && !token.is_letter())
        return token.is_word() ? count_named_by(phrase) : std::nullopt;
      if (!token.is_word() || token.is({Meaning::quantity})) break;
      if (!token.is(says_little) && !token.is_letter() && ++other_words > 1) break;
    }
    return std::nullopt;
  }

  static std::optional<Count> named_before(Tokens phrase) {
    while (!phrase.empty() &&
           (phrase.back().is_sign(":=?-()") || phrase.back().is({Meaning::verb})))
      phrase = phrase.first(phrase.size() - 1);
    if (phrase.empty()) return std::nullopt;
    if (is_outright_name(phrase.back())) return count_of(phrase.back());
    return phrase.back().is(tells_a_count) || phrase.back().is({Meaning::thing, Meaning::filler})
               ? count_named_by(phrase)
               : std::nullopt;
  }

  // In "a 2 player game", the A is no name.
  [[nodiscard]] bool follows_article(std::size_t at) const {
    if (at == 0 || tokens_[at - 1].text != "a" || tokens_[at].glued) return false;
    const std::size_t next = at + (sign_at(at + 1, "-") ? 2 : 1);
    return next < tokens_.size() && tokens_[next].is_word() && !tokens_[next].is_letter() &&
           !tokens_[next].is({Meaning::conjunction});
  }

  [[nodiscard]] bool may_follow_name(const Figure& figure) const {
    if (tokens_[figure.at].is_digits()) return !follows_article(figure.at);
    // "Быков нет", "cows none".
    const bool ends_clause = figure.at + 1 == tokens_.size() || !tokens_[figure.at + 1].is_word();
    return sign_at(figure.at - 1, ":=") ||
           (figure.value == 0 && ends_clause && is_at(figure.at - 1, names_a_count));
  }

  [[nodiscard]] Binding unbound() const { return {{}, std::vector<bool>(tokens_.size()), 0}; }

  void give_name(Binding& binding, const Figure& figure, Count count, Tokens phrase) const {
    Tally& tally = binding.tally;
    const bool is_spelled = !tokens_[figure.at].is_digits();
    const bool has_leading_zero =
        !is_spelled && tokens_[figure.at].text.size() == 2 && figure.value < 10;
    if (figure.is_vague) {
      tally.shows.show(Habit::right_includes_placed, true);
      tally.is_garbled |= !tally.named.contains(Count::right);
    } else {
      tally.is_garbled |= has_leading_zero || !tally.named.emplace(count, figure.value).second;
    }
    tally.present_may_be_cows |= count == Count::present;
    tally.is_sentence |= is_spelled || any_is(phrase, {Meaning::verb});
    if (any_is(phrase, {Meaning::subset})) tally.shows.show(Habit::right_includes_placed, true);
    binding.used[figure.at] = true;
    for (const Token& token : phrase) {
      const bool is_the_name = phrase.size() == 1 || &token + 1 == &tokens_[figure.at] ||
                               &token - 1 == &tokens_[figure.at];
      if (is_the_name && token.is({Meaning::b_is_bull, Meaning::b_is_cow}))
        tally.shows.show(Habit::b_counts_bulls, token.is({Meaning::b_is_bull}));
      binding.used[static_cast<std::size_t>(&token - tokens_.data())] =
          is_the_name || (token.is_word() && token.is(tells_a_count));
    }
    binding.merit += 2;
  }

  [[nodiscard]] Binding bind(bool names_follow) const {
    Binding binding = unbound();
    bool has_colon = false;
    for (std::size_t i = 0; i < figures_.size(); ++i) {
      const Tokens phrase = phrase_of(i, names_follow);
      if (!names_follow && !may_follow_name(figures_[i])) continue;
      const std::optional<Count> count = names_follow ? named_after(phrase) : named_before(phrase);
      // "Sorry, all wrong" says none, but "one is wrong" adds nothing.
      if (!count || (count == Count::absent && figures_[i].value != length_)) continue;
      give_name(binding, figures_[i], *count, phrase);
      has_colon |= sign_at(figures_[i].at - 1, ":=");
    }
    if (binding.merit > 0)
      binding.merit += (has_colon && !names_follow ? 1 : 0) - names_left_over(binding);
    return binding;
  }

  [[nodiscard]] bool is_name_without_number(std::size_t i, const Tally& tally) const {
    const Token& token = tokens_[i];
    return is_outright_name(token) && token.is_word() && !token.is_letter() &&
           !tally.named.contains(count_of(token));
  }

  // Each word for a count that has no number tells against a binding.
  [[nodiscard]] int names_left_over(const Binding& binding) const {
    int left = 0;
    for (std::size_t i = 0; i < tokens_.size(); ++i)
      left += !binding.used[i] && is_name_without_number(i, binding.tally) ? 1 : 0;
    return left;
  }

  // A word where a count would have its name, and nothing that says there is none of it.
  [[nodiscard]] bool lacks_its_number(std::size_t i, const Tally& tally) const {
    const bool ends_clause = i + 1 == tokens_.size() || !tokens_[i + 1].is_word() ||
                             is_at(i + 1, {Meaning::conjunction});
    const bool has_dash = sign_at(i + 1, ":=") && sign_at(i + 2, "-");
    // "No bulls and cows", "bulls/cows: 0".
    const auto joins = [&](std::size_t at) {
      return is_at(at, {Meaning::conjunction, Meaning::alternative}) || sign_at(at, "/");
    };
    const bool shares_zero = !tally.named.empty() && tally.named.begin()->second == 0 &&
                             ((joins(i - 1) && is_at(i - 2, names_a_count)) ||
                              (joins(i + 1) && is_at(i + 2, names_a_count)));
    return is_name_without_number(i, tally) && ends_clause && !has_dash && !shares_zero &&
           !is_denied(tokens_, i);
  }

  // "1 bull and some cows"; or "some cows" alone, which may follow the bulls of the line above.
  [[nodiscard]] bool leaves_name_uncounted(const Tally& tally) const {
    const bool is_alone =
        tally.named.empty() && std::ranges::count_if(tokens_, &Token::is_word) <= 2;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if ((tally.named.size() == 1 || (is_alone && is_plain_name(tokens_[i]))) &&
          lacks_its_number(i, tally))
        return true;
    }
    return false;
  }

  // `+1 -2`, or `1+ 2-`.
  [[nodiscard]] Binding by_signs() const {
    for (const bool sign_leads : {true, false}) {
      Binding binding = unbound();
      for (const Figure& figure : figures_) {
        const std::size_t sign = sign_leads ? figure.at - 1 : figure.at + 1;
        if (!tokens_[figure.at].is_digits() || !sign_at(sign, "+-") ||
            !tokens_[std::max(sign, figure.at)].glued || figure.value > length_ ||
            is_at(figure.at + 1, names_a_count))
          continue;
        give_name(binding, figure, sign_at(sign, "+") ? Count::bulls : Count::cows,
                  tokens_.subspan(sign, 1));
      }
      const auto digits = std::count_if(figures_.begin(), figures_.end(), [&](const Figure& f) {
        return tokens_[f.at].is_digits() && f.value <= length_;
      });
      if (binding.merit == 2 * digits && digits > 0 && !binding.tally.is_garbled) return binding;
    }
    return unbound();
  }

  [[nodiscard]] Binding as_pair() const {
    Binding binding = unbound();
    for (std::size_t i = 0; i + 1 < figures_.size(); ++i) {
      const Figure& first = figures_[i];
      const Figure& second = figures_[i + 1];
      const Tokens between = tokens_.subspan(first.at + 1, second.at - first.at - 1);
      const bool are_neighbours = std::all_of(between.begin(), between.end(), [](const Token& t) {
        return t.is_sign(",;/|:+-()[]'") || t.is({Meaning::conjunction});
      });
      const auto is_plain = [&](const Figure& f) {
        return tokens_[f.at].is_digits() && (f.value >= 10 || tokens_[f.at].text.size() == 1);
      };
      // "Digits from 0-9" is no answer, but a bare `0 9` is a wrong one.
      const bool is_other_numbers =
          first.value + second.value > length_ &&
          count_unknown_words(tokens_) +
                  (any_is(tokens_, {Meaning::thing, Meaning::quantity}) ? 1 : 0) >
              0;
      if (!are_neighbours || !is_plain(first) || !is_plain(second) || is_other_numbers) continue;
      binding.tally.bare = {{first.value}, {second.value}};
      std::fill_n(binding.used.begin() + static_cast<std::ptrdiff_t>(first.at), between.size() + 2,
                  true);
      binding.tally.names = counts_listed_in(tokens_);
      for (std::size_t t = 0; t < tokens_.size() && binding.tally.names.size() == 2; ++t)
        binding.used[t] = binding.used[t] || (tokens_[t].is_word() && tokens_[t].is(names_a_count));
      const bool names_only_second = binding.tally.names.size() == 1 &&
                                     is_at(second.at + 1, names_a_count) &&
                                     tokens_[second.at + 1].is_word();
      binding.merit = names_only_second ? 0 : 3;
      break;
    }
    return binding;
  }

  // A number beside other words is about something else, unless one word may be its name.
  void place_unbound(const Figure& figure, Tally& tally) const {
    const Token& token = tokens_[figure.at];
    if (!token.is_digits()) return;
    const auto index = static_cast<std::size_t>(&figure - figures_.data());
    const auto words_beside = [&](bool after) {
      std::vector<Token> beside;
      for (const Token& other : phrase_of(index, after)) {
        if (after && !other.is_word()) break;
        const bool says_nothing =
            other.is({Meaning::answer, Meaning::filler, Meaning::verb, Meaning::conjunction});
        if (other.is_word() && (!says_nothing || (after && other.is({Meaning::thing}))))
          beside.push_back(other);
      }
      return beside;
    };
    const std::vector<Token> before = words_beside(false);
    const std::vector<Token> after = words_beside(true);
    const bool is_led_by_names =
        !before.empty() && before.back().is(names_a_count) && !before.back().is({Meaning::loose});
    if ((before.empty() || is_led_by_names) && after.empty())
      return tally.bare.push_back({figure.value, token.text.size() == 2});
    const auto may_be_name = [](const std::vector<Token>& words) {
      return words.size() == 1 && (words[0].is_unknown_word() || words[0].is({Meaning::thing}));
    };
    const bool is_named_before =
        may_be_name(before) && (after.empty() || index + 1 < figures_.size());
    if (figure.value <= length_ && (may_be_name(after) || is_named_before))
      tally.strange.push_back(figure.value);
  }

  Tokens tokens_;
  std::size_t length_;
  std::vector<Figure> figures_;
};

}  // namespace

std::optional<Count> count_named_by(Tokens phrase) {
  for (std::size_t i = 0; i < phrase.size(); ++i) {
    if (phrase[i].is({Meaning::place}))
      return is_wrong_place(phrase, i) ? Count::cows : Count::bulls;
    if (is_outright_name(phrase[i]) && (phrase.size() == 1 || !phrase[i].is_letter()))
      return count_of(phrase[i]);
  }
  if (any_is(phrase, {Meaning::present})) return Count::present;
  // "Exact matches", "near matches".
  const auto qualifier = std::ranges::adjacent_find(phrase, [](const Token& a, const Token& b) {
    return a.is({Meaning::loose}) && !a.is({Meaning::thing}) && b.is({Meaning::right});
  });
  if (qualifier != phrase.end()) return count_of(*qualifier);
  if (any_is(phrase, {Meaning::right})) return Count::right;
  const auto name = std::find_if(phrase.begin(), phrase.end(),
                                 [](const Token& t) { return t.is({Meaning::loose}); });
  if (name != phrase.end()) return count_of(*name);
  return any_is(phrase, {Meaning::wrong}) ? std::optional(Count::absent) : std::nullopt;
}

std::vector<Count> counts_listed_in(Tokens tokens) {
  std::vector<Count> words;
  std::vector<Count> letters;
  for (const Token& token : tokens) {
    std::vector<Count>& names = token.is_letter() && token.text.size() <= 2 ? letters : words;
    std::optional<Count> count;
    if (is_outright_name(token) && token.is_word()) count = count_of(token);
    if (token.is({Meaning::present})) count = Count::present;
    if (token.is({Meaning::place}) && any_is(tokens, {Meaning::present})) count = Count::bulls;
    if (count && std::find(names.begin(), names.end(), count) == names.end())
      names.push_back(*count);
  }
  // A letter may be any word, unless it has a partner.
  return words.empty() && letters.size() == 2 && !is_prose(tokens) ? letters : words;
}

Tally read_counts(Tokens tokens, std::size_t length, std::vector<Token>& unused) {
  Binding binding = CountReader(tokens, length).best();
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (!binding.used[i]) unused.push_back(tokens[i]);
  }
  return std::move(binding.tally);
}

}  // namespace bulls::reading
