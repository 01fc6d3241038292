#include "core/reading/turn_finder.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/scoring.hpp"
#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

bool has_words(Tokens tokens) {
  return std::any_of(tokens.begin(), tokens.end(), [](const Token& t) { return t.is_word(); });
}

Error broken_turn(Tokens tokens, const std::optional<NearCode>& near, const Notation& notation) {
  try {
    if (near)
      static_cast<void>(
          notation.parse_guess(text_of(tokens.subspan(near->first, near->end - near->first))));
  } catch (const Error& error) {
    return error;
  }
  return bad_input(
      msg("{} looks like a turn but cannot be read; write the guess and then the answer, as in "
          "1234 1 2, or start a comment with #",
          quote(text_of(tokens))));
}

bool rejects(Tokens tokens, Code guess, const Rules& rules) {
  return any_is(tokens, {Meaning::rejected}) ||
         (any_is(tokens, {Meaning::demand}) && !rules.is_secret(guess));
}

// "Mastermind #212 6/10", above a result that was shared.
bool is_shared_title(Tokens tokens, std::size_t length) {
  return tokens.size() == 6 && tokens[0].is_unknown_word() && tokens[1].is_sign("#") &&
         tokens[2].is_digits() && tokens[2].text.size() != length && tokens[4].is_sign("/") &&
         tokens[5].is_digits() && tokens[5].value() > length;
}

bool may_be_won_by_other(const Offer& offer) {
  const std::vector<Token> wording = tokenize(offer.wording);
  const std::string& winner = offer.said.named_winner;
  return (!winner.empty() && !is_among(winner, offer.wording)) ||
         (offer.said.names_rival && !any_is(wording, {Meaning::rival})) ||
         (offer.said.names_speaker && any_is(wording, {Meaning::listener}));
}

enum class AfterWin { passed_over, at_odds, more_of_answer };

// What comes after a win must not undo it.
AfterWin after_win(const Tally& so_far, const Tally& said, Tokens tokens, std::size_t length) {
  using enum AfterWin;
  const bool is_unnamed = said.named.empty() && !said.marks && !said.says_none && !said.is_garbled;
  const bool has_numbers = !said.bare.empty() || !said.strange.empty();
  if (const auto bulls = so_far.named.find(Count::bulls);
      bulls != so_far.named.end() && bulls->second == length)
    return is_unnamed && has_numbers ? passed_over : more_of_answer;
  if (so_far.has_counts() || so_far.win < Tally::Win::verdict || said.has_only_dashes())
    return more_of_answer;
  const bool is_outright = so_far.win == Tally::Win::outright;
  if (is_unnamed && has_numbers && has_words(tokens))
    return is_outright || said.bare.empty() || said.may_be_win(length) ? passed_over : at_odds;
  if (!is_outright || said.empty()) return more_of_answer;
  if (!said.may_be_win(length)) return at_odds;
  // Marks may add their colours.
  return said.marks ? more_of_answer : passed_over;
}

// "Score: 1-0" after "Well done!" may be the answer, or the score of a match just won.
bool may_be_match_score(const Tally& so_far, const Tally& said, Tokens tokens, std::size_t length) {
  return so_far.says_win() && !so_far.has_counts() && said.named.empty() && has_words(tokens) &&
         (!said.strange.empty() || (!said.bare.empty() && !said.may_be_win(length)));
}

}  // namespace

CountOrder TurnFinder::order() const {
  return builder_.options().counts.value_or(count_orders[0]);
}

bool TurnFinder::is_under_way() const {
  return !builder_.rows().empty() || (waiting_ && waiting_->offer.role == Offer::Role::guess);
}

void TurnFinder::name_in_warning(std::string_view code, std::size_t line) {
  builder_.warn_once(msg("{} is taken for a remark, not a turn", quote(code)), line);
}

