#include "cmd/reports/results.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cmd/reports/daily.hpp"
#include "cmd/reports/terms.hpp"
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

Value title_value(const ChallengeTitle& title) {
  return title.text.empty() ? Value() : title.text;
}

// The people of the roster who are not among the `present`.
template <typename People>
std::vector<std::string> absent_from(const People& present, std::vector<std::string> roster) {
  std::set<std::string_view> names;
  for (const auto& person : present) names.insert(person.name);
  std::erase_if(roster, [&](const std::string& name) { return names.contains(name); });
  return roster;
}

std::string heading_of(const ChallengeResults& results) {
  const Challenge challenge = parse_challenge(results.code);
  if (const std::optional<Daily> daily = daily_of(challenge)) return short_title_of(*daily);
  const std::string rules = rules_in_words(challenge.rules);
  return results.title.text.empty()
             ? tr("Challenge {} ({})", results.code, rules)
             : formatted("{} ({}, {})", title_in_words(results.title), rules, results.code);
}

Record record_of(const Console& console, const ChallengeResults& challenge,
                 const Entrant& entrant) {
  const Game& game = entrant.game;
  const std::optional<Scorecard>& card = entrant.card;
  Record record{{"challenge", challenge.code},
                {"title", title_value(challenge.title)},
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

std::string title_in_words(const ChallengeTitle& title) {
  return printable_name(title.text) + (title.number > 0 ? formatted(" #{}", title.number) : "");
}

void show_results(Console& console, const Results& all, const ChallengeResults& challenge) {
  constexpr records::RecordKind under_a_heading{
      "rank name state guesses loss luck hints level time"};
  const Ranked& entrants = challenge.entrants;
  const std::vector<std::string> absent = absent_from(entrants, all.roster);
  RecordList list(console, console.for_people() ? under_a_heading : records::challenge_result);
  for (const Entrant& entrant : entrants) list.add(record_of(console, challenge, entrant));
  for (const std::string& name : absent) {
    Record record{{"challenge", challenge.code},
                  {"title", title_value(challenge.title)},
                  {"name", name_value(console, name)},
                  {"state", Word{"unplayed"}}};
    for (const char* unknown : {"rank", "guesses", "loss", "luck", "hints", "level", "seconds"})
      record.push_back({unknown, {}});
    list.add(record);
  }
  if (!console.for_people() || entrants.size() + absent.size() == 0)
    return mention_other_results(console, {&challenge, 1});
  console.print_wrapped(bold(heading_of(challenge)));
  list.finish();
  if (entrants.size() > 1)
    console.print_wrapped(
        dim(all.rank_by == RankBy::loss && challenge.has_grades
                ? tr("Ranked by: won, not easy, no hints, then least loss.")
                : tr("Ranked by: won, not easy, no hints, then fewest guesses, then least loss.")));
  if (std::ranges::any_of(entrants, &Entrant::knew_secret))
    console.print_wrapped(dim(tr("Whoever knew the secret has no rank.")));
  const auto is_estimate = [](const Entrant& entrant) {
    return entrant.card && entrant.card->estimated_in;
  };
  if (std::any_of(entrants.begin(), entrants.end(), is_estimate))
    console.print_wrapped(tr("Some of these losses are estimates, which are not proved."));
  mention_other_results(console, {&challenge, 1});
}

void mention_other_results(Console& console, std::span<const ChallengeResults> challenges) {
  std::map<std::string, std::vector<std::string>> titles_by_name;
  for (const auto& [code, title, entrants, has_grades] : challenges) {
    for (const Entrant& entrant : entrants) {
      if (!entrant.has_other_result) continue;
      const std::string name = printable_name(entrant.name);
      titles_by_name[name].push_back(title.text.empty() ? code : title_in_words(title));
      if (!console.for_people())
        console.print_warning(
            msg("{} has another result on {}; only the first counts", name, code));
    }
  }
  if (!console.for_people()) return;
  for (const auto& [name, titles] : titles_by_name)
    console.print_wrapped(challenges.size() == 1
                              ? tr("{} sent another result too; only the first counts.", name)
                              : tr("{} sent another result on {}; only the first counts.", name,
                                   bulls::join(titles, ", ")));
}

void mention_strangers(Console& console, const Results& all) {
  std::set<std::string> names;
  for (const ChallengeResults& challenge : all.challenges)
    for (const Entrant& entrant : challenge.entrants)
      if (!entrant.name.empty() && !entrant.knew_secret) names.insert(entrant.name);
  for (const std::string& name : all.roster) names.erase(name);
  if (!all.roster.empty() && !names.empty())
    console.print_to_stderr(tr("Not on the roster: {}", bulls::join(names, ", ", printable_name)));
}

void show_standings(Console& console, const Results& all) {
  std::vector<const Ranked*> tables;
  tables.reserve(all.challenges.size());
  for (const ChallengeResults& challenge : all.challenges) tables.push_back(&challenge.entrants);
  std::vector<Standing> standings = standings_over(tables);
  for (const std::string& name : absent_from(standings, all.roster))
    standings.emplace_back().name = name;
  RecordList list(console, records::standing);
  for (const Standing& standing : standings) {
    list.add({{"name", name_value(console, standing.name)},
              {"played", standing.rank.count()},
              {"won", standing.won},
              {"mean_rank", Rounded{standing.rank.value()}},
              {"guesses", Rounded{standing.guesses.value()}},
              {"loss", Rounded{standing.loss.value()}}});
  }
  if (console.for_people())
    console.print(
        bold(tr_n("Standings over {} challenge", "Standings over {} challenges", tables.size())));
  list.finish();
}

}  // namespace bulls::ui
