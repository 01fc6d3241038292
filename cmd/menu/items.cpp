#include "cmd/menu/items.hpp"

#include "cmd/activities/challenge_game.hpp"
#include "cmd/activities/challenge_results.hpp"
#include "cmd/activities/computer_guesses.hpp"
#include "cmd/activities/daily_game.hpp"
#include "cmd/activities/game_messages.hpp"
#include "cmd/activities/history.hpp"
#include "cmd/activities/practice.hpp"
#include "cmd/activities/prompts.hpp"
#include "cmd/menu/calendar.hpp"
#include "cmd/reports/daily.hpp"
#include "cmd/system/environment.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "core/game/challenge.hpp"
#include "core/game/dealing.hpp"
#include "core/game/result_code.hpp"
#include "core/play/tutorial.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using ui::tr;

struct OfferedRules {
  const char* label;
  std::string_view name;
};

constexpr std::array offered_rules{OfferedRules{translatable("4 digits"), "bulls"},
                                   OfferedRules{translatable("Mastermind"), "mastermind"},
                                   OfferedRules{translatable("8 colours"), "mastermind8"},
                                   OfferedRules{translatable("5 by 5"), "mastermind5"},
                                   OfferedRules{translatable("Super"), "super"},
                                   OfferedRules{translatable("Words"), "words"},
                                   OfferedRules{translatable("Wordle"), "wordle"}};

std::array<DailyKind, 3> offered_dailies() {
  return {DailyKind::bulls, DailyKind::mastermind, wordle_in(ui::language())};
}

void check_name(const std::string& text) {
  parse_player_name(text);
}

}  // namespace

MenuItems::MenuItems(ui::Console& console, SessionOptions options)
    : console_(console), options_(std::move(options)) {
  options_.is_from_menu = true;
  options_.offers_retry = true;
}

void MenuItems::refresh() try {
  const Store store = open_store(Store::Access::read);
  has_played_ = store.has_had_guided_game() || store.last_game(true) || store.last_game(false);
  const std::optional<SavedGame> last = store.last_game(false);
  unfinished_ = last ? std::optional(last->game) : std::nullopt;
  for (const DailyKind kind : offered_dailies()) {
    const DailyGames& games = dailies_[kind] = store.dailies(kind);
    // A streak may hang on yesterday's game, so it comes before any other.
    const auto yesterday = games.find(number_of_day(day_of(now())) - 1);
    if (yesterday != games.end() && is_open_and_may_count(yesterday->second, now()))
      unfinished_ = yesterday->second;
  }
  players_.clear();
  for (const Store::Player& player : store.players()) players_.push_back(player.name);
  if (std::ranges::count(players_, store.player()) == 0) players_.push_back(store.player());
  player_ =
      static_cast<std::size_t>(std::ranges::find(players_, store.player()) - players_.begin());
  if (level_ != 2) level_ = static_cast<std::size_t>(store.preferred_level());
} catch (const Error& error) {
  players_ = {""};
  warning_ = tr("warning: {}", error.message());
}

std::vector<MenuItem> MenuItems::items() {
  std::vector<MenuItem> all;
  for (const DailyKind kind : offered_dailies()) all.push_back(daily_item(kind));
  if (unfinished_) all.push_back(resume_item(*unfinished_));
  all.insert(all.end(),
             {practice_item(), duel_item(), challenge_item(), holding_item(), puzzle_item(),
              learning_item(), archive_item(), statistics_item(), player_item()});
  return all;
}

std::size_t MenuItems::first_selected() {
  const std::vector<MenuItem> all = items();
  return has_played_
             ? 0
             : static_cast<std::size_t>(
                   std::ranges::find(all, learning_item().name, &MenuItem::name) - all.begin());
}

MenuOption MenuItems::rules_option() {
  MenuOption option{{}, &rules_};
  for (const OfferedRules& offered : offered_rules) option.labels.push_back(tr(offered.label));
  return option;
}

MenuOption MenuItems::level_option() {
  return {{ui::word_for("normal"), ui::word_for("easy"), tr("hard")}, &level_};
}

SessionOptions MenuItems::options_with_level() const {
  SessionOptions options = options_;
  options.level = level_ == 1 ? Level::easy : Level::normal;
  options.hard_policy = level_ == 2 ? std::optional(StatedPolicy::hard_mode()) : std::nullopt;
  return options;
}

GameTerms MenuItems::chosen_terms() const {
  return GameTerms{}.with(StatedTerms::named(offered_rules.at(rules_).name, finder_));
}

Game MenuItems::new_game() const {
  const GameTerms terms = chosen_terms();
  return {Mode::play, terms, secret_for_seed(terms.rules, random_bits())};
}

