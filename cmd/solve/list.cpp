// The verbs that say what the turns leave, and choose no guess: list and facts.
#include <limits>
#include "cmd/cli/solve_options.hpp"
#include "cmd/commands.hpp"
#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/reports/reasoning.hpp"
#include "cmd/reports/record_fields.hpp"
#include "cmd/reports/word_facts.hpp"
#include "cmd/ui/escape_codes.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/progress.hpp"
#include "core/coach/worked_answer.hpp"
#include "core/rules/clues/clues.hpp"

namespace bulls {
namespace {

constexpr double no_time_limit = std::numeric_limits<double>::infinity();

struct List {
  ProblemSource source;
  bool count_only;
  std::optional<double> seconds;

  Outcome operator()(ui::Console& console) const try {
    const auto [terms, notation, position, deadline] =
        source.load(console, seconds.value_or(no_time_limit));
    if (count_only) {
      count(console, position, deadline);
    } else {
      list(console, notation, position, deadline);
      // The time might have run out on the rest.
      if (seconds && !console.has_reader() && !position.is_listed()) return Outcome::unfinished;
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
    if (console.for_people()) return console.print(std::to_string(count));
    ui::print_record(console, records::secret_count,
                     {{"count", count}, {"candidates", count}, {"counted", true}});
  }

  static void list(ui::Console& console, const Notation& notation, const Position& position,
                   Deadline deadline) {
    const std::size_t per_line =
        console.for_people()
            ? console.width() / (ui::display_width(ui::styled_code(console, notation, {})) + 2)
            : 1;
    ui::RecordList secrets_list(console, records::secret);
    std::vector<ui::Text> line;  // People get several secrets on each.
    const auto end_line = [&] {
      // This is not `print`, since words that differ only in an accent must stay apart in ASCII
      // too.
      console.write(ui::with_escape_codes(ui::join(line, "  "), console.theme().colors) + '\n');
      line.clear();
    };
    const auto write = [&](const Secrets& secrets) {
      for (const Code secret : secrets) {
        if (console.for_people()) {
          line.push_back(ui::styled_code(console, notation, secret));
          if (line.size() >= per_line) end_line();
        } else if (console.format() == ui::Format::tabs) {
          // A pipe may be given millions, so it is spared the making of a record for each.
          console.write(notation.format(secret) + '\n');
        } else {
          secrets_list.add({{"secret", notation.format(secret)}});
        }
      }
      return console.has_reader();
    };
    if (position.is_listed()) {
      write(position.secrets());
    } else {
      list_in_order(position.rules(), position.turns(), write, deadline);
    }
    if (!line.empty()) end_line();
  }
};

struct ListFacts {
  ProblemSource source;
  std::optional<double> seconds;
  bool explains;

  // A person gets the easiest step each time, and a program one with the fewest turns. False if the
  // time ran out first.
  static bool find_steps(const Position& position, bool for_people, Deadline deadline,
                         std::vector<Inference>& steps) try {
    // The index of large rules takes as much memory as half their secrets do.
    if (position.is_listed() && facts_common_to(position.rules(), position.secrets()).empty())
      return true;
    const SecretIndex index(position.rules(), deadline);
    Deduction deduction =
        position.is_listed()
            ? Deduction(index, position, deadline)
            : Deduction(index, Position(position.rules(), position.turns()), deadline);
    while (std::optional<Inference> step =
               for_people ? take_easiest_step(deduction, position, deadline) : deduction.next()) {
      if (!for_people) deduction.argue(*step);
      steps.push_back(std::move(*step));
    }
    return true;
  } catch (const DeadlinePassed&) {
    return false;
  }

  void show(ui::Console& console, const Notation& notation, const Position& position,
            std::span<const Inference> steps) const {
    constexpr std::size_t most_links_unasked = 4;
    ui::ArgumentWriter writer{notation, position.turns()};
    if (!explains) writer.longest_refutation = most_links_unasked;
    for (const std::string& line : writer.sentences(steps)) console.print_wrapped(line);
    const auto is_summed_up = [&](const Inference& step) {
      return length_of(step.argument.links.back().refutation) > writer.longest_refutation;
    };
    if (std::ranges::any_of(steps, is_summed_up))
      console.print_wrapped(ui::dim(ui::tr("--explain goes through those cases.")));
  }

  Outcome operator()(ui::Console& console) const {
    // Under rules too large to reason about, it is they that are to be blamed, and not the
    // position.
    const auto [terms, notation, position, deadline] =
        source.load(console, seconds.value_or(no_time_limit));
    require_listable(position.rules());
    const auto has_colours = [](const Turn& turn) { return turn.answer.has_colors(); };
    if (console.for_people() && are_words_in_colours(terms.rules, terms.answer_kind()) &&
        std::ranges::all_of(position.turns(), has_colours)) {
      console.print(ui::word_facts(notation, position, console.width()));
      return Outcome::done;
    }
    std::vector<Inference> steps;
    const bool is_whole = [&, &here = position, &limit = deadline] {
      const ui::Progress progress(console, [] { return ui::tr("Thinking"); });
      return find_steps(here, console.for_people(), limit, steps);
    }();
    if (console.for_people()) {
      show(console, notation, position, without_superseded(steps, position.rules()));
      if (steps.empty() && is_whole) console.print_wrapped(ui::tr("Nothing is certain yet."));
    } else {
      ui::RecordList list(console, records::fact);
      for (const Inference& step : steps)
        list.add(ui::step_record(notation, step, console.format()));
    }
    if (!console.for_people() && !std::ranges::all_of(steps, &Inference::is_fewest))
      console.print_diagnostic(
          msg("the search was cut short: every fact is certain, but some steps may take more turns "
              "than they need"));
    if (!is_whole)
      console.print_diagnostic(msg("time ran out before every fact was found; --time allows more"));
    return is_whole ? Outcome::done : Outcome::unfinished;
  }
};

}  // namespace

Task solve_list(cli::Arguments& arguments) {
  List list{ProblemSource(arguments), arguments.has(flags::count),
            arguments.seconds(flags::time_to_list)};
  if (list.count_only && !list.source.names_a_code()) disregard_spelling(arguments);
  return list;
}

Task solve_facts(cli::Arguments& arguments) {
  return ListFacts{ProblemSource(arguments), arguments.seconds(flags::time_to_list),
                   arguments.has(flags::explain_cases)};
}

}  // namespace bulls
