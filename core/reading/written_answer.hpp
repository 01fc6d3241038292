#pragma once

// An answer as it was written, which may take the rest of its game to settle.

#include <array>
#include <functional>
#include <optional>

#include "core/rules/types.hpp"
#include "core/support/message.hpp"

namespace bulls {

using Warn = std::function<void(const Message&)>;

// What a number in an answer counts.
enum class Count : std::uint8_t {
  bulls,
  cows,
  present,  // Bulls and cows together.
  right,    // "2 correct": present, or whichever of bulls and cows has no number of its own.
  letter_b,
  absent,
};

// What two unnamed numbers count.
using CountOrder = std::array<Count, 2>;
inline constexpr std::array<CountOrder, 4> count_orders{{{Count::bulls, Count::cows},
                                                         {Count::cows, Count::bulls},
                                                         {Count::present, Count::bulls},
                                                         {Count::bulls, Count::present}}};
inline constexpr std::array<std::string_view, 4> count_order_names{
    "bulls,cows", "cows,bulls", "present,bulls", "bulls,present"};

// The things that one writer does one way, and another the other way.
enum class Habit : std::uint8_t {
  b_counts_bulls,
  squares_are_key_pegs,
  dashes_are_cows,
  dash_leads_marks,
  right_includes_placed
};

// What some answers show of their writer's habits.
class Habits {
 public:
  void show(Habit habit, bool has_it) { (has_it ? shown_ : denied_) |= bit(habit); }
  void add(Habits other) {
    shown_ |= other.shown_;
    denied_ |= other.denied_;
  }
  // Nothing if they show neither, or both.
  [[nodiscard]] std::optional<bool> has(Habit habit) const {
    if (((shown_ ^ denied_) & bit(habit)) == 0) return std::nullopt;
    return (shown_ & bit(habit)) != 0;
  }

 private:
  static unsigned bit(Habit habit) { return 1U << static_cast<unsigned>(habit); }

  unsigned shown_ = 0;
  unsigned denied_ = 0;
};

struct WrittenAnswer {
  // One that can be read in only one way, and so shows how doubtful ones are meant.
  static WrittenAnswer plain(const Answer& answer, std::size_t length);

  struct Doubt {
    enum class IfUnsettled : std::uint8_t { accept, warn, refuse };

    Habit habit;
    bool when;  // `other` is meant when the writer has the habit, or when they have not.
    Answer other;
    IfUnsettled if_unsettled;
  };

  // Part of the text was left out, and may have been meant.
  enum class Omission : std::uint8_t { none, count, remark };

  Answer answer;
  std::optional<Doubt> doubt = std::nullopt;
  Habits shows = {};
  bool in_marks = false;  // There is a mark for each peg, so none is written for 0, 0.
  bool is_all_dashes = false;
  bool has_unknown_marks = false;
  std::optional<CountOrder> assumed_order = std::nullopt;  // Its numbers have no names.
  bool has_unknown_names = false;
  Omission omission = Omission::none;

  [[nodiscard]] std::optional<Message> omission_warning() const;
  // Nothing if it is still in doubt.
  [[nodiscard]] std::optional<Answer> under(Habits habits) const;
  // If it is still in doubt, takes the usual reading, warns, or throws.
  [[nodiscard]] Answer settle(Habits habits, const Warn& warn) const;
};

}  // namespace bulls
