#include "core/notation/turns.hpp"

#include "core/rules/position.hpp"
#include "core/rules/scoring.hpp"
#include "core/rules/unlisted_words.hpp"

namespace bulls {
namespace {

bool contradict_each_other(const Rules& rules, const std::vector<Turn>& turns) try {
  static_cast<void>(Position(rules, turns, Deadline::in(1)));
  return false;
} catch (const Error& error) {
  return error.failure() == Failure::no;
}

// `....` is all grey, unless other answers have counts alone. Then it says no more than they do.
void drop_lone_greys(std::vector<Turn>& turns) {
  const auto has_colour = [](const Turn& turn) { return turn.answer.colors != Colors{}; };
  const auto has_counts_alone = [](const Turn& turn) { return !turn.answer.has_colors(); };
  if (std::ranges::any_of(turns, has_colour) || std::ranges::none_of(turns, has_counts_alone))
    return;
  for (Turn& turn : turns) turn.answer.kind = AnswerKind::bulls_cows;
}

// Makes two counts into the one count of a game that has only one. An answer in colours stays as it
// is under any rules, since an easy game has them.
Answer reduced_to_kind_of_game(const Notation& notation, const Answer& answer) {
  const NamedRules& rules = notation.rules();
  const AnswerType& type = type_of(rules.answer_kind);
  if (!type.has_one_count() || !type_of(answer.kind).has_two_counts()) return answer;
  if (rules.is_win(answer) || answer == Answer{} || (type.tells_bulls && answer.cows == 0))
    return type.reduce(answer, rules.length);
  throw bad_input(msg("this game has '{}' answers, which are one number, not {}", type.name,
                      notation.in_words(answer)));
}

// In a game with colours, counts are accepted only where the colours follow from them or from the
// secret.
void give_colours(const Notation& notation, std::vector<Turn>& turns, std::optional<Code> secret) {
  const NamedRules& rules = notation.rules();
  for (std::size_t i = 0; i < turns.size(); ++i) {
    auto& [guess, answer] = turns[i];
    if (answer.has_colors()) continue;
    if (answer == Answer{}) {
      answer = Answer::from_colors({});
    } else if (secret && fits(rules, *secret, turns[i])) {
      answer = score(rules, *secret, guess, rules.answer_kind);
    } else {
      throw TurnError(i, msg("this game answers in colours, as in {}, and not with {}",
                             notation.example_answer(), notation.in_words(answer)));
    }
  }
}

void require_fit(const Notation& notation, Code secret, std::span<const Turn> turns) {
  const Rules& rules = notation.rules();
  for (std::size_t i = 0; i < turns.size(); ++i) {
    if (fits(rules, secret, turns[i])) continue;
    throw TurnError(
        i, msg("the secret gives {}, not {}",
               notation.in_words(score(rules, secret, turns[i].guess, turns[i].answer.kind)),
               notation.in_words(turns[i].answer)));
  }
}

// Reads the turns under one choice of each `open` convention. Throws if they cannot be a game.
std::vector<Turn> turns_under(unsigned open, unsigned choices, const Notation& notation,
                              std::span<const WrittenTurn> written, std::optional<Code> stated) {
  const NamedRules& rules = notation.rules();
  std::vector<Turn> turns;
  std::optional<std::size_t> unconfirmed;
  for (const auto& [guess, answer] : written) {
    const std::size_t index = turns.size();
    if (!answer && !stated)
      throw TurnError(index, msg("{} has no answer, and there is no secret to score it by; give "
                                 "analyze --secret, or in a file write 'secret: CODE' above it",
                                 notation.format(guess)));
    if (!answer) {
      turns.push_back({guess, score(rules, stated.value_or(guess), guess, rules.answer_kind)});
      continue;
    }
    if (answer->is_b_alone && notation.b_may_be_white())
      throw TurnError(
          index,
          msg("a B alone may be black or white; write the bulls and then the cows, as in 1,2"));
    const auto reading = std::ranges::find_if(answer->readings, [&](const Reading& each) {
      return (choices & each.conventions) == (each.choices & open);
    });
    if (reading == answer->readings.end())
      throw TurnError(index, msg("this answer fits no way of reading the others"));
    if (answer->needs_secret && !unconfirmed) unconfirmed = index;
    try {
      turns.push_back({guess, reduced_to_kind_of_game(notation, reading->answer)});
      // A secret that gives the answer spares the search for one.
      if (!stated || !fits(rules, *stated, turns.back())) notation.require_can_occur(turns.back());
    } catch (const Error& error) {
      throw TurnError(index, error.message());
    }
  }
  const AnswerType& type = type_of(rules.answer_kind);
  if (type.has_two_counts()) drop_lone_greys(turns);

  // A win confirms the turns before it, but one such turn might fit by chance.
  const bool is_won = !turns.empty() && rules.is_win(turns.back().answer);
  const bool is_confirmed_by_win = unconfirmed && is_won && turns.size() > 2;
  const std::optional<Code> secret = stated || !is_confirmed_by_win ? stated : turns.back().guess;
  if (unconfirmed && !secret)
    throw TurnError(
        *unconfirmed,
        msg("some of this is not understood, and no secret or win confirms the answer"));
  if (secret) require_fit(notation, *secret, turns);
  if (type.tells_positions) give_colours(notation, turns, is_won ? turns.back().guess : stated);
  return turns;
}

TurnError ambiguity(const Notation& notation, std::span<const Turn> one,
                    std::span<const Turn> other) {
  const auto [first, second] = std::mismatch(one.begin(), one.end(), other.begin());
  return {static_cast<std::size_t>(first - one.begin()),
          msg("the answer is ambiguous: it may be {}, or {}, and nothing else in the game decides",
              notation.in_words(first->answer), notation.in_words(second->answer))};
}

}  // namespace

std::vector<Turn> settle_turns(const Notation& notation, std::span<const WrittenTurn> turns,
                               std::optional<Code> secret) {
  // A convention is open if some answer has several readings that depend on it. An answer with only
  // one reading opens none, but may rule out a choice.
  unsigned open = 0;
  for (const WrittenTurn& turn : turns) {
    if (!turn.answer || turn.answer->readings.size() < 2) continue;
    for (const Reading& reading : turn.answer->readings) open |= reading.conventions;
  }
  std::vector<std::vector<Turn>> meanings;
  std::optional<TurnError> furthest_fault;
  for (unsigned choices = 0; choices <= open; ++choices) {
    if ((choices & ~open) != 0) continue;
    try {
      std::vector<Turn> meaning = turns_under(open, choices, notation, turns, secret);
      if (std::ranges::find(meanings, meaning) == meanings.end())
        meanings.push_back(std::move(meaning));
    } catch (const TurnError& fault) {
      if (!furthest_fault || fault.index > furthest_fault->index) furthest_fault = fault;
    }
  }
  if (meanings.empty()) throw TurnError(furthest_fault.value());
  if (meanings.size() == 1) return std::move(meanings[0]);
  const TurnError doubt = ambiguity(notation, meanings[0], meanings[1]);
  std::erase_if(meanings, [&](const auto& meaning) {
    return contradict_each_other(notation.rules(), meaning);
  });
  if (meanings.size() == 1) return std::move(meanings[0]);
  throw meanings.empty() ? doubt : ambiguity(notation, meanings[0], meanings[1]);
}

WrittenAnswer parse_answer(std::string_view text, const AnswerStyle& style) {
  const AnswerType& type = type_of(style.kind);
  // The usual form is read without building the tables of words, which would slow a quick reply.
  if (text.size() == 3 && is_digit(text[0]) && is_digit(text[2]) &&
      (text[1] == ',' || text[1] == ' '))
    return unnamed_pair(static_cast<std::size_t>(text[0] - '0'),
                        static_cast<std::size_t>(text[2] - '0'), style);
  const std::string folded = fold(text);
  if (std::optional<WrittenAnswer> answer = answer_in(tokenize(folded), style))
    return std::move(*answer);
  if (type.tells_positions)
    throw bad_input(
        msg("cannot read the answer {}; write G, Y or a dot for each position, as in {}",
            quote(trim(text)), type.example(style.length)));
  if (type.has_one_count())
    throw bad_input(msg("cannot read the answer {}; write one number, or win", quote(trim(text))));
  throw bad_input(msg("cannot read the answer {}; write the bulls and then the cows, as in 1,2",
                      quote(trim(text))));
}

std::vector<WrittenTurn> written_turns(const Notation& notation,
                                       std::span<const std::string_view> words,
                                       std::optional<CountOrder> order, BareGuess bare_guess) {
  const bool allows_bare = bare_guess == BareGuess::allowed;
  const auto is_answered = [](std::string_view text) {
    return text.find('=') != std::string_view::npos;
  };
  std::vector<std::string> texts;
  for (const std::string_view word : words) {
    // A bare code after a turn is a turn without its answer, not more of the last answer.
    const bool looks_like_code =
        (word.size() >= 3 && std::ranges::all_of(word, is_digit)) ||
        (allows_bare && !texts.empty() &&
         (!is_answered(texts.back()) || notation.parse_plain(notation.fold_line(word))));
    if (texts.empty() || looks_like_code || is_answered(word)) {
      texts.emplace_back(word);
    } else {
      (texts.back() += ' ') += word;
    }
  }
  if (texts.size() > max_turns) throw too_many_turns();

  const auto turn_in = [&](std::string_view text) -> WrittenTurn {
    const std::size_t equals = text.find('=');
    if (is_answered(text))
      return {notation.parse_guess(text.substr(0, equals)),
              parse_answer(text.substr(equals + 1), style_of(notation, order))};
    if (allows_bare) return {notation.parse_guess(text), std::nullopt};
    throw bad_input(text.find(' ') == std::string_view::npos
                        ? msg("{} has no answer; write GUESS=ANSWER, as in {}", quote(text),
                              notation.example_turn())
                        : msg("{} has no = in it; write GUESS=ANSWER, as in {}", quote(text),
                              notation.example_turn()));
  };
  std::vector<WrittenTurn> turns;
  for (const std::string_view text : texts)
    located([&] { return msg("turn {}", turns.size() + 1); },
            [&] { turns.push_back(turn_in(text)); });
  return turns;
}

std::vector<Turn> parse_turns(const Notation& notation, std::span<const std::string_view> words,
                              std::optional<CountOrder> order) try {
  return settle_turns(notation, written_turns(notation, words, order, BareGuess::refused));
} catch (const TurnError& error) {
  throw error.at(msg("turn {}", error.index + 1));
}

Code parse_secret_from_elsewhere(const Notation& notation, std::string_view text) {
  if (!may_widen(notation.rules())) return notation.parse_secret(text);
  const Code secret = notation.parse_guess(text);
  require_guess_of_these_rules(notation, secret);
  return secret;
}

void require_guess_of_these_rules(const Notation& notation, Code guess) {
  if (!is_unlisted_word(notation.rules(), guess))
    notation.require_allowed({notation.rules()}, guess);
}

}  // namespace bulls
