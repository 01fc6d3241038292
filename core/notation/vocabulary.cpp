#include "core/notation/vocabulary.hpp"

namespace bulls {
namespace {

// Longer phrases are matched once the fillers are out, so `right place` is "in the right place".
const PhraseTable<LexemeKind>& vocabulary() {
  using enum LexemeKind;
  static const PhraseTable<LexemeKind> table{
      // Letters and pictures
      {letter_b, "b"},
      {bulls, "a, s, h, n, t, r, k, x, bp, 🐂, 🐃, ⚫, 🔴, ●, ⬛, 🟥, +"},
      {cows, "c, w, v, o, mp, 🐄, 🐮, ⚪, ○, ⬜"},
      // English
      {bulls,
       "bull, bulls, black, blacks, red, reds, strike, strikes, hit, hits, fermi, fermis, "
       "bullseye, bullseyes, dead, exact, perfect, eat, eats"},
      {bulls,
       "place, placed, position, positions, positioned, spot, location, locations, "
       "well|correctly|rightly|properly placed|positioned"},
      {bulls,
       "right|correct|good|proper|exact|same "
       "place|places|position|positions|pos|spot|spots|location|locations|slot|placement"},
      {cows,
       "cow, cows, white, whites, ball, balls, blow, blows, pico, picos, misplaced, elsewhere, "
       "injured, wounded, near, partial, partials, bite, bites"},
      {cows,
       "wrongly|badly|incorrectly|not|wrong|incorrect|different|out "
       "place|places|placed|position|positions|positioned|pos|spot|spots|location|locations|slot"},
      {cows,
       "not right|correct|well|correctly place|places|placed|position|positions|spot|spots, "
       "partially correct"},
      {correct, "correct, right, good, correctly"},
      {present, "present, common, colour, colours, color, colors"},
      {absent, "wrong, incorrect, absent"},
      {all, "all, everything"},
      {nothing,
       "bagel, bagels, out, no|neither bull|bulls or|nor cow|cows, no bulls cows, ni|aucun taureau "
       "ni vache"},
      {win, "win, won, solved, bingo"},
      {of_which, "but, only, them, which, though, although"},
      {filler,
       "the, is, are, in, at, on, of, its, it, their, they, and, with, also, both, there, match, "
       "matches, "
       "digit, digits, number, numbers, peg, pegs, pin, pins, symbol, symbols, letter, letters, "
       "count"},
      // French
      {bulls,
       "taureau, taureaux, noir, noirs, rouge, rouges, exacts, emplacement, emplacements, places, "
       "bien|bonne|bon place|places|placee|placees|position|endroit"},
      {cows,
       "vache, vaches, blanc, blancs, ailleurs, mal|mauvaise|mauvais|pas "
       "place|places|placee|placees|position|endroit, pas bien|bonne place|places"},
      {correct, "corrects, correcte, correctes, bon, bons, bonne, bonnes, juste, justes"},
      {present, "presents, couleur, couleurs"},
      {absent, "faux, incorrects, absents, mauvais"},
      {all, "tout, tous"},
      {win, "gagné"},
      {of_which, "mais, dont, seul, seulement"},
      {filler,
       "le, la, les, l, sa, leur, il, ils, est, sont, ne, au, en, de, et, chiffre, chiffres, "
       "nombre, nombres, pion, pions"},
      // Spanish
      {bulls, "toro, toros, fija, fijas"},
      {cows, "vaca, vacas, pica, picas"},
      // Russian, Korean and Japanese
      {bulls, "б, бык*, 스트라이크*, ヒット*, イート*"},
      {cows, "к, коров*, 볼, 볼입니다, ブロー*, バイト*"},
      {nothing, "ничего, 낫싱*, 아웃*"},
      {filler, "и"},
  };
  return table;
}

const PhraseTable<std::size_t>& numerals() {
  static const PhraseTable<std::size_t> table{
      {0, "no, none, nothing, zero, neither, aucun, aucune, rien, нет"},
      {1, "one, an, another, other, un, une, autre, один, одна"},
      {2, "two, deux, два, две"},
      {3, "three, trois, три"},
      {4, "four, quatre, четыре"},
      {5, "five, cinq"},
      {6, "six"},
      {7, "seven, sept"},
      {8, "eight, huit"},
      {9, "nine, neuf"},
      {10, "ten, dix"}};
  return table;
}

// In `1A2B` or `B: 2` a letter is a name. In "a bull", "isn't" or "peg(s)" it is grammar.
bool is_beside_a_figure(Tokens tokens, std::size_t i) {
  const std::size_t next =
      i + 1 < tokens.size() && is_among(tokens[i + 1].text, ": =") ? i + 2 : i + 1;
  const bool starts_phrase =
      tokens[i].follows_blank && next < tokens.size() && tokens[next].is_word();
  return (i > 0 && tokens[i - 1].is_number() && !(starts_phrase && tokens[i].text == "a")) ||
         (next < tokens.size() && tokens[next].is_number());
}

// A lone letter that is elided, as in "l'autre" or "bull(s)", or that is the French "à" of "à la
// bonne place", whose accent has been folded away.
bool is_letter_of_grammar(Tokens tokens, std::size_t i) {
  const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].text : "";
  return (i > 0 && is_among(tokens[i - 1].text, "' (")) || next == "'" ||
         (tokens[i].text == "a" && is_among(next, "la sa leur une"));
}

// The words that may carry a meaning.
std::vector<std::string_view> significant_words(Tokens tokens) {
  const auto has = [&](std::string_view text) {
    return std::ranges::count(tokens, text, &Token::text) > 0;
  };
  const bool has_plus = has("+");
  const bool has_places = has("emplacements");
  const bool has_words = std::ranges::any_of(tokens, &Token::is_word);
  const bool has_sentence = std::ranges::any_of(
      tokens, [](const Token& token) { return token.is_word() && token.text.size() > 1; });
  std::vector<std::string_view> kept;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    std::string_view text = tokens[i].text;
    // In "in a wrong place" the article counts nothing.
    if (i > 0 && is_among(text, "a an un une") && is_among(tokens[i - 1].text, "in at a dans en"))
      continue;
    if (has_sentence && tokens[i].is_word() && text.size() == 1 && !is_beside_a_figure(tokens, i)) {
      if (is_letter_of_grammar(tokens, i)) continue;
      if (text == "a" && tokens.size() > 1) text = "one";
    }
    // Beside "emplacements", French programs count only the misplaced pegs as "couleurs".
    if (text == "couleurs" && has_places) text = "cows";
    // A minus names the cows only beside a plus for the bulls.
    if (text == "-" && has_plus && !has_words) text = "cows";
    const bool is_punctuation =
        text.size() == 1 && tokens[i].kind == Token::Kind::sign &&
        std::string_view(has_words ? "?<>~%" : "?<>~%+").find(text) == std::string_view::npos;
    if (!is_punctuation && vocabulary().find(text) != LexemeKind::filler) kept.push_back(text);
  }
  return kept;
}

}  // namespace

