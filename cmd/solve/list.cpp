// The verbs that say what the turns leave, and choose no guess: list and facts.
#include <limits>
#include "cmd/commands.hpp"
#include "cmd/solve/options.hpp"
#include "cmd/ui/facts_view.hpp"
#include "cmd/ui/headcount_view.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/pegs.hpp"
#include "cmd/ui/progress.hpp"
#include "core/rules/clues/clues.hpp"

namespace bulls {
namespace {

constexpr double no_time_limit = std::numeric_limits<double>::infinity();

struct List {
  ProblemSource source;
  bool count_only;
  std::optional<double> seconds;

  Outcome operator()(ui::Console& console) const try {
    const auto [notation, position, deadline] =
        source.load(console, seconds.value_or(no_time_limit));
    if (count_only) {
      count(console, position, deadline);
    } else {
      list(console, notation, position, deadline);
    }
    return Outcome::done;
  } catch (const DeadlinePassed&) {
    throw Error(Failure::unfinished,
                msg("time ran out before all the secrets were found; --time allows more"));
  }

  static void count(ui::Console& console, const Position& position, Deadline deadline) {
    const std::uint64_t count = [&] {
      if (position.count().is_exact) return position.count().value;
      const ui::Progress progress(console, [&] {
        return ui::tr("Counting {}", ui::possible_secrets_in_words(position.count()));
      });
      return Clues(position.rules(), position.turns(), deadline).count(deadline);
    }();
    if (console.format() == ui::Format::json) {
      ui::print_json(console, {{"count", count}, {"candidates", count}, {"counted", true}});
    } else {
      console.say(std::to_string(count));
    }
  }

  static void list(ui::Console& console, const Notation& notation, const Position& position,
                   Deadline deadline) {
    const auto shown = [&](Code code) { return ui::code_for_people(console, notation, code); };
    const std::size_t per_line =
        console.for_people() ? console.width() / (ui::display_width(shown({})) + 2) : 1;
    std::string line;
    std::size_t on_line = 0;
    const auto end_line = [&] {
      if (console.format() == ui::Format::json) {
        ui::print_json(console, {{"secret", line}});
      } else {
        console.write(line + '\n');
      }
      line.clear();
      on_line = 0;
    };
    const auto write = [&](const Secrets& secrets) {
      for (const Code secret : secrets) {
        line.append(line.empty() ? "" : "  ").append(shown(secret));
        if (++on_line >= per_line) end_line();
      }
      return true;
    };
    if (position.is_listed()) {
      write(position.secrets());
    } else {
      list_in_order(position.rules(), position.turns(), write, deadline);
    }
    if (on_line > 0) end_line();
  }
};

struct ListFacts {
  ProblemSource source;

  Outcome operator()(ui::Console& console) const {
    // Under rules too large to reason about, it is they that are to be blamed, and not the
    // position.
    const auto [notation, position, deadline] = source.load(console, no_time_limit);
    require_listable(position.rules());
    const std::vector<Inference> steps = [&, &here = position] {
      const ui::Progress progress(console, [] { return ui::tr("Thinking"); });
      return deduce(SecretIndex(here.rules()), here);
    }();
    if (console.for_people()) {
      for (const std::string& line : ui::steps_in_words(notation, steps)) console.say_wrapped(line);
      if (steps.empty()) console.say_wrapped(ui::tr("Nothing is certain yet."));
    } else {
      ui::RecordList list(console, 4);
      for (const Inference& step : steps)
        list.add(ui::step_record(notation, step, console.format()));
    }
    if (!std::all_of(steps.begin(), steps.end(),
                     [](const Inference& step) { return step.is_fewest; }))
      console.complain(
          msg("the search was cut short: every fact is certain, but some steps may take more turns "
              "than they need"));
    return Outcome::done;
  }
};

// For a verb that chooses no guess.
void disregard_play(cli::Arguments& arguments) {
  disregard_tries(arguments);
  for (const cli::Flag* flag : {&flags::hard, &flags::candidates_only, &flags::free_guesses})
    arguments.disregard(*flag);
}

}  // namespace

Task solve_list(cli::Arguments& arguments) {
  const List list{ProblemSource(arguments), arguments.has(flags::count),
                  arguments.seconds(flags::time_to_list)};
  disregard_play(arguments);
  if (list.count_only && !list.source.names_a_code()) disregard_spelling(arguments);
  return list;
}

Task solve_facts(cli::Arguments& arguments) {
  disregard_play(arguments);
  return ListFacts{ProblemSource(arguments)};
}

}  // namespace bulls
