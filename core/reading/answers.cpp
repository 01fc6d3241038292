#include "core/reading/answers.hpp"

#include <algorithm>

#include "core/reading/tally.hpp"
#include "core/support/text.hpp"

namespace bulls {

std::optional<WrittenAnswer> try_read_answer(std::string_view text, std::size_t length) try {
  using reading::Token;
  constexpr std::size_t longest = 256;
  if (text.size() > longest) return std::nullopt;
  const std::string folded = fold(trim(text));
  const std::vector<Token> tokens = reading::tokenize(folded);
  const reading::Tally tally = reading::tally_of(tokens, length);
  const auto is_foreign = [&](const Token& token) {
    return token.kind == Token::Kind::fraction || (token.is_digits() && token.text.size() > 2) ||
           (token.is_unknown_word() && !tally.marks);
  };
  const bool is_negative = folded.starts_with('-') && !tally.bare.empty();
  const bool has_spare_number =
      tally.bare.size() > 2 || (tally.bare.size() == 1 && !tally.named.empty());
  const bool has_stray_dots = !tally.marks && folded.find("..") != std::string::npos;
  if (is_negative || has_spare_number || has_stray_dots || !tally.strange.empty() ||
      std::any_of(tokens.begin(), tokens.end(), is_foreign))
    return std::nullopt;
  const std::optional<WrittenAnswer> written = tally.answer(length, count_orders[0]);
  return written && written->omission == WrittenAnswer::Omission::none ? written : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

WrittenAnswer read_answer(std::string_view text, std::size_t length) {
  if (const auto written = try_read_answer(text, length)) return *written;
  throw bad_input(
      msg("cannot read the answer {}; write bulls and cows as 1,2, or a colour (G, Y or .) for "
          "each position",
          quote(trim(text))));
}

std::vector<Turn> read_turns(const Notation& notation, std::span<const std::string_view> words,
                             const Warn& warn) {
  std::vector<std::string> texts;
  for (const std::string_view word : words) {
    // A bare code after a turn is a turn without its answer, not more of the last answer.
    const bool looks_like_code =
        word.size() >= 3 && std::all_of(word.begin(), word.end(), is_digit);
    if (texts.empty() || looks_like_code || word.find('=') != std::string_view::npos) {
      texts.emplace_back(word);
    } else {
      (texts.back() += ' ') += word;
    }
  }
  if (texts.size() > max_turns) throw too_many_turns();

  const auto place = [](std::size_t i) { return [i] { return msg("turn {}", i + 1); }; };
  std::vector<Turn> turns(texts.size());
  std::vector<WrittenAnswer> answers(texts.size());
  Habits habits;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    located(place(i), [&] {
      const std::string_view text = texts[i];
      const std::size_t equals = text.find('=');
      if (equals == std::string_view::npos && text.find(' ') != std::string_view::npos)
        throw bad_input(msg("{} has no = in it; write GUESS=ANSWER, as in 1234=1,2", quote(text)));
      if (equals == std::string_view::npos) {
        throw bad_input(msg("{} has no answer; write GUESS=ANSWER, as in 1234=1,2", quote(text)));
      }
      turns[i].guess = notation.parse_guess(text.substr(0, equals));
      const std::size_t length = notation.rules().length;
      // The usual form is read without setting up the table of words, which a quick reply would
      // feel.
      const std::optional<Answer> plain = notation.parse_plain_answer(text.substr(equals + 1));
      answers[i] = plain ? WrittenAnswer::plain(*plain, length)
                         : read_answer(text.substr(equals + 1), length);
      habits.add(answers[i].shows);
    });
  }
  for (std::size_t i = 0; i < texts.size(); ++i) {
    located(place(i), [&] {
      turns[i].answer = answers[i].settle(
          habits, [&](const Message& warning) { warn(msg("{}: {}", place(i)(), warning)); });
      notation.require_can_occur(turns[i]);
    });
  }
  return turns;
}

}  // namespace bulls