void TurnFinder::read(Tokens tokens, std::size_t line, std::span<const Count> names) {
  names_.assign(names.begin(), names.end());
  if (is_preamble(tokens)) return;
  const std::vector<Row>& rows = builder_.rows();
  const bool needs_no_answers = builder_.has(Key::secret) && (rows.empty() || !rows.back().answer);
  const bool is_open = waiting_ && !waiting_->offer.said.is_whole();
  // The waiting turn may be the one before this line's, or this line may complete it.
  const std::size_t number = waiting_ && waiting_->offer.role == Offer::Role::guess
                                 ? waiting_->offer.number.value_or(builder_.next_number()) + 1
                                 : builder_.next_number();
  Offers offers = located(
      [&] { return lines_.place(line); },
      [&] {
        return offers_in(tokens, {builder_.notation(), order(), number,
                                  is_open ? &waiting_->offer.said : nullptr, needs_no_answers});
      });
  if (awaits_answer() && offers.opening.empty() &&
      rejects(tokens, waiting_->offer.code, builder_.notation().rules())) {
    name_in_warning(waiting_->offer.text, waiting_->line);
    waiting_.reset();
  }
  for (const std::string& stray : offers.strays) name_in_warning(stray, line);
  if (is_reviewing_) {
    const auto opens_game = [&](const Offer& offer) {
      return offer.role == Offer::Role::guess && offer.number.value_or(1) == 1 &&
             (offer.number || offer.said.is_whole());
    };
    is_reviewing_ = offers.codes.empty() || is_prose(tokens) || !opens_game(offers.codes[0]);
  }
  if (is_reviewing_) {
    for (const Offer& offer : offers.codes) name_in_warning(offer.text, line);
    return;
  }
  if (offers.codes.empty()) return read_codeless(tokens, offers.opening, line);

  share_opening(offers, tokens, line);
  const Offer& first = offers.codes[0];
  if (first.said.bare.size() == 2) check_header_above(first, tokens);
  words_above_ = {};
  follows_near_code_ = false;
  for (Offer& offer : offers.codes) {
    // A sentence about a code is no turn for a word such as "won" in it.
    if (offer.role != Offer::Role::guess && is_prose(tokens) && !offer.said.has_counts() &&
        !wordings_.contains(offer.wording))
      offer.said = {};
    take(std::move(offer), line);
  }
}

// "1 bull, 2 cows. Next guess: 5678" answers the guess before; "1A2B for 1234" its own.
void TurnFinder::share_opening(Offers& offers, Tokens tokens, std::size_t line) {
  Offer& first = offers.codes[0];
  const bool is_remark = waiting_ && !waiting_->offer.answer_leads &&
                         first.role != Offer::Role::guess && first.said.empty() &&
                         first.wording != waiting_->offer.wording &&
                         !wordings_.contains(first.wording);
  const bool may_continue =
      is_remark || (awaits_answer() && waiting_->offer.role == Offer::Role::guess);
  const bool is_continued =
      !offers.opening.empty() && may_continue && continue_answer(offers.opening, {});
  // The words of an answer do not make the code after it the secret.
  if (is_continued && offers.opening.has_counts() && first.role == Offer::Role::secret)
    first.role = Offer::Role::mention;
  if (!is_continued && first.role != Offer::Role::example) {
    if (first.said.empty() && first.role == Offer::Role::secret)
      offers.opening.win = Tally::Win::none;
    const bool is_at_odds = offers.opening.has_counts() && !first.said.empty();
    if (is_at_odds && !is_prose(tokens))
      throw broken_turn(tokens, std::nullopt, builder_.notation()).at(lines_.place(line));
    if (!is_at_odds) {
      first.answer_leads = offers.opening.has_counts();
      offers.opening.add(first.said);
      first.said = offers.opening;
    }
  }
}

// What a program shows or asks before the first turn, and would pass for a broken one.
bool TurnFinder::is_preamble(Tokens tokens) {
  const bool was_asked = std::exchange(
      follows_question_, !tokens.empty() && has_words(tokens) && tokens.back().is_sign(":?"));
  if (waiting_ || is_under_way() || tokens.empty()) return false;
  const bool is_reply =
      tokens.size() == 1 ? was_asked : tokens.size() == 2 && tokens[0].is_sign(">");
  const bool is_setting =
      is_reply && length() > 2 && tokens.back().is_digits() && tokens.back().text.size() <= 2;
  return is_setting || is_shared_title(tokens, length()) ||
         lists_all_pegs(tokens, builder_.notation());
}

// "Tipp Treffer Fast" above `1234 1 2`.
void TurnFinder::check_header_above(const Offer& offer, Tokens row) {
  const auto [count, line] = words_above_;
  const bool is_bare_row =
      offer.wording.empty() && offer.said.names.size() != 2 && count_unknown_words(row) <= 1;
  if (count == (offer.number ? 4 : 3) && is_bare_row && names_.empty() &&
      !builder_.options().counts) {
    builder_.warn(msg("if this is a header, it is not understood, so the counts are taken for "
                      "bulls and cows; --counts says otherwise"),
                  line);
  }
}

