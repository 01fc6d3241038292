#pragma once

// What the menu offers, and what each item does. Both the live menu and the plain one show these.

#include "cmd/activities/session.hpp"

namespace bulls {

// A value that is chosen in place, such as the rules.
struct MenuOption {
  std::vector<std::string> labels;
  std::size_t* chosen;  // It lasts from one showing of the menu to the next.
};

struct MenuItem {
  std::string name;
  std::string summary;
  std::vector<MenuOption> options = {};
  std::string description = {};  // Of what would start now.
  std::function<void()> start = nullptr;
  bool starts_group = false;
  bool is_due = false;  // It is a daily that is still to be played today.
};

class MenuItems {
 public:
  MenuItems(ui::Console& console, SessionOptions options);

  // Reads the saved games again.
  void refresh();
  // They refer to this object.
  [[nodiscard]] std::vector<MenuItem> items();
  // The place of the guided game on a first visit, and otherwise that of the daily number.
  [[nodiscard]] std::size_t first_selected();
  [[nodiscard]] const std::string& warning() const { return warning_; }

 private:
  MenuOption rules_option();
  MenuOption level_option();
  [[nodiscard]] SessionOptions options_with_level() const;
  [[nodiscard]] GameTerms chosen_terms() const;
  [[nodiscard]] Game new_game() const;
  [[nodiscard]] std::string rules_in_words() const;

  MenuItem daily_item(DailyKind kind);
  MenuItem resume_item(const Game& game);
  MenuItem practice_item();
  MenuItem duel_item();
  MenuItem challenge_item();
  MenuItem holding_item();
  MenuItem puzzle_item();
  MenuItem learning_item();
  MenuItem archive_item();
  MenuItem statistics_item();
  MenuItem player_item();
  void make_challenge();

  ui::Console& console_;
  SessionOptions options_;
  ListFinder finder_;
  std::map<DailyKind, DailyGames> dailies_;
  std::optional<Game> unfinished_;
  std::vector<std::string> players_;  // The default player is first, with an empty name.
  bool has_played_ = false;
  std::string warning_;
  // What each option stands at.
  std::size_t rules_ = 0;
  std::size_t level_ = 0;
  std::size_t company_ = 0;
  std::size_t opponent_ = static_cast<std::size_t>(Opponent::casual);
  std::size_t challenge_verb_ = 0;
  std::size_t stars_ = 0;
  std::size_t lesson_ = 0;
  std::size_t archived_ = 0;
  std::size_t player_ = 0;
};

}  // namespace bulls
