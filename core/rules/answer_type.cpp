#include "core/rules/answer_type.hpp"

#include <array>

#include "core/support/text.hpp"

namespace bulls {
namespace {

std::optional<std::size_t> parse_count(std::string_view digits) {
  if (digits.size() > 1 && digits[0] == '0') return std::nullopt;
  return parse_number<std::uint8_t>(digits);
}

std::string both_counts(const Answer& answer, char separator) {
  return std::to_string(answer.bulls) + separator + std::to_string(answer.cows);
}

std::string color_letters(const Answer& answer, std::size_t length) {
  std::string text;
  for (std::size_t p = 0; p < length; ++p)
    text += answer.colors.is_green(p) ? 'G' : (answer.colors.is_yellow(p) ? 'Y' : '.');
  return text;
}

constexpr AnswerType bulls_and_cows{
    .kind = AnswerKind::bulls_cows,
    .name = "bulls-cows",
    .what_it_tells = translatable("its bulls and cows"),
    .legend = "BULLS,COWS",
    .tells_bulls = true,
    .tells_total = true,
    .tells_positions = false,
    .reduce =
        [](const Answer& full, std::size_t) {
          return Answer{full.bulls, full.cows};
        },
    .format = [](const Answer& answer, std::size_t) { return both_counts(answer, ','); },
    .parse = [](std::string_view text, std::size_t) -> std::optional<Answer> {
      const std::size_t comma = text.find_first_of(", ");
      if (comma == std::string_view::npos) return std::nullopt;
      const auto bulls = parse_count(text.substr(0, comma));
      const auto cows = parse_count(text.substr(comma + 1));
      return bulls && cows ? std::optional(Answer{*bulls, *cows}) : std::nullopt;
    },
    .protocol_line = [](const Answer& answer, std::size_t) { return both_counts(answer, ' '); },
    .in_words =
        [](const Answer& answer, std::size_t) {
          return msg("{} and {}", msg_n("{} bull", "{} bulls", answer.bulls),
                     msg_n("{} cow", "{} cows", answer.cows));
        },
};

constexpr AnswerType colour_for_each_position{
    .kind = AnswerKind::colours,
    .name = "colours",
    .what_it_tells = translatable("its colours"),
    .legend = "G (in place), Y (elsewhere) or . (absent)",
    .tells_bulls = true,
    .tells_total = true,
    .tells_positions = true,
    .reduce = [](const Answer& full, std::size_t) { return full; },
    .format = color_letters,
    .parse = [](std::string_view text, std::size_t length) -> std::optional<Answer> {
      if (text.size() != length || text.find_first_not_of("GY.") != std::string_view::npos)
        return std::nullopt;
      Colors colors;
      for (std::size_t p = 0; p < length; ++p)
        if (text[p] != '.')
          (text[p] == 'G' ? colors.green : colors.yellow) |= static_cast<std::uint16_t>(1U << p);
      return Answer::from_colors(colors);
    },
    .protocol_line =
        [](const Answer& answer, std::size_t length) {
          return both_counts(answer, ' ') + ' ' + color_letters(answer, length);
        },
    .in_words = [](const Answer& answer,
                   std::size_t length) { return Message(color_letters(answer, length)); },
};

std::string bulls_as_text(const Answer& answer, std::size_t /*length*/) {
  return std::to_string(answer.bulls);
}

constexpr AnswerType bulls_alone{
    .kind = AnswerKind::bulls,
    .name = "bulls",
    .what_it_tells = translatable("its bulls"),
    .legend = "BULLS",
    .tells_bulls = true,
    .tells_total = false,
    .tells_positions = false,
    .reduce =
        [](const Answer& full, std::size_t) {
          return Answer{full.bulls, 0, AnswerKind::bulls};
        },
    .format = bulls_as_text,
    .parse = [](std::string_view text, std::size_t) -> std::optional<Answer> {
      const auto bulls = parse_count(text);
      return bulls ? std::optional(Answer{*bulls, 0, AnswerKind::bulls}) : std::nullopt;
    },
    .protocol_line = bulls_as_text,
    .in_words = [](const Answer& answer,
                   std::size_t) { return msg_n("{} bull", "{} bulls", answer.bulls); },
};

std::string total_as_text(const Answer& answer, std::size_t length) {
  return answer.bulls == length ? "win" : std::to_string(answer.cows);
}

// An anagram of the secret has the full total too, so the win is an answer of its own.
constexpr AnswerType total_alone{
    .kind = AnswerKind::total,
    .name = "total",
    .what_it_tells = translatable("its bulls plus cows"),
    .legend = "BULLS PLUS COWS",
    .tells_bulls = false,
    .tells_total = true,
    .tells_positions = false,
    .reduce =
        [](const Answer& full, std::size_t length) {
          return full.bulls == length ? Answer{length, 0, AnswerKind::total}
                                      : Answer{0, full.bulls + full.cows, AnswerKind::total};
        },
    .format = total_as_text,
    .parse = [](std::string_view text, std::size_t length) -> std::optional<Answer> {
      if (fold(text) == "win") return Answer{length, 0, AnswerKind::total};
      const auto total = parse_count(text);
      return total ? std::optional(Answer{0, *total, AnswerKind::total}) : std::nullopt;
    },
    .protocol_line = total_as_text,
    .in_words =
        [](const Answer& answer, std::size_t length) {
          return answer.bulls == length ? msg("the win") : msg("{} in common", answer.cows);
        },
};

constexpr std::array all_answer_types{bulls_and_cows, colour_for_each_position, bulls_alone,
                                      total_alone};

}  // namespace

std::string AnswerType::example(std::size_t length) const {
  const Colors colors = length > 2 ? Colors{0b001, 0b110} : Colors{0, 0b01};
  return format(reduce(Answer::from_colors(colors), length), length);
}

std::span<const AnswerType> answer_types() {
  return all_answer_types;
}

std::optional<AnswerKind> answer_kind_named(std::string_view name) {
  for (const AnswerType& type : all_answer_types)
    if (type.name == name) return type.kind;
  return std::nullopt;
}

}  // namespace bulls