void TurnFinder::read_codeless(Tokens tokens, const Tally& said, std::size_t line) {
  // Dashes that do not come straight after a guess only divide the turns.
  const bool is_apart = waiting_ && std::exchange(waiting_->has_lines_after, true);
  if (is_apart && said.has_only_dashes() && !has_words(tokens)) return;
  if (add_lone_mark(tokens, said)) return;
  const std::optional<NearCode> near = near_code_in(tokens);
  const bool is_lone =
      near && !has_words(tokens.first(near->first)) && !has_words(tokens.subspan(near->end));
  const bool is_word =
      near && near->kind == NearCode::Kind::letters &&
      count_unknown_words(tokens.subspan(near->first, near->end - near->first)) == 1 &&
      near->end == near->first + 1;
  const bool is_near_length =
      near && near->symbols.size() + 1 >= length() && near->symbols.size() <= length() + 1;
  const bool counts_tell = said.has_counts() || said.says_none || said.is_garbled;
  if (near && !is_word &&
      (counts_tell ? !is_prose(tokens) || is_under_way()
                   : is_near_length &&
                         (is_lone || (near->kind == NearCode::Kind::colors && near->first == 0))))
    throw broken_turn(tokens, near, builder_.notation()).at(lines_.place(line));
  // Where the secret is known, a guess of letters stands alone on its line, and so does a slip in
  // one.
  if (is_word && is_lone && said.empty() && builder_.has(Key::secret) && is_near_length &&
      builder_.notation().fills_position(near->symbols[0]))
    throw broken_turn(tokens, near, builder_.notation()).at(lines_.place(line));

  if (!continue_answer(said, tokens) && counts_tell) refuse_or_warn(tokens, said, line);
  follows_near_code_ = near && !is_word;
  if (said.empty() && count_unknown_words(tokens) >= 2)
    words_above_ = {static_cast<std::size_t>(std::ranges::count_if(
                        tokens, [](const Token& t) { return t.is_word() || t.is_sign("#"); })),
                    line};
}

// Some programs print each "Fermi" and "Pico" on a line of its own.
bool TurnFinder::add_lone_mark(Tokens tokens, const Tally& said) {
  if (!waiting_ || tokens.size() != 1 || !tokens[0].is_word() || !tokens[0].is({Meaning::mark}) ||
      !said.marks)
    return false;
  std::optional<WrittenAnswer>& marks = waiting_->offer.said.marks;
  if (waiting_->offer.said.empty()) waiting_->has_lone_marks = true;
  if (!marks || !waiting_->has_lone_marks) return false;
  marks->answer.bulls += said.marks->answer.bulls;
  marks->answer.cows += said.marks->answer.cows;
  return true;
}

bool TurnFinder::continue_answer(const Tally& said, Tokens tokens) {
  if (!waiting_ || waiting_->offer.role == Offer::Role::example || follows_near_code_) return false;
  Offer& offer = waiting_->offer;
  if (const AfterWin fate = after_win(offer.said, said, tokens, length());
      fate != AfterWin::more_of_answer)
    return fate == AfterWin::passed_over;
  const std::size_t most_other_words = offer.said.is_whole() ? 0 : 2;
  if (!offer.said.empty() &&
      count_unknown_words(tokens) > most_other_words + (said.says_win() ? 2 : 0))
    return false;
  if (offer.role != Offer::Role::guess) {
    // Instructions under a title are no answer to the year in it.
    const bool is_convincing =
        said.is_whole() ||
        (!is_prose(tokens) &&
         (!said.says_win() || (offer.role == Offer::Role::mention && !builder_.rows().empty())));
    if (!is_convincing && offer.said.empty()) return false;
  }
  if (said.has_only_dashes() && !offer.said.empty()) return true;
  if (offer.said.has_only_dashes() && (said.has_counts() || said.says_none || said.says_win()))
    offer.said.marks.reset();
  Tally both = offer.said;
  if (!both.add(said)) return false;
  try {
    // A whole answer may be told again in another way, but not changed.
    if (offer.said.is_whole()) static_cast<void>(both.answer(length(), order()));
  } catch (const Error&) {
    return false;
  }
  if (may_be_match_score(offer.said, said, tokens, length())) {
    builder_.warn(msg("{} is taken for the answer to {}, though the words before it may tell a win",
                      quote(text_of(tokens)), offer.text),
                  lines_.line_number());
  }
  offer.said = std::move(both);
  return true;
}

// For an answer that belongs to no guess.
void TurnFinder::refuse_or_warn(Tokens tokens, const Tally& said, std::size_t line) {
  const bool has_digits =
      std::any_of(tokens.begin(), tokens.end(), [](const Token& t) { return t.is_digits(); });
  const bool is_rule = text_of(tokens).find_first_not_of(" -=_.~:|+") == std::string_view::npos;
  const bool is_other_number =
      has_words(tokens) && said.bare.size() == 1 && said.named.empty() && !follows_near_code_;
  if (is_other_number || (is_rule && !is_under_way()) || said.has_only_dashes()) return;
  const std::optional<NearCode> near = near_code_in(tokens);
  const bool is_bare =
      !has_words(tokens) || (near && near->first == 0 && tokens.size() > near->end &&
                             text_of(tokens).find(':') == std::string_view::npos);
  if (follows_near_code_ || (!is_prose(tokens) && (is_under_way() || is_bare)))
    throw broken_turn(tokens, near, builder_.notation()).at(lines_.place(line));
  if (has_digits || is_under_way())
    builder_.warn_once(
        msg("{} may hold an answer, but no guess is waiting for one", quote(text_of(tokens))),
        line);
}

