#include "core/notation/answers.hpp"

#include <map>

namespace bulls {
namespace {

using Counts = std::map<LexemeKind, std::size_t>;  // By name.

Answer answer_in_colours(std::span<const PegMark> marks) {
  Colors colors;
  for (std::size_t p = 0; p < marks.size(); ++p) {
    if (marks[p] != PegMark::green && marks[p] != PegMark::yellow) continue;
    (marks[p] == PegMark::green ? colors.green : colors.yellow) |=
        static_cast<std::uint16_t>(1U << p);
  }
  return Answer::from_colors(colors);
}

std::optional<std::vector<PegMark>> marks_in(Tokens tokens, const AnswerStyle& style) {
  // Two digits are counts.
  const bool is_of_wordle =
      type_of(style.kind).tells_positions && style.has_wordle_marks && style.length > 2;
  const bool has_shortcodes = is_of_wordle && text_of(tokens).find("_square") != std::string::npos;
  const auto find = [&](std::string_view text) -> std::optional<PegMark> {
    if (has_shortcodes && is_among(text, "black white")) return PegMark::blank;
    return is_of_wordle && wordle_mark_of(text) ? wordle_mark_of(text) : mark_of(text);
  };
  std::vector<PegMark> marks;
  for (const Token& token : tokens) {
    if (is_among(token.text, ", ' \" [ ] ( ) !")) continue;
    if (has_shortcodes && is_among(token.text, ": _ large medium square")) continue;
    for (const std::string_view piece :
         find(token.text) ? std::vector{token.text} : characters_of(token.text)) {
      const std::optional<PegMark> mark = find(piece);
      if (!mark || marks.size() > max_length) return std::nullopt;
      marks.push_back(*mark);
    }
  }
  return marks;
}

// Where the game answers in colours, a row of one dark or empty mark is all grey. Other rows of key
// pegs are counts, which would be misread as greys.
std::optional<WrittenAnswer> colours_alone(Tokens tokens, std::span<const PegMark> marks,
                                           std::size_t length) {
  const Answer answer = answer_in_colours(marks);
  const auto may_be_grey = [](std::string_view sign) {
    return mark_of(sign).value_or(PegMark::blank) == PegMark::blank ||
           is_among(sign, "b x w - ⬛ ⬜ ⚫ ⚪");
  };
  const bool is_all_grey = std::ranges::count(marks, marks[0]) == std::ssize(marks) &&
                           (marks[0] == PegMark::blank ||
                            std::ranges::all_of(characters_of(text_of(tokens)), may_be_grey));
  // Digits beside other marks are counts.
  const bool is_mixed = std::ranges::any_of(tokens, &Token::is_number) &&
                        std::ranges::count_if(text_of(tokens), is_digit) != std::ssize(marks);
  if (is_mixed || marks.size() < length || (answer.colors == Colors{} && !is_all_grey))
    return std::nullopt;
  return certain(answer);
}

// Pairs each number with its name, which all stand either before or after their numbers.
std::optional<Counts> named_counts(std::span<const Lexeme> lexemes, std::size_t length) {
  std::vector<std::size_t> numbers;
  std::vector<LexemeKind> names;
  std::string shape;
  for (const Lexeme& lexeme : lexemes) {
    if (lexeme.kind == LexemeKind::of_which) continue;
    if (lexeme.kind == LexemeKind::number || lexeme.kind == LexemeKind::all) {
      numbers.push_back(lexeme.kind == LexemeKind::all ? length : lexeme.value);
      shape += '1';
    } else if (!lexeme.is_name()) {
      return std::nullopt;
    } else if (shape.ends_with('n') && std::max(lexeme.kind, names.back()) >= LexemeKind::correct &&
               std::max(lexeme.kind, names.back()) != LexemeKind::absent) {
      names.back() = std::min(lexeme.kind, names.back());
    } else {
      names.push_back(lexeme.kind);
      shape += 'n';
    }
  }
  if (!is_among(shape, "1n 1n1n 1n1n1n n1 n1n1 n1n1n1 nn11")) return std::nullopt;
  Counts counts;
  for (std::size_t i = 0; i < names.size(); ++i)
    if (numbers[i] > length || !counts.emplace(names[i], numbers[i]).second) return std::nullopt;
  return counts;
}

std::optional<std::size_t> take_count(Counts& counts, LexemeKind name) {
  const auto entry = counts.extract(name);
  return entry ? std::optional(entry.mapped()) : std::nullopt;
}

// If the text said how many symbols are `missing`, this keeps only the readings that agree.
std::vector<Reading> agreeing_with(std::optional<std::size_t> missing,
                                   std::vector<Reading> readings, std::size_t length) {
  std::erase_if(readings, [&](const Reading& each) {
    return missing && each.answer.bulls + each.answer.cows + *missing != length;
  });
  return readings;
}

// `is_nested` says that the words make the second count a part of the first.
std::vector<Reading> readings_of(Counts counts, bool is_nested, std::size_t length) {
  using enum LexemeKind;
  const auto take = [&](LexemeKind name) { return take_count(counts, name); };
  const auto in_place = take(bulls);
  const auto elsewhere = take(cows);
  const auto b = take(letter_b);
  const auto missing = take(absent);
  const bool is_called_correct = counts.contains(correct);
  const auto vague = take(is_called_correct ? correct : present);
  const auto second_vague = take(present);

  std::vector<Reading> readings;
  const auto add = [&](std::size_t bull_count, std::size_t cow_count) {
    readings.push_back({{bull_count, cow_count}});
  };
  // A difference that would be negative wraps round, and so is too large.
  const auto add_if = [&](Convention convention, bool choice, std::size_t bull_count,
                          std::size_t cow_count) {
    if (std::max(bull_count, cow_count) <= length)
      readings.push_back(Reading{{bull_count, cow_count}}.given(convention, choice));
  };
  if (b) {
    if (vague || (in_place && elsewhere)) return {};
    if (!elsewhere) add_if(Convention::b_is_cow, true, in_place.value_or(0), *b);
    if (!in_place) add_if(Convention::b_is_cow, false, *b, elsewhere.value_or(0));
  } else if (!vague) {
    if (in_place || elsewhere || missing == length)
      add(in_place.value_or(0), elsewhere.value_or(0));
  } else if (in_place && elsewhere) {
    if (*vague == *in_place + *elsewhere && !second_vague) add(*in_place, *elsewhere);
  } else if (in_place || second_vague) {
    // With "correct" beside "present", the first is the bulls.
    const std::size_t placed = in_place.value_or(*vague);
    const std::size_t other = second_vague.value_or(*vague);
    add_if(Convention::name_includes_bulls, true, placed, other - placed);
    if (!is_nested) add_if(Convention::name_includes_bulls, false, placed, other);
  } else if (elsewhere) {
    add_if(Convention::name_includes_bulls, true, *vague - *elsewhere, *elsewhere);
    if (!is_nested && is_called_correct)
      add_if(Convention::name_includes_bulls, false, *vague, *elsewhere);
  } else if (*vague == 0) {
    add(0, 0);
  }
  return agreeing_with(missing, std::move(readings), length);
}

// Reads the answers that name no count, such as `1 2`, "all correct" and "nothing".
std::optional<WrittenAnswer> answer_without_names(std::span<const Lexeme> lexemes,
                                                  const AnswerStyle& style) {
  const Lexeme& first = lexemes.front();
  const Lexeme& last = lexemes.back();
  const auto is_figure = [](const Lexeme& lexeme) {
    return lexeme.kind == LexemeKind::number && !lexeme.is_written_out && lexeme.text.size() <= 2;
  };
  if (lexemes.size() == 2 && is_figure(first) && is_figure(last))
    return unnamed_pair(first.value, last.value, style);
  const bool is_all_correct =
      lexemes.size() == 2 && first.kind == LexemeKind::all && last.kind == LexemeKind::correct;
  if (is_all_correct || (lexemes.size() == 1 && first.kind == LexemeKind::win))
    return certain({style.length, 0});
  if (lexemes.size() > 1) return std::nullopt;
  if (is_figure(first) && first.text.size() == 2)
    return unnamed_pair(first.value / 10, first.value % 10, style);
  const bool is_none =
      first.kind == LexemeKind::nothing || (first.kind == LexemeKind::number && first.value == 0);
  return is_none ? std::optional(certain({0, 0})) : std::nullopt;
}

// `1 2 YG.Y` and `1 2 ●○○` say the same thing twice.
std::optional<WrittenAnswer> counts_then_marks(Tokens tokens, const AnswerStyle& style) {
  if (tokens.size() < 3 || !tokens[0].is_number() || !tokens[1].is_number()) return std::nullopt;
  const std::optional<WrittenAnswer> counted = answer_in(tokens.first(2), style);
  const std::optional<WrittenAnswer> marked = answer_in_marks(tokens.subspan(2), style);
  if (!counted || !marked) return std::nullopt;
  for (const Reading& marks : marked->readings)
    for (const Reading& counts : counted->readings)
      if (counts.answer == Answer{marks.answer.bulls, marks.answer.cows})
        return certain(marks.answer);
  return std::nullopt;
}

}  // namespace

std::optional<Answer> answer_in_order(CountOrder order, std::size_t first, std::size_t second) {
  if (order == CountOrder::cows_bulls || order == CountOrder::present_bulls)
    std::swap(first, second);
  if (order < CountOrder::present_bulls) return Answer{first, second};
  return first <= second ? std::optional(Answer{first, second - first}) : std::nullopt;
}

WrittenAnswer unnamed_pair(std::size_t first, std::size_t second, const AnswerStyle& style) {
  const bool is_open = style.is_order_in_doubt && !style.order;
  WrittenAnswer written{{}, 2, is_open, !style.order};
  for (unsigned bits = 0; bits < count_order_names.size(); ++bits) {
    const auto order = static_cast<CountOrder>(bits);
    const std::optional<Answer> answer = answer_in_order(order, first, second);
    if (!answer) continue;
    if (is_open) {
      written.readings.push_back(Reading{*answer}
                                     .given(Convention::counts_are_swapped, (bits & 1) != 0)
                                     .given(Convention::counts_have_present, (bits & 2) != 0));
    } else if (order == style.order.value_or(CountOrder::bulls_cows)) {
      written.readings.push_back({*answer});
    }
  }
  return written;
}

std::optional<WrittenAnswer> lone_count(std::optional<std::size_t> bulls,
                                        std::optional<std::size_t> present, AnswerKind kind) {
  const AnswerType& type = type_of(kind);
  if (!type.has_one_count() || !(type.tells_bulls ? bulls : present)) return std::nullopt;
  return certain({type.tells_bulls ? *bulls : 0, type.tells_bulls ? 0 : *present, kind});
}

std::optional<WrittenAnswer> answer_in_marks(Tokens tokens, const AnswerStyle& style) {
  const std::size_t length = style.length;
  const std::optional<std::vector<PegMark>> marks = marks_in(tokens, style);
  if (!marks || marks->empty() || marks->size() > length) return std::nullopt;
  if (type_of(style.kind).tells_positions) return colours_alone(tokens, *marks, length);
  const auto count = [&](PegMark mark) {
    return static_cast<std::size_t>(std::ranges::count(*marks, mark));
  };
  const std::string_view text = text_of(tokens);
  const auto has = [&](std::string_view sign) { return text.find(sign) != std::string_view::npos; };
  const bool is_full = marks->size() == length;
  const bool has_squares = has("⬛") || has("⬜") || has("🟩") || has("🟨");

  // Beside green or yellow, any other mark is grey.
  Reading colours{answer_in_colours(*marks)};
  if (has_squares) colours = colours.given(Convention::squares_are_colours, true);
  if (count(PegMark::green) + count(PegMark::yellow) > 0)
    return is_full ? std::optional(WrittenAnswer{{colours}}) : std::nullopt;

  const Reading pegs{{count(PegMark::bull), count(PegMark::cow)}};
  if (has_squares) {
    WrittenAnswer written{{pegs.given(Convention::squares_are_colours, false)}};
    if (count(marks->front()) == length) written.readings.push_back(colours);
    return written;
  }
  if (count(PegMark::blank) == marks->size()) {
    if (!is_full) return std::nullopt;
    // All grey, as this program writes it. Beside answers with no colours it is just none.
    return WrittenAnswer{{has(".") ? colours : pegs}};
  }
  const std::size_t dashes = count(PegMark::dash);
  const bool is_b_alone =
      has("b") && text.find_first_not_of("b-._ ,'\"[]()!") == std::string_view::npos;
  if (dashes == 0) return WrittenAnswer{.readings = {pegs}, .is_b_alone = is_b_alone};
  const bool has_signs_only = pegs.answer.cows == 0 && (pegs.answer.bulls == 0 || has("+"));
  // A row that is padded with blanks is as long as the code.
  const bool may_be_blanks =
      !has_signs_only || pegs.answer.bulls == 0 || (is_full && count(PegMark::blank) == 0);
  WrittenAnswer written{.readings = {}, .is_b_alone = is_b_alone};
  if (has_signs_only)
    written.readings.push_back(
        Reading{{pegs.answer.bulls, dashes}}.given(Convention::dash_is_cow, true));
  if (may_be_blanks) written.readings.push_back(pegs.given(Convention::dash_is_cow, false));
  return written;
}

std::optional<WrittenAnswer> answer_in_lexemes(std::span<const Lexeme> lexemes,
                                               const AnswerStyle& style) {
  if (lexemes.empty()) return std::nullopt;
  if (auto written = answer_without_names(lexemes, style)) return written;
  const std::optional<Counts> counts = named_counts(lexemes, style.length);
  if (!counts) return std::nullopt;
  // In "two are right, but only one is well placed", a word between two counts nests them.
  const auto is_number = [](const Lexeme& lexeme) { return lexeme.kind == LexemeKind::number; };
  const auto is_joint = [](const Lexeme& lexeme) { return lexeme.kind == LexemeKind::of_which; };
  const bool is_nested = is_number(lexemes[0]) && std::ranges::any_of(lexemes, is_joint);
  WrittenAnswer written{readings_of(*counts, is_nested, style.length), counts->size()};
  if (written.readings.empty()) return std::nullopt;
  if (written.readings.size() > 1 && counts->size() == 2 && style.order) {
    std::vector<std::size_t> numbers;
    for (const Lexeme& lexeme : lexemes)
      if (is_number(lexeme)) numbers.push_back(lexeme.value);
    if (numbers.size() == 2) return unnamed_pair(numbers[0], numbers[1], style);
  }
  return written;
}

std::optional<WrittenAnswer> answer_in(Tokens tokens, const AnswerStyle& style) {
  if (const AnswerType& type = type_of(style.kind); type.has_one_count() && tokens.size() == 1)
    if (const std::optional<Answer> count = type.parse(tokens[0].text, style.length))
      return certain(*count);
  if (auto written = answer_in_marks(tokens, style)) return written;
  if (auto written = counts_then_marks(tokens, style)) return written;
  // `-2` alone is two cows, as in `+1-2`, and `1.5` is no pair of counts.
  if (tokens.size() == 2 && tokens[0].text == "-" && tokens[1].is_number() &&
      !tokens[1].follows_blank)
    return answer_in_lexemes(std::array{Lexeme{LexemeKind::cows}, lexemes_of(tokens.last(1)).at(0)},
                             style);
  if (tokens.size() == 3 && tokens[1].text == "." && !tokens[2].follows_blank) return std::nullopt;
  return answer_in_lexemes(lexemes_of(tokens), style);
}

}  // namespace bulls
