#pragma once

// The results of some challenges: a table for each, the standings, or a grid of them all.

#include <span>
#include <string>

#include "cmd/ui/console.hpp"
#include "core/game/challenge.hpp"
#include "core/progress/standings.hpp"

namespace bulls::ui {

struct ChallengeResults {
  std::string code;
  ChallengeTitle title;
  Ranked entrants;
  bool has_grades = false;
};

struct Results {
  std::vector<ChallengeResults> challenges;
  std::vector<std::string> roster;  // Each is spelled as among the entrants.
  RankBy rank_by = RankBy::guesses;
};

// "Week 1 #2", which is safe to print. Empty for a challenge with no title.
std::string title_in_words(const ChallengeTitle& title);

// A record for each entrant, and for each of the roster who is none; on a terminal, under a
// heading.
void show_results(Console& console, const Results& all, const ChallengeResults& challenge);
void show_standings(Console& console, const Results& all);
// A row for each person, and a column for each challenge.
void show_grid(Console& console, const Results& all);

// Names the entrants who sent more than one result. `show_results` does this itself.
void mention_other_results(Console& console, std::span<const ChallengeResults> challenges);
// Names those who sent a result and are not on the roster, since that is often a slip in a name.
void mention_strangers(Console& console, const Results& all);

}  // namespace bulls::ui