void TurnFinder::take(Offer offer, std::size_t line) {
  if (offer.role == Offer::Role::example && (offer.said.empty() || !is_under_way()))
    return name_in_warning(offer.text, line);
  if (offer.role == Offer::Role::example ||
      (!offer.wording.empty() && wordings_.contains(offer.wording)))
    offer.role = Offer::Role::guess;
  if (!awaits_answer()) {
    settle();
  } else if (waiting_->offer.role == Offer::Role::guess && offer.role == Offer::Role::mention &&
             offer.said.empty()) {
    if (offer.code != waiting_->offer.code) name_in_warning(offer.text, line);
    return;
  }
  keep_waiting(std::move(offer), line);
}

void TurnFinder::add_whole(Offer offer, std::size_t line) {
  if (keep_waiting(std::move(offer), line)) settle();
}

// False if the offer was dealt with at once, and an earlier one still waits.
bool TurnFinder::keep_waiting(Offer offer, std::size_t line) {
  if (awaits_answer() && !offer.said.empty()) {
    // A prompt shows what was typed, and then the board shows it again, below the earlier rows.
    const bool is_earlier_row = offer.number && *offer.number < builder_.next_number() &&
                                waiting_->offer.number > offer.number;
    if (is_earlier_row) {
      std::optional<Waiting> typed = std::exchange(waiting_, Waiting{std::move(offer), line});
      settle();
      waiting_ = std::move(typed);
      return false;
    }
    if (waiting_->offer.code == offer.code) waiting_.reset();
  }
  settle();
  waiting_ = {std::move(offer), line};
  // The keys that follow a win belong to the next game, and a reader may be waiting for this one.
  const Tally& said = waiting_->offer.said;
  const bool is_win = (said.bare.size() == 2 && said.bare[0].value == length()) ||
                      (said.named.size() == 2 && said.named.begin()->second == length());
  if (is_win && said.is_whole() && waiting_->offer.role == Offer::Role::guess) settle();
  return true;
}

void TurnFinder::settle() {
  if (!waiting_) return;
  Waiting waiting = std::move(*waiting_);
  waiting_.reset();
  Offer& offer = waiting.offer;
  if (offer.said.names.size() != 2 && offer.said.named.empty() && names_.size() == 2)
    offer.said.names = names_;
  const std::optional<WrittenAnswer> answer =
      located([&] { return msg("{}: {}", lines_.place(waiting.line), offer.text); },
              [&] { return offer.said.answer(length(), order()); });
  if (!answer && offer.role != Offer::Role::guess) return settle_unanswered(waiting);
  if (offer.said.says_win() && !offer.said.has_counts() && !offer.said.says_none) {
    if (builder_.was_just_won_by(offer.code)) return;
    check_win_in_words(waiting);
  }
  if (answer) wordings_.insert(offer.wording);
  builder_.add({offer.code, answer, waiting.line, offer.number});
}

void TurnFinder::check_win_in_words(const Waiting& waiting) {
  const Offer& offer = waiting.offer;
  const auto rules_out = [&](const Row& row) {
    return row.answer && !row.answer->doubt &&
           !fits(builder_.notation().rules(), offer.code, {row.guess, row.answer->answer});
  };
  if (std::ranges::any_of(builder_.rows(), rules_out)) {
    builder_.warn(
        msg("the words after {} are taken for a win, though the earlier answers rule it out",
            offer.text),
        waiting.line);
  } else if (may_be_won_by_other(offer)) {
    builder_.warn(
        msg("the words after {} are taken for a win, though the winner may be the other player",
            offer.text),
        waiting.line);
  }
}

void TurnFinder::settle_unanswered(const Waiting& waiting) {
  const Offer& offer = waiting.offer;
  if (builder_.was_just_won_by(offer.code)) return;
  const bool is_told_late = builder_.rows().empty() && builder_.games() > 0 &&
                            any_is(tokenize(offer.wording), {Meaning::was});
  if (offer.role != Offer::Role::secret || !builder_.notation().rules().is_secret(offer.code) ||
      is_told_late)
    return name_in_warning(offer.text, waiting.line);
  builder_.set(Key::secret, builder_.notation().format(offer.code), waiting.line);
  // Whoever tells the secret after some turns has ended the game.
  if (!builder_.rows().empty()) builder_.end_game();
}

}  // namespace bulls::reading