std::vector<Lexeme> lexemes_of(Tokens tokens) {
  const std::vector<std::string_view> text = significant_words(tokens);
  std::vector<Lexeme> lexemes;
  for (std::span<const std::string_view> rest = text; !rest.empty();) {
    const auto phrase = vocabulary().match(rest);
    Lexeme lexeme{phrase ? phrase->meaning : LexemeKind::unknown, 0, false, rest[0]};
    if (is_digit(rest[0][0])) {
      lexeme = {LexemeKind::number, parse_number<std::size_t>(rest[0]).value_or(~std::size_t{0}),
                false, rest[0]};
    } else if (const std::optional<std::size_t> value = numerals().find(rest[0]);
               value && !phrase) {
      lexeme = {LexemeKind::number, *value, true, rest[0]};
    }
    lexemes.push_back(lexeme);
    rest = rest.subspan(phrase ? phrase->length : 1);
  }
  return lexemes;
}

std::optional<PegMark> mark_of(std::string_view text) {
  using enum PegMark;
  static const PhraseTable<PegMark> table{
      {bull, "b, x, *, +, 🐂, 🐃, ⚫, 🔴, ●, ⬤, ⬛, ■, ★, bull, black, fermi, noir"},
      {cow, "w, o, c, 🐄, 🐮, ⚪, ○, ◯, ⬜, □, ☆, cow, white, pico, blanc"},
      {blank, "., _, ·, ❌, ✖, ✗, ×, ➖, •, nano"},
      {dash, "-"},
      {green, "g, 🟩"},
      {yellow, "y, 🟨"}};
  return table.find(text);
}

std::optional<PegMark> wordle_mark_of(std::string_view text) {
  static const PhraseTable<PegMark> table{
      {PegMark::green, "2, 🟧, correct, green, orange, vert"},
      {PegMark::yellow, "1, 🟦, present, yellow, blue, jaune"},
      {PegMark::blank, "0, absent, grey, gray, gris"}};
  return table.find(text);
}

}  // namespace bulls
