#include <set>
#include <utility>

#include "cmd/tools/make_docs.hpp"
#include "core/play/commands.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace bulls::tools {
namespace {

constexpr std::string_view rules_section = R"(.SH RULES
.TP
.B bulls
4x10\-distinct, 25 tries.
This is the default.
.TP
.BR mastermind ", " mastermind8 ", " mastermind5
4x6, 4x8 and 5x5, 10 tries.
.TP
.B super
5x8, 12 tries.
.TP
.IR LENGTH x SYMBOLS [\-distinct][\-nozero]
A length from 1 to 10, and from 2 to 36 symbols; 25 tries.
Up to nine symbols are 1 to 9; ten or more are 0 to 9, then a to z.
A tree, a ranking and an evil game need a position of at most 2^24 secrets.
.TP
.BI words LENGTH\fR[\-distinct]
Words of 2 to 10 letters; words alone is words4\-distinct.
Wordle is words5 with \-\-answers colours \-\-tries 6.
)";

constexpr std::string_view board_section = R"(.SH THE LIVE BOARD
.TP
.B Tab
Move between the prompt and the notebook.
.TP
.BR Arrows ", " Space
In the notebook: move, and cycle a mark or a cell.
.TP
.B A click
Cycle a mark or a cell, or press a key on the screen.
.TP
.BR "Page Up" ", " "Page Down" ", " "the wheel"
Scroll a long game.
.TP
.B Escape
Cancel a hint, or clear the line.
)";

constexpr std::string_view common_sections = R"(.SH EXIT STATUS
.TP
.B 0
Done, or the game was won.
.TP
.B 1
The answer is no: the game was lost, the clues contradict each other,
a strategy is wrong or impossible, or a bot failed.
.TP
.B 2
Bad arguments or input.
.TP
.B 3
Unfinished: the input ended in mid\-game, or time ran out before a tree
was proved, all the facts were found, or any secret was found.
.TP
.B 4
Storage, standard output or memory failed.
.TP
.B 130
Ctrl\-C, as a shell reports it: the program dies of the signal.
The game is saved.
.SH ENVIRONMENT
.TP
.B BULLS_HOME
The data folder.
The default is $XDG_DATA_HOME/bulls, or else \(ti/.local/share/bulls.
.TP
.B BULLS_MARK_KEYS
The ten characters that mark the digits 1 to 0 in the notebook.
The default is !@#$%\(ha&*(), and the top row of an AZERTY keyboard.
.TP
.B BULLS_PLAYER
The same as \-\-player.
.TP
.B ESCDELAY
The milliseconds to wait for the rest of a key that starts with Esc
(default 25).
.TP
.B BULLS_PLAIN
If 1, the same as \-\-plain.
.TP
.B BULLS_NOW
Sets the clock, as in 2026\-03\-01T23:59:00Z, for tests.
.TP
.B BULLS_KERNELS
Chooses the solver's inner loops: avx512, avx2, ssse3, neon or portable.
The default is the fastest that the processor has.
.TP
.B TZ
The time zone, which gives the day of each game but a daily one.
.TP
.B NO_COLOR
Turns colour off, unless \-\-color always is given.
.TP
.BR LANGUAGE ", " LC_ALL ", " LC_MESSAGES ", " LC_CTYPE ", " LANG
Choose English or French, and UTF\-8 or ASCII.
.SH FILES
.TP
.I $BULLS_HOME/bulls.db
The saved games, in SQLite.
.B bulls archive export \-\-all
backs them up, and
.B bulls archive repair
rescues them if the file is damaged.
)";

std::string escaped(std::string_view text) {
  std::string roff = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
  for (const char c : text) roff += c == '-' ? "\\-" : (c == '\'' ? "\\(aq" : std::string(1, c));
  return roff;
}

// Roff wants short lines, and a new one for each sentence.
std::string paragraph(std::string_view text) {
  constexpr std::size_t width = 72;
  std::string roff;
  std::size_t column = 0;
  for (const std::string_view word : words(text)) {
    const std::string piece = escaped(word);
    if (column > 0) {
      const bool breaks = roff.ends_with('.') || column + piece.size() > width;
      roff += breaks ? '\n' : ' ';
      column = breaks ? 0 : column + 1;
    }
    roff += piece;
    column += piece.size();
  }
  return roff + '\n';
}

std::string item(std::string_view term, std::string_view meaning) {
  return formatted(".TP\n.B {}\n{}", escaped(term), paragraph(meaning));
}

