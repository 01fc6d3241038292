// `challenge results` and `challenge list`.
#include <algorithm>
#include <map>

#include "cmd/challenge/result_sources.hpp"
#include "cmd/commands.hpp"
#include "cmd/grading.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "cmd/ui/results_view.hpp"
#include "core/game/challenge.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// The codes in some sources.
class Harvest {
 public:
  explicit Harvest(ui::Console& console) : console_(console) {}

  void read(const std::string& source) {
    const bool is_code = is_result_code(source);
    LineReader lines = is_code ? LineReader(bytes_of(source), quote(source)) : open_operand(source);
    const std::size_t before = results_.size() + damaged_;
    damaged_ += read_results(lines, console_, [&](Sighting& sighting) { add(sighting, lines); });
    if (results_.size() + damaged_ > before) return;
    ++damaged_;
    try {
      if (is_code) parse_result(source);
      console_.complain(msg("{}: {}", lines.name(), msg("no result code was found")));
    } catch (const Error& error) {
      console_.complain(error.at(lines.name()).message());
    }
  }

  [[nodiscard]] const std::vector<Store::ReceivedResult>& results() const { return results_; }
  // In the order in which they first came.
  [[nodiscard]] const std::vector<std::string>& challenges() const { return challenges_; }
  [[nodiscard]] bool has_damage() const { return damaged_ > 0; }

 private:
  void add(const Sighting& sighting, const LineReader& lines) {
    const auto& [code, game, seconds] = sighting.result.value();
    std::map<std::string, std::string>& labels = labels_[game.challenge];
    if (labels.empty()) challenges_.push_back(game.challenge);
    const std::string label = game.player.empty() ? sighting.label : "";
    std::string& first = labels[code];
    if (first.empty()) first = label;
    if (!label.empty() && label != first)
      console_.warn(
          msg("{}: {} has the same code as {}, and it counts once; --name tells players apart",
              lines.place(), quote(label), quote(first)));
    results_.push_back({code, game.challenge, label});
  }

  ui::Console& console_;
  std::vector<Store::ReceivedResult> results_;
  std::vector<std::string> challenges_;
  std::map<std::string, std::map<std::string, std::string>> labels_;  // By challenge, then code.
  std::size_t damaged_ = 0;
};

Ranked entrants_of(ui::Console& console, const std::string& challenge, const Store& store,
                   const std::string& own_name) {
  Ranked entrants;
  const std::optional<Game> own = store.own_game_on(challenge);
  const bool has_own = own && own->is_over();
  if (has_own)
    entrants.push_back({own->player.empty() ? own_name : own->player, *own, own->seconds(), true});
  const std::string own_code = has_own && own->mode == Mode::challenge ? result_code(*own) : "";
  for (const Store::ReceivedResult& received : store.results_of(challenge)) {
    if (received.code == own_code) {
      if (received.label.empty()) continue;
      entrants[0].name = received.label;
      console.warn(msg(
          "{} has the same code as your own game, and it counts once; --name tells players apart",
          quote(received.label)));
      continue;
    }
    ChallengeResult result = parse_result(received.code);
    std::string name = result.game.player.empty() ? received.label : result.game.player;
    if (console.for_people() && result.game.player.empty()) name = without_timestamp(name);
    entrants.push_back({std::move(name), std::move(result.game), result.seconds});
  }
  return entrants;
}

void grade(std::span<Entrant* const> entrants, Grading&& grading) {
  std::vector<Game> games;
  games.reserve(entrants.size());
  for (const Entrant* entrant : entrants) {
    // All are held to one par, so whoever chose hard is graded as if they had not.
    Game& game = games.emplace_back(entrant->game);
    game.variant.among = game.terms.hard ? Among::candidates : Among::secrets;
  }
  grading.grade(games, [](const Game&) { return true; });
  for (std::size_t i = 0; i < games.size(); ++i)
    entrants[i]->card = grading.book().scorecard_of(games[i].variant, games[i].turns);
}

struct ShowResults {
  std::vector<std::string> sources;
  Resources resources;

  Outcome operator()(ui::Console& console) const {
    Harvest harvest(console);
    for (const std::string& source : sources) harvest.read(source);
    Store store(data_folder(),
                harvest.results().empty() ? Store::Access::read : Store::Access::write);
    if (!harvest.results().empty()) store.keep_results(harvest.results());
    const std::vector<std::string> challenges =
        sources.empty() ? store.challenges_with_results() : harvest.challenges();
    show(console, store, challenges);
    if (sources.empty() && challenges.empty() && console.for_people())
      console.say_wrapped(ui::tr(
          "No result is stored yet; 'bulls challenge results FILE' finds the codes in any text."));
    return harvest.has_damage() ? Outcome::partly_refused : Outcome::done;
  }

  void show(ui::Console& console, Store& store, const std::vector<std::string>& challenges) const {
    std::string own_name = store.player_name();
    if (own_name.empty()) own_name = console.for_people() ? ui::tr("you") : "you";
    std::vector<Ranked> tables;
    std::vector<Entrant*> to_grade;
    tables.reserve(challenges.size());
    for (const std::string& challenge : challenges) {
      Ranked& entrants = tables.emplace_back(entrants_of(console, challenge, store, own_name));
      if (!store.knows_secret_of(challenge)) continue;
      for (Entrant& entrant : entrants) to_grade.push_back(&entrant);
    }
    grade(to_grade, Grading(console, store, resources));

    for (std::size_t i = 0; i < tables.size(); ++i) {
      rank_entrants(tables[i]);
      ui::show_results(console, challenges[i], tables[i]);
      if (!console.for_people()) continue;
      if (!store.knows_secret_of(challenges[i]))
        console.say_wrapped(ui::tr("Loss and luck are hidden until you finish it: {}",
                                   "bulls challenge play " + challenges[i]));
      console.say("");
    }
    if (!console.for_people()) return;
    if (!to_grade.empty())
      console.say_wrapped(
          ui::tr("Loss is the guesses that a player's choices threw away, and luck those that the "
                 "answers saved."));
    if (tables.size() < 2) return;
    if (!to_grade.empty()) console.say("");
    ui::show_standings(console, tables);
  }
};

Outcome list_challenges(ui::Console& console) {
  const Store store(data_folder(), Store::Access::read);
  const std::vector<Store::KnownChallenge> known = store.known_challenges();
  ui::RecordList list(console, 6);
  for (const auto& [code, date, made, results] : known) {
    const std::optional<Game> own = store.own_game_on(code);
    list.add({{"code", code},
              {"date", date ? ui::Value(format_day(day_of(*date))) : ui::Value()},
              {"rules", parse_challenge(code).rules.name()},
              {"made", made},
              {"state", ui::Word{own ? name_in(state_names, own->state()) : "unplayed"}},
              {"results", results}});
  }
  list.finish();
  if (known.empty() && console.for_people())
    console.say_wrapped(ui::tr("There are no challenges yet; 'bulls challenge new' makes one."));
  return Outcome::done;
}

}  // namespace

Task challenge_results(cli::Arguments& arguments) {
  ShowResults task{arguments.operands(0, cli::Arguments::any_number), stated_resources(arguments)};
  if (task.sources.empty() && input_is_waiting())
    arguments.warn(msg("standard input is not read; give - to find the codes in it"));
  return task;
}

Task challenge_list(cli::Arguments& /*arguments*/) {
  return list_challenges;
}

}  // namespace bulls