std::string MenuItems::rules_in_words() const try {
  const Game game = new_game();
  return tr("{}. {} secrets.", game.notation().describe_secrets(), game.rules().secret_count());
} catch (const Error& error) {
  return ui::translate(error.message());
}

MenuItem MenuItems::daily_item(DailyKind kind) {
  const std::int64_t today = daily_number_at(now());
  const DailyGames& games = dailies_[kind];
  const auto game = games.find(today);
  return {
      .name = ui::name_of(kind),
      .summary = tr("#{}, {}, streak {}", today,
                    ui::word_for(game == games.end() ? "unplayed"
                                                     : name_in(state_names, game->second.state())),
                    statistics_of(games, now()).streak),
      .description = tr("The same secret for everyone, with a new one at midnight UTC."),
      .start =
          [this, kind] {
            PlayDaily{{daily_number_at(now()), kind}, now(), options_}(console_);
          },
      .is_due = game == games.end() || !game->second.is_over()};
}

MenuItem MenuItems::resume_item(const Game& game) {
  const bool is_yesterdays = game.date() < day_of(now()) && is_open_and_may_count(game, now());
  return {
      .name = tr("Go on"),
      .summary = tr("{}, {}", title_of(game), msg_n("{} guess", "{} guesses", game.turns.size())),
      .description = is_yesterdays ? tr("Yesterday's game still counts today.")
                                   : ui::translate(game.notation().describe_secrets()),
      .start = [this, game] {
        game.daily_number
            ? PlayDaily{daily_of(game), now(), options_}(console_)
            : Practice{options_, resumed_game(game.id), Store::Access::read}(console_);
      }};
}

MenuItem MenuItems::practice_item() {
  const std::array levels{std::string(),
                          tr("Easy shows which symbols are right, and has no limit on tries."),
                          tr("In hard, each guess must fit the answers so far.")};
  return {.name = tr("Practice"),
          .summary = tr("any rules, alone or with a coach"),
          .options = {rules_option(),
                      level_option(),
                      {{tr("alone"), tr("with a coach"), tr("evil secret")}, &company_}},
          .description = rules_in_words() + ' ' + levels.at(level_),
          .start =
              [this] {
                SessionOptions options = options_with_level();
                options.coaches = company_ == 1;
                Game game = new_game();
                game.evil = company_ == 2;
                Practice{options, dealt_game(game), Store::Access::write}(console_);
              },
          .starts_group = true};
}

MenuItem MenuItems::duel_item() {
  MenuOption opponents{{}, &opponent_};
  for (const std::string_view name : opponent_names) opponents.labels.push_back(ui::word_for(name));
  const std::array descriptions{
      tr("The computer remembers only its last two answers."),
      tr("The computer makes the plain deductions, and misses the hard ones."),
      tr("The computer plays any code that could be your secret."),
      tr("The computer plays the best guess there is."),
      tr("Two people take turns at this keyboard.")};
  return {.name = tr("Duel"),
          .summary = tr("against the computer, or a friend here"),
          .options = {opponents, rules_option(), level_option()},
          .description = descriptions.at(opponent_),
          .start = [this] {
            Practice{.options = options_with_level(),
                     .open = NewDuel{new_game(), static_cast<Opponent>(opponent_)},
                     .access = Store::Access::write,
                     .opens_again = true}(console_);
          }};
}

void MenuItems::make_challenge() {
  const Game game = new_game();
  const std::optional<Code> secret =
      ask_for_secret(console_, game.notation(), tr("Choose your secret"), true);
  const std::string code =
      Challenge{game.rules(), game.tries(), secret.value_or(game.secret), random_bits()}.code();
  Store store = open_store(Store::Access::write);
  store.keep_word_list(game.rules());
  store.note_challenges_made(std::array{code}, now(), {secret.has_value()});
  console_.print_wrapped(how_to_accept(code));
  if (const auto screen = live::Screen::open(console_)) show_new_challenge(*screen, code);
}

MenuItem MenuItems::challenge_item() {
  MenuItem item{
      .name = tr("Challenge"),
      .summary = tr("enter a code, send a secret, see results"),
      .options = {{{tr("enter a code"), tr("send a secret"), tr("see results"), tr("add results")},
                   &challenge_verb_}},
      .description =
          tr("A code carries a secret to a friend, and another brings the result back.")};
  if (challenge_verb_ == 1) item.options.push_back(rules_option());
  item.start = [this] {
    if (challenge_verb_ == 1) return make_challenge();
    std::optional<std::string> text;
    if (challenge_verb_ == 0)
      text = ask_text(console_, tr("Challenge"), tr("Paste or type the code that you were sent."),
                      [](const std::string& code) { parse_challenge(code); });
    if (challenge_verb_ == 3)
      text = ask_text(console_, tr("Challenge"),
                      tr("Paste or type the result code that you were sent."),
                      [](const std::string& code) { parse_result(code, word_lists()); });
    if (challenge_verb_ == 0 && text) PlayChallenge{*text, options_}(console_);
    if (challenge_verb_ == 2 || (challenge_verb_ == 3 && text))
      show_report(console_, tr("Results"), [&] {
        ShowResults{text ? std::vector{*text} : std::vector<std::string>{},
                    options_.resources}(console_);
        if (!text)
          console_.print_wrapped(tr("In this menu, 'add results' takes a friend's reply."));
      });
  };
  return item;
}

