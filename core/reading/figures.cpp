#include "core/reading/figures.hpp"

#include <optional>

namespace bulls::reading {
namespace {

// What may stand between a denial and its name: "not a", "not any", "pas de".
bool is_determiner(const Token& token) {
  return token.text == "a" || token.is({Meaning::article, Meaning::out_of});
}

// A place before the first token wraps round, and so holds nothing, like one after the last.
class FigureFinder {
 public:
  FigureFinder(Tokens tokens, std::size_t length) : tokens_(tokens), length_(length) {}

  std::vector<Figure> find() && {
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (is_turn_number(i)) {
        i += out_of_at(tokens_.subspan(i + 1));
      } else if (const std::optional<std::size_t> name = name_denied_at(i)) {
        figures_.push_back({i, 0});
        i = *name;
      } else if (const std::optional<Figure> figure = figure_at(i)) {
        figures_.push_back(*figure);
      }
    }
    return std::move(figures_);
  }

 private:
  [[nodiscard]] bool is_at(std::size_t i, Meanings meanings) const {
    return i < tokens_.size() && tokens_[i].is(meanings);
  }
  [[nodiscard]] bool is_a(std::size_t i) const {
    return i < tokens_.size() && tokens_[i].text == "a";
  }
  [[nodiscard]] bool is_numeral(std::size_t i) const {
    return i < tokens_.size() && (tokens_[i].is_digits() || tokens_[i].is({Meaning::number}));
  }
  [[nodiscard]] bool is_plain_name_at(std::size_t i) const {
    return i < tokens_.size() && is_plain_name(tokens_[i]);
  }

  [[nodiscard]] bool is_turn_number(std::size_t i) const {
    const std::size_t before = i - (i > 0 && tokens_[i - 1].is_sign("#") ? 2 : 1);
    return tokens_[i].is_digits() && is_at(before, {Meaning::turn}) && !is_at(i + 1, tells_a_count);
  }

  // "Without cows", "pas de vache", and the end of "not a bull or a cow". Before any other word
  // these are no numbers: "gagné sans mal".
  [[nodiscard]] std::optional<std::size_t> name_denied_at(std::size_t i) const {
    if (!is_at(i, {Meaning::alternative, Meaning::denial, Meaning::negation})) return std::nullopt;
    const std::size_t name = i + (i + 1 < tokens_.size() && is_determiner(tokens_[i + 1]) ? 2 : 1);
    if (!is_plain_name_at(name)) return std::nullopt;
    const bool denies = is_at(i, {Meaning::alternative})
                            ? !figures_.empty() && figures_.back().value == 0
                            : is_denied(tokens_, name);
    return denies ? std::optional(name) : std::nullopt;
  }

  // "A pair of cows", but not "the first pair swapped".
  [[nodiscard]] bool is_pair_of_counts(std::size_t i) const {
    return is_at(i, {Meaning::pair}) && is_at(i + 1, {Meaning::out_of}) && is_plain_name_at(i + 2);
  }

  // The last word of "neither one nor the other".
  [[nodiscard]] bool is_neither(std::size_t i) const {
    const std::size_t denial = i - (is_at(i - 1, {Meaning::filler}) ? 2 : 1);
    return is_at(denial, {Meaning::denial}) && is_at(denial - 1, {Meaning::number}) &&
           tokens_[denial - 1].value() == 1;
  }

  // "Not one", "not a single", "didn't get a".
  [[nodiscard]] bool is_negated(std::size_t i) const {
    std::size_t before = i - (is_a(i - 1) ? 2 : 1);
    if (is_at(before, {Meaning::answer})) --before;
    return is_at(before, {Meaning::negation});
  }

  [[nodiscard]] std::optional<Figure> figure_at(std::size_t i) const {
    const Token& token = tokens_[i];
    // "In 2 tries".
    if (is_at(i - 1, {Meaning::preposition}) && is_at(i + 1, {Meaning::quantity, Meaning::turn}))
      return std::nullopt;
    if (is_pair_of_counts(i + 1)) return std::nullopt;
    if (is_pair_of_counts(i))
      return Figure{i, 2 * (is_numeral(i - 1) ? tokens_[i - 1].value() : 1)};
    if (token.is_digits())
      return token.text.size() <= 2 ? std::optional(Figure{i, token.value()}) : std::nullopt;
    // The English article is also the name of a count, and a French preposition.
    const bool is_article = is_a(i) && !token.glued && is_at(i + 1, {Meaning::mark}) &&
                            tokens_[i + 1].is_word() && !tokens_[i + 1].is_letter();
    if (is_article) return Figure{i, is_negated(i) ? 0U : 1U};
    if (!token.is({Meaning::number, Meaning::all, Meaning::rest})) return std::nullopt;
    const bool follows_preposition = is_at(i - 1, {Meaning::preposition}) || is_a(i - 1);
    if ((token.is({Meaning::article}) && follows_preposition) ||
        (is_numeral(i + 1) && !token.is({Meaning::none})))
      return std::nullopt;
    if (token.value() == 1 && (is_negated(i) || is_neither(i))) return Figure{i, 0};
    if (token.is({Meaning::number})) return Figure{i, token.value()};
    return Figure{i, figures_.empty() ? length_ : figures_.back().value, token.is({Meaning::rest})};
  }

  Tokens tokens_;
  std::size_t length_;
  std::vector<Figure> figures_;
};

}  // namespace

bool is_plain_name(const Token& token) {
  const bool is_color =
      token.is({Meaning::color}) ||
      (token.text.ends_with('s') &&
       look_up(token.text.substr(0, token.text.size() - 1)).meanings.meet({Meaning::color}));
  return is_outright_name(token) && token.is_word() && !token.is_letter() && !is_color;
}

std::vector<Figure> figures_in(Tokens tokens, std::size_t length) {
  return FigureFinder(tokens, length).find();
}

bool is_denied(Tokens tokens, std::size_t at) {
  if (at >= 2 && is_determiner(tokens[at - 1]))
    return tokens[at - 2].is({Meaning::denial, Meaning::negation});
  return at >= 1 && tokens[at - 1].is({Meaning::denial});
}

std::size_t out_of_at(Tokens tokens) {
  return tokens.size() >= 2 && (tokens[0].is({Meaning::out_of}) || tokens[0].is_sign("/")) &&
                 tokens[1].is_digits() && tokens[1].text.size() <= 2
             ? 2
             : 0;
}

}  // namespace bulls::reading
