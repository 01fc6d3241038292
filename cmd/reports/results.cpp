#include "cmd/reports/results.hpp"

#include <algorithm>

#include "cmd/reports/analysis.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/game/challenge.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// What the other columns of a table of results leave for the name, whatever they come to hold.
std::size_t room_for_name(const Console& console) {
  constexpr std::size_t least = 12;
  constexpr std::size_t gap = 2;
  Rows widest{{},
              {"", word_for("won"), "", "", "-0.00", "", word_for("normal"), "0:00:00"},
              {"", word_for("lost"), "", "", "", "", word_for("easy")}};
  for (const std::string_view name : words("rank state guesses loss luck hints level time"))
    widest[0].emplace_back(heading_for(name));
  const std::size_t taken = display_width(aligned(widest, "llllllll")) + gap;
  return std::max(console.width(), taken + least) - taken;
}

Value name_value(const Console& console, const std::string& name) {
  if (name.empty()) return {};
  if (!console.for_people()) return name;
  return shortened(console.encodable(printable_name(name)), room_for_name(console),
                   console.theme());
}

Value time_value(const Console& console, std::optional<std::int64_t> seconds) {
  if (!seconds || !console.for_people()) return seconds;
  if (*seconds < 3600) return formatted("{}:{:02}", *seconds / 60, *seconds % 60);
  return formatted("{}:{:02}:{:02}", *seconds / 3600, *seconds / 60 % 60, *seconds % 60);
}

Record record_of(const Console& console, const std::string& challenge, const Entrant& entrant) {
  const Game& game = entrant.game;
  const std::optional<Scorecard>& card = entrant.card;
  Record record{{"challenge", challenge},
                {"rank", entrant.rank},
                {"name", name_value(console, entrant.name)},
                {"state", Word{name_in(state_names, game.state())}},
                {"guesses", game.turns.size()},
                {"loss", Rounded{card ? std::optional(card->loss()) : std::nullopt}},
                {"luck", Rounded{card ? std::optional(card->luck()) : std::nullopt}},
                {"hints", game.hints},
                {"level", Word{name_in(level_names, game.terms.level)}},
                {console.for_people() ? "time" : "seconds", time_value(console, entrant.seconds)},
                {"hard", game.terms.is_hard()},
                {"own", entrant.is_own},
                {"exact", card ? Value(!card->estimated_in) : Value()}};
  if (card) record.push_back(guess_policy_field(game.challenge_terms.guess_policy));
  record.push_back({"other_result", entrant.has_other_result});
  return record;
}

}  // namespace

void show_results(Console& console, const std::string& challenge, const Ranked& entrants) {
  constexpr records::RecordKind under_a_heading{
      "rank name state guesses loss luck hints level time"};
  RecordList list(console, console.for_people() ? under_a_heading : records::challenge_result);
  for (const Entrant& entrant : entrants) list.add(record_of(console, challenge, entrant));
  if (!console.for_people() || entrants.empty())
    return mention_other_results(console, challenge, entrants);
  const std::optional<Daily> daily = daily_of(parse_challenge(challenge));
  const std::string title =
      daily ? short_title_of(*daily)
            : tr("Challenge {} ({})", challenge, rules_in_words(entrants[0].game.rules()));
  console.print(bold(title));
  list.finish();
  if (entrants.size() > 1)
    console.print_wrapped(
        dim(tr("Ranked by: won, not easy, no hints, then fewest guesses, then least loss.")));
  if (entrants.back().knew_secret)
    console.print_wrapped(dim(tr("Whoever knew the secret has no rank.")));
  const auto is_estimate = [](const Entrant& entrant) {
    return entrant.card && entrant.card->estimated_in;
  };
  if (std::any_of(entrants.begin(), entrants.end(), is_estimate))
    console.print_wrapped(tr("Some of these losses are estimates, which are not proved."));
  mention_other_results(console, challenge, entrants);
}

void mention_other_results(Console& console, const std::string& challenge, const Ranked& entrants) {
  for (const Entrant& entrant : entrants) {
    if (!entrant.has_other_result) continue;
    const std::string name = printable_name(entrant.name);
    if (console.for_people()) {
      console.print_wrapped(tr("{} sent another result too; only the first counts.", name));
    } else {
      console.print_warning(
          msg("{} has another result on {}; only the first counts", name, challenge));
    }
  }
}

void show_standings(Console& console, std::span<const Ranked> challenges) {
  RecordList list(console, records::standing, console.for_people() ? "guesses loss" : "");
  for (const Standing& standing : standings_over(challenges)) {
    list.add({{"name", name_value(console, standing.name)},
              {"played", standing.rank.count()},
              {"won", standing.won},
              {"mean_rank", Rounded{standing.rank.value()}},
              {"guesses", Rounded{standing.guesses.value()}},
              {"loss", Rounded{standing.loss.value()}}});
  }
  if (console.for_people())
    console.print(bold(
        tr_n("Standings over {} challenge", "Standings over {} challenges", challenges.size())));
  list.finish();
}

}  // namespace bulls::ui