MenuItem MenuItems::holding_item() {
  return {.name = tr("I hold the secret"),
          .summary = tr("the computer guesses it"),
          .options = {rules_option()},
          .description = rules_in_words(),
          .start = [this] {
            guess_persons_secret(console_, chosen_terms(), options_.spelling,
                                 SolveOptions(options_.resources));
          }};
}

MenuItem MenuItems::puzzle_item() {
  MenuOption stars{{}, &stars_};
  for (std::size_t count = 1; count <= most_stars; ++count)
    stars.labels.push_back(ui::tr_n("{} star", "{} stars", count));
  return {.name = tr("Puzzles"),
          .summary = tr("one answer, no guessing"),
          .options = {stars, rules_option()},
          .description = tr("Exactly one secret fits the clues, and you have one try."),
          .start =
              [this] {
                Practice{.options = options_,
                         .open = puzzles(new_game().rules(), random_bits(), stars_ + 1),
                         .access = Store::Access::write,
                         .opens_again = true}(console_);
              },
          .starts_group = true};
}

MenuItem MenuItems::learning_item() {
  const std::array descriptions{
      has_played_ ? tr("This game teaches the rules and the notebook.")
                  : tr("New here? This first game teaches the rules and the notebook."),
      tr("Play your last game again from its costliest turn, with a coach."),
      tr("Make one move in each of your five costliest positions.")};
  return {.name = tr("Learn"),
          .summary = tr("a guided game; your costliest moves"),
          .options = {{{tr("guided game"), tr("retry last game"), tr("drill")}, &lesson_}},
          .description = descriptions.at(lesson_),
          .start = [this] {
            SessionOptions guided = options_;
            guided.is_tutorial = true;
            if (lesson_ == 0 && Practice{guided, source_of(tutorial_game()),
                                         std::nullopt}(console_) != Outcome::unfinished)
              open_store(Store::Access::write).note_guided_game();
            if (lesson_ == 1)
              Practice{options_, RetriedGame{"", std::nullopt, {}, options_},
                       Store::Access::read}(console_);
            if (lesson_ == 2) Drill{options_, 5, random_bits()}(console_);
          }};
}

MenuItem MenuItems::archive_item() {
  return {.name = tr("Archive"),
          .summary = tr("past daily games"),
          .options = {{{tr("4 digits"), tr("Mastermind"), tr("Wordle")}, &archived_}},
          .description = tr("A calendar of every daily game, to play or to look at again."),
          .start = [this] {
            const DailyKind kind = offered_dailies().at(archived_);
            for (std::optional<std::int64_t> number = daily_number_at(now());
                 (number = choose_day(console_, {*number, kind}));)
              PlayDaily{{*number, kind}, now(), options_}(console_);
          }};
}

MenuItem MenuItems::statistics_item() {
  return {.name = tr("Statistics"),
          .summary = tr("your streak, trend and commonest fault"),
          .start = [this] {
            show_report(console_, tr("Statistics"), [&] {
              for (const DailyKind kind : offered_dailies()) {
                // A newcomer is shown what will be counted.
                const bool is_example = kind == DailyKind::bulls && !has_played_;
                if (statistics_of(dailies_[kind], now()).played == 0 && !is_example) continue;
                console_.print(ui::bold(ui::name_of(kind)));
                show_daily_statistics(console_, kind);
                console_.print("");
              }
              show_history(console_, options_.resources);
            });
          }};
}

MenuItem MenuItems::player_item() {
  MenuOption names{{}, &player_};
  for (const std::string& name : players_)
    names.labels.push_back(name.empty() ? tr("(default)") : printable_name(name));
  names.labels.push_back(tr("someone new"));
  return {
      .name = tr("Player"),
      .summary =
          current_player().empty() ? tr("(default)") : printable_name(current_player().text()),
      .options = {names},
      .description = tr("Each person has their own games, streak and settings. Enter switches."),
      .start = [this] {
        const std::optional<std::string> name =
            player_ < players_.size() ? players_[player_]
                                      : ask_text(console_, tr("Player"),
                                                 tr("What is the new player's name?"), check_name);
        if (name) set_current_player(PersonName(std::string(trim(*name))));
      }};
}

}  // namespace bulls
