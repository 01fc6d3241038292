#include "core/solver/strategy.hpp"

#include "core/rules/answer_type.hpp"
#include "core/rules/notation.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

class Walk {
 public:
  Walk(const Rules& rules, AnswerKind answer_kind, std::vector<Turn> turns,
       std::span<const Code> guesses, const std::function<void(const Step&)>& visit)
      : rules_(rules),
        answer_kind_(answer_kind),
        turns_(std::move(turns)),
        guesses_(guesses),
        visit_(visit) {}

  void enter(std::span<Code> secrets, std::size_t depth) {
    if (guesses_.empty() || depth > max_turns) throw incomplete();
    const Code guess = guesses_.front();
    guesses_ = guesses_.subspan(1);
    std::vector<PartView> parts;
    if (secrets.size() > 1 || secrets.front() != guess)
      parts = split_in_place(rules_, secrets, guess, answer_kind_);
    visit_({turns_, depth, secrets.size(), guess,
            parts.empty() || rules_.is_win(parts.back().answer)});
    for (const PartView& part : parts) {
      if (rules_.is_win(part.answer)) continue;
      turns_.push_back({guess, part.answer});
      enter(part.secrets, depth + 1);
      turns_.pop_back();
    }
    if (depth == 0 && !guesses_.empty()) throw incomplete();
  }

 private:
  static Error incomplete() { return bad_input(msg("the guesses do not make a whole strategy")); }

  const Rules& rules_;
  AnswerKind answer_kind_;
  std::vector<Turn> turns_;
  std::span<const Code> guesses_;
  const std::function<void(const Step&)>& visit_;
};

void walk(const StrategyView& view, const std::function<void(const Step&)>& visit) {
  walk(view.answer_kind, view.start, view.guesses, visit);
}

}  // namespace

void walk(AnswerKind answer_kind, const Position& start, const Guesses& guesses,
          const std::function<void(const Step&)>& visit) {
  Secrets secrets = start.secrets();
  Walk(start.rules(), answer_kind, start.turns(), guesses, visit).enter(secrets, 0);
}

GuessCounts count_guesses(AnswerKind answer_kind, const Position& start, const Guesses& guesses) {
  GuessCounts counts;
  walk(answer_kind, start, guesses, [&](const Step& step) {
    if (step.may_win) counts.add(start.is_won() ? 0 : step.depth + 1);
  });
  return counts;
}

void write_lines(const StrategyView& view, const TextSink& sink) {
  sink(formatted("# bulls strategy 1\nrules: {}\n", view.notation.rules().full_name()));
  walk(view, [&](const Step& step) {
    sink(formatted("{}{}{}\n", view.notation.format(step.turns), step.turns.empty() ? "" : " ",
                   view.notation.format(step.guess)));
  });
}

void write_braces(const StrategyView& view, const TextSink& sink) {
  const Notation letters = Notation::for_braces(view.notation.rules());
  std::size_t open = 0;
  bool first_branch = true;
  const auto close_down_to = [&](std::size_t depth) {
    for (; open > depth; --open) sink("}}");
  };
  walk(view, [&](const Step& step) {
    close_down_to(step.depth);
    if (step.depth > 0) {
      const Answer& answer = step.turns.back().answer;
      sink(formatted("{}{}{}:", first_branch ? "" : ",", answer.bulls, answer.cows));
    }
    first_branch = step.secrets > 1 || !step.may_win;
    sink(first_branch ? formatted("{{{}:{{", letters.format(step.guess))
                      : letters.format(step.guess));
    open += first_branch ? 1 : 0;
  });
  close_down_to(0);
  sink("\n");
}

// Codes and answers have no character that JSON would escape.
void write_json(const StrategyView& view, const TextSink& sink) {
  const std::string turns = join(view.start.turns(), ",", [&](const Turn& turn) {
    return '"' + view.notation.format(turn) + '"';
  });
  sink(formatted(R"({{"format":1,"rules":"{}","turns":[{}],)", view.notation.rules().full_name(),
                 turns));
  std::size_t open = 0;
  const auto close_down_to = [&](std::size_t depth) {
    for (; open > depth; --open) sink("}}");
  };
  walk(view, [&](const Step& step) {
    const bool is_first_branch = open == step.depth;
    close_down_to(step.depth);
    if (step.depth > 0)
      sink(formatted(R"({}"{}":{{)", is_first_branch ? "" : ",",
                     view.notation.format(step.turns.back().answer)));
    sink(formatted(R"("guess":"{}","secrets":{},"next":{{)", view.notation.format(step.guess),
                   step.secrets));
    ++open;
  });
  close_down_to(0);
  sink("\n");
}

void write_dot(const StrategyView& view, std::optional<std::size_t> depth, const TextSink& sink) {
  // Each answer is in the box that it leads to, as labels on a fan of arrows cannot be told apart.
  sink(formatted(
      "digraph strategy {{\n"
      "  graph [rankdir=LR, nodesep=0.06, ranksep=2, splines=line, labelloc=t, labeljust=l,\n"
      "    fontname=monospace, label=\"A strategy for {}\\l"
      "Each box is ANSWER: GUESS TO PLAY NEXT (SECRETS STILL POSSIBLE).\\l"
      "An answer is {}.\\lA dashed box has more guesses after it.\\l\\l\"];\n"
      "  node [shape=box, fontname=monospace, fontsize=12, height=0.28];\n"
      "  edge [color=gray60, arrowsize=0.5, tailport=e, headport=w];\n",
      view.notation.rules().name(), type_of(view.answer_kind).legend));
  std::vector<std::size_t> ancestors;
  std::size_t next_id = 0;
  walk(view, [&](const Step& step) {
    if (depth && step.depth >= depth) return;
    const std::size_t id = next_id++;
    const bool shortened = step.depth + 1 == depth && (step.secrets > 1 || !step.may_win);
    const std::string answer =
        step.depth > 0 ? view.notation.format(step.turns.back().answer) + ": " : "";
    sink(formatted("  n{} [label=\"{}{} ({})\"{}];\n", id, answer, view.notation.format(step.guess),
                   step.secrets, shortened ? ", style=dashed" : ""));
    ancestors.resize(step.depth);
    if (step.depth > 0) sink(formatted("  n{} -> n{};\n", ancestors.back(), id));
    ancestors.push_back(id);
  });
  sink("}\n");
}

}  // namespace bulls