std::string command_item(const TypedCommand& typed) {
  return item(typed.with_example(typed.names.english),
              formatted("{} In French: {}", typed.help, typed.names.french));
}

std::string flag_items(std::span<const cli::Flag* const> flags) {
  std::string roff;
  for (const cli::Flag* flag : flags) {
    roff += item(flag->synopsis(), flag->help);
    if (!flag->choices.empty()) roff += paragraph(formatted("Values: {}.", flag->choice_list()));
  }
  return roff;
}

// A flag that the page has described already is only named.
std::string flags_of(const cli::Command& command, std::set<const cli::Flag*>& described) {
  std::vector<cli::FlagGroup> groups = command.flag_groups();
  std::vector<const cli::Flag*> repeated;
  for (cli::FlagGroup& group : groups) {
    for (const cli::Flag* flag : std::exchange(group.flags, {}))
      (described.insert(flag).second ? group.flags : repeated).push_back(flag);
  }
  std::string roff;
  for (const cli::FlagGroup& group : groups) {
    if (groups.size() > 1 && repeated.empty()) roff += formatted(".PP\n.I {}\n", group.title);
    roff += flag_items(group.flags);
  }
  if (command.record != nullptr)
    roff +=
        ".PP\n" + paragraph(formatted("The columns of its records: {}.", command.record->columns));
  if (!repeated.empty())
    roff += ".PP\n" + paragraph(formatted("As above: {}.", cli::spellings_of(repeated)));
  return roff;
}

std::string description_of(const cli::Command& command) {
  return paragraph(command.summary) +
         (command.details == nullptr ? "" : paragraph(command.details));
}

std::string examples_of(const std::vector<const cli::Command*>& commands) {
  std::string roff = ".SH EXAMPLES\n";
  std::set<std::string_view> seen;
  for (const cli::Command* command : commands) {
    for (const cli::Example& example : command->examples) {
      if (seen.insert(example.line).second) roff += item(example.line, example.purpose);
    }
  }
  return roff;
}

std::string see_also(const cli::Command& command) {
  std::string roff = ".SH SEE ALSO\n";
  for (const cli::Command& other : cli::commands()) {
    if (other.name() == other.path && &other != &command)
      roff += formatted(".BR {} (1),\n", escaped(page_name(other)));
  }
  return roff + ".BR bulls\\-formats (5)\n";
}

}  // namespace

std::string page_name(const cli::Command& command) {
  return command.path.empty() ? "bulls" : formatted("bulls-{}", command.path);
}

std::string manual_page(const cli::Command& command) {
  const bool is_program = command.path.empty();
  std::vector<const cli::Command*> family =
      is_program ? std::vector<const cli::Command*>{} : command.verbs();
  family.insert(family.begin(), &command);
  std::string title = page_name(command);
  for (char& c : title) c = to_upper(c);

  std::string roff = formatted(
      ".\\\" Written by `scripts/generate docs`.\n.TH {} 1 2027-01-04 \"bulls {}\"\n.SH NAME\n{} "
      "\\- {}\n.SH SYNOPSIS\n.nf\n",
      title, version(), escaped(page_name(command)), escaped(trim(command.summary, ".")));
  for (const cli::Command* member : family) roff += escaped(member->synopsis()) + '\n';
  std::set<const cli::Flag*> described;
  // The summary has just been given as the name.
  roff += ".fi\n.SH DESCRIPTION\n" +
          paragraph(command.details == nullptr ? command.summary : command.details) +
          flags_of(command, described);
  if (!command.verbs().empty()) roff += ".SH COMMANDS\n";
  for (const cli::Command* verb : command.verbs()) {
    roff += is_program ? item(verb->name(), verb->summary)
                       : formatted(".SS {}\n{}{}", escaped(verb->full_name()),
                                   description_of(*verb), flags_of(*verb, described));
  }
  if (command.path == "play") {
    roff += ".SH DURING A GAME\n";
    for (const GameCommand& each : game_commands) roff += command_item(each.typed);
    roff += board_section;
  }
  if (command.path == "solve") {
    roff += ".SH AT THE PROMPT OF SOLVE BOT\n";
    for (const BotCommand& each : bot_commands) roff += command_item(each.typed);
  }
  roff += ".SH OPTIONS OF EVERY COMMAND\n" + flag_items(cli::global_flags());
  if (is_program) roff += rules_section;
  return roff.append(common_sections) + examples_of(family) + see_also(command);
}

}  // namespace bulls::tools
