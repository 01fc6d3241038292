#pragma once

// Every kind of record that a command prints, declared once for the pipe, the header, CSV and the
// manual. JSON may carry more fields. A new column goes at the end.

#include <string_view>

namespace bulls::records {

struct RecordKind {
  std::string_view columns;  // With blanks between them.
  // Those that hold what a user wrote, which must never pass for a formula in a spreadsheet.
  std::string_view users_text = {};
};

inline constexpr RecordKind daily_statistic{"name value"};
inline constexpr RecordKind day{"number date state guesses"};
inline constexpr RecordKind saved_game{"id date mode rules state guesses"};
inline constexpr RecordKind player_record{"rules level games won mean loss hinted"};
inline constexpr RecordKind duel_score{"opponent won drawn lost"};
inline constexpr RecordKind player{"name games streak", "name"};
inline constexpr RecordKind import_counts{"imported skipped"};
inline constexpr RecordKind deletion_counts{"games results"};
inline constexpr RecordKind repair{"games lost damaged_file", "damaged_file"};
inline constexpr RecordKind finished_challenge{"state guesses result"};
inline constexpr RecordKind challenge{"rules tries"};
inline constexpr RecordKind known_challenge{"code date rules made state results title", "title"};
inline constexpr RecordKind challenge_result{
    "challenge rank name state guesses loss luck hints level seconds title", "name title"};
inline constexpr RecordKind standing{"name played won mean_rank guesses loss", "name"};
inline constexpr RecordKind move{
    "game turn guess bulls cows before after eliminated best loss luck grade exact terms name",
    "game name"};
inline constexpr RecordKind explained_move{
    "game turn guess bulls cows before after eliminated best loss luck grade exact faults terms "
    "name",
    "game name"};
inline constexpr RecordKind source_summary{"source games won mean loss luck estimate margin",
                                           "source"};
inline constexpr RecordKind costly_position{"turns guess best games loss"};
inline constexpr RecordKind secret{"secret"};
inline constexpr RecordKind secret_count{"count"};
inline constexpr RecordKind fact{"fact symbol position turns reason"};
inline constexpr RecordKind ranked_guess{"guess possible parts largest bits expected"};
inline constexpr RecordKind bot_summary{"games won total mean worst distribution optimum"};
inline constexpr RecordKind bot_game{"secret state guesses reason slowest_ms"};
inline constexpr RecordKind verified_strategy{"secrets total mean worst distribution"};
inline constexpr RecordKind checked_bound{"secrets at_least holds"};
inline constexpr RecordKind strategy_summary{
    "secrets total mean worst distribution exact rules lower"};

}  // namespace bulls::records
