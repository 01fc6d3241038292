#include "core/reading/written_answer.hpp"

#include "core/support/error.hpp"

namespace bulls {
namespace {

Message explain(Habit habit, const Answer& usual) {
  switch (habit) {
    case Habit::b_counts_bulls:
      return msg(
          "{0}B is ambiguous: B may be bulls or cows; write {0},0 for bulls or 0,{0} for cows",
          usual.bulls);
    case Habit::squares_are_key_pegs:
      return msg(
          "a full row of squares of one shade is read as all grey; if they are key pegs, write the "
          "counts");
    case Habit::dashes_are_cows:
      return msg("dashes are read as cows here; if they mean none, write 0,0");
    case Habit::dash_leads_marks:
      return msg(
          "the first dash is taken to lead up to the marks; if it is a cow, write the marks "
          "without blanks");
    case Habit::right_includes_placed:
      break;
  }
  return msg(
      "this answer is read as {},{}, but its count of correct symbols may mean something else; "
      "write bulls and cows",
      usual.bulls, usual.cows);
}

}  // namespace

WrittenAnswer WrittenAnswer::plain(const Answer& answer, std::size_t length) {
  WrittenAnswer written{answer};
  // A win is often told in another way than the other turns.
  if (answer.colors) {
    written.shows.show(Habit::squares_are_key_pegs, false);
  } else if (answer.bulls != length) {
    written.shows.show(Habit::squares_are_key_pegs, true);
  }
  return written;
}

std::optional<Message> WrittenAnswer::omission_warning() const {
  if (omission == Omission::none) return std::nullopt;
  return msg("this answer is read as {},{}, though {}", answer.bulls, answer.cows,
             omission == Omission::count
                 ? msg("it names a count with no number that can be read; write both numbers")
                 : msg("its brackets hold another; keep one"));
}

std::optional<Answer> WrittenAnswer::under(Habits habits) const {
  if (!doubt) return answer;
  if (is_all_dashes && habits.has(Habit::dashes_are_cows) == false) return Answer{};
  const std::optional<bool> has_it = habits.has(doubt->habit);
  if (!has_it) return std::nullopt;
  return has_it == doubt->when ? doubt->other : answer;
}

Answer WrittenAnswer::settle(Habits habits, const Warn& warn) const {
  if (const std::optional<Answer> settled = under(habits)) return *settled;
  if (doubt->if_unsettled == Doubt::IfUnsettled::refuse)
    throw bad_input(explain(doubt->habit, answer));
  if (doubt->if_unsettled == Doubt::IfUnsettled::warn) warn(explain(doubt->habit, answer));
  return answer;
}

}  // namespace bulls
