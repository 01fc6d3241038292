// Each script finds the command by following the words typed so far, as the program does.

#include <map>
#include <set>

#include "cmd/tools/make_docs.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls::tools {
namespace {

constexpr std::string_view notice = "# Written by `scripts/generate docs`.\n";

// `escaped_quote` is how the shell writes a single quote between single quotes.
std::string single_quoted(std::string_view text, std::string_view escaped_quote = "'\\''") {
  std::string result = "'";
  for (const char c : text) c == '\'' ? result += escaped_quote : result += c;
  return result + '\'';
}

std::string every_path(std::string_view separator) {
  std::string paths;
  for (const cli::Command& command : cli::commands().subspan(1)) {
    paths.append(paths.empty() ? "" : separator).append(single_quoted(command.full_name()));
  }
  return paths;
}

// The word after one of these is its value, even if it is spelled like a command.
std::string flags_with_values(std::string_view before_each, std::string_view separator) {
  std::set<std::string> spellings;
  for (const cli::Command& command : cli::commands()) {
    for (const cli::Flag* flag : command.all_flags())
      if (flag->needs_value()) spellings.insert(flag->spelling());
  }
  for (const cli::Command& command : cli::commands()) {
    for (const cli::Flag* flag : command.all_flags())
      if (!flag->needs_value() && !command.verbs().empty()) spellings.erase(flag->spelling());
  }
  return join(spellings, separator, [&](const std::string& spelling) {
    return formatted("{}{}", before_each, spelling);
  });
}

std::string quoted_choices(const cli::Flag& flag) {
  return join(words(flag.choices), " ", [](std::string_view choice) {
    return choice.find(',') == std::string_view::npos ? std::string(choice) : single_quoted(choice);
  });
}

// The arms of a `case` on "COMMAND FLAG", which set `values` or `files`.
std::string value_cases() {
  std::map<std::string, std::string> patterns_by_action;
  for (const cli::Command& command : cli::commands()) {
    for (const cli::Flag* flag : command.path.empty() ? command.all_flags() : command.flags) {
      if (!flag->needs_value()) continue;
      std::string& patterns =
          patterns_by_action[flag->takes_file() ? "files=1"
                                                : formatted("values=({})", quoted_choices(*flag))];
      const std::string pattern = command.path.empty()
                                      ? formatted("*' {}'", flag->spelling())
                                      : single_quoted(command.full_name() + ' ' + flag->spelling());
      patterns.append(patterns.empty() ? "" : " | \\\n    ").append(pattern);
    }
  }
  std::string arms;
  for (const auto& [action, patterns] : patterns_by_action)
    arms += formatted("    {})\n      {} ;;\n", patterns, action);
  return arms;
}

using Entry = std::string (*)(std::string_view word, std::string_view help);

// The arms of a `case` on the command, which set `verbs`, `flags` and `files`.
std::string command_cases(Entry entry) {
  std::string arms;
  for (const cli::Command& command : cli::commands()) {
    std::string verbs;
    std::string flags;
    for (const cli::Command* verb : command.verbs()) verbs += entry(verb->name(), verb->summary);
    for (const cli::Flag* flag : command.all_flags()) flags += entry(flag->spelling(), flag->help);
    arms += formatted("        {})\n          verbs=({} )\n          flags=({} ){} ;;\n",
                      single_quoted(command.full_name()), verbs, flags,
                      command.takes_files() ? "\n          files=1" : "");
  }
  return arms;
}

// What bash and zsh do alike: find the command among `typed_words`, then what may come next. It
// leaves the last arm open, for the shell to offer `verbs` or `flags` in its own way.
std::string shared_lookup(std::string_view typed_words, std::string_view after_dashes,
                          Entry entry) {
  return formatted(R"sh(  for word in "{}"; do
    if [[ -n $is_value ]]; then is_value=; continue; fi
    case "$name $word" in
      {}) name+=" $word" ;;
      {}) is_value=1 ;;
      *' --') {}; return ;;
    esac
  done
  case "$name $previous" in
{}    *)
      case $name in
{}      esac
)sh",
                   typed_words, every_path(" | \\\n      "),
                   flags_with_values("*\\ ", " | \\\n      "), after_dashes, value_cases(),
                   command_cases(entry));
}

}  // namespace

std::string bash_completion() {
  const auto entry = [](std::string_view word, std::string_view) { return formatted(" {}", word); };
  return formatted(
      R"sh(# shellcheck shell=bash
{}
# Offers what compgen makes of its arguments. Bash replaces only the `last_piece` of the `current` word.
_bulls_offer() {{
  local kept=${{current%"$last_piece"}}
  mapfile -t COMPREPLY < <(compgen "$@" -- "$current")
  if [[ -n $kept && ${{#COMPREPLY[@]}} == 1 && -d ${{COMPREPLY[0]}} ]]; then
    COMPREPLY[0]+=/
    compopt -o nospace 2>/dev/null
  fi
  COMPREPLY=("${{COMPREPLY[@]#"$kept"}}")
}}

_bulls() {{
  local name=bulls word is_value='' files='' values=() verbs=() flags=() words=() rest=$COMP_LINE
  # Bash also splits words at a colon or an equals sign, so the pieces that touch are joined again.
  for word in "${{COMP_WORDS[@]:0:COMP_CWORD+1}}"; do
    if [[ ${{#words[@]}} != 0 && -n $word && $rest == "$word"* ]]; then
      words[${{#words[@]}} - 1]+=$word
    else
      words+=("$word")
    fi
    rest=${{rest#*"$word"}}
  done
  local current=${{words[${{#words[@]}} - 1]}} previous=${{words[${{#words[@]}} - 2]}}
  local last_piece=${{COMP_WORDS[COMP_CWORD]}}
  [[ $last_piece == [:=] ]] && last_piece=
  [[ $current == --*=* ]] && previous=${{current%%=*}} current=${{current#*=}}
{}      values=("${{verbs[@]}}")
      if [[ $current == -* ]]; then values=("${{flags[@]}}") files=; fi ;;
  esac
  # Only file names get a slash or quotation marks, so that a folder named play leaves the verb alone.
  if [[ -n $files ]]; then compopt -o filenames 2>/dev/null; fi
  _bulls_offer ${{files:+-f}} -W "${{values[*]}}"
}}

complete -F _bulls bulls
)sh",
      notice,
      shared_lookup("${words[@]:1:${#words[@]}-2}",
                    R"sh(compopt -o filenames 2>/dev/null; _bulls_offer -cf)sh", entry));
}

std::string zsh_completion() {
  const auto entry = [](std::string_view word, std::string_view help) {
    return formatted("\n            {}", single_quoted(formatted("{}:{}", word, help)));
  };
  return formatted(R"sh(#compdef bulls
{}
_bulls() {{
  local name=bulls previous=$words[CURRENT-1] word is_value= files=
  local -a values verbs flags
  if [[ $PREFIX == --*=* ]]; then
    previous=${{PREFIX%%=*}}
    compset -P '*='
  fi
{}      if [[ $PREFIX == -* ]]; then _describe option flags; return; fi
      (( $#verbs )) && _describe command verbs && return ;;
  esac
  if [[ -n $files ]]; then _files; else compadd -a values; fi
}}

if [[ $funcstack[1] == _bulls ]]; then _bulls "$@"; else compdef _bulls bulls; fi
)sh",
                   notice,
                   shared_lookup("${(@)words[2,CURRENT-1]}", "_command_names -e; _files", entry));
}

std::string fish_completion() {
  std::string script = formatted(R"sh({}
function __bulls_is
    set -l name bulls
    set -l is_value false
    for word in (commandline -opc)[2..-1]
        if $is_value
            set is_value false
        else if contains -- "$name $word" {}
            set name "$name $word"
        else if contains -- $word {}
            set is_value true
        end
    end
    test "$name" = "$argv"
end

# After -- comes the command of a bot, which is completed as it would be on a line of its own.
function __bulls_bot
    set -l words (commandline -opc)
    set -e words[1..(contains -i -- -- $words)]
    complete -C (string join -- ' ' (string escape -- $words) (commandline -ct))
end

complete -c bulls -f
complete -c bulls -n 'contains -- -- (commandline -opc)' -a '(__bulls_bot)'
)sh",
                                 notice, every_path(" \\\n                "),
                                 flags_with_values("", " \\\n                "));
  for (const cli::Command& command : cli::commands()) {
    const std::string here = formatted("complete -c bulls -n '__bulls_is {}'", command.full_name());
    for (const cli::Command* verb : command.verbs()) {
      script +=
          formatted("{} -a {} -d {}\n", here, verb->name(), single_quoted(verb->summary, "\\'"));
    }
    if (command.takes_files()) script += here + " -F\n";
    for (const cli::Flag* flag : command.path.empty() ? command.all_flags() : command.flags) {
      script +=
          formatted("{} -l {}", command.path.empty() ? "complete -c bulls" : here, flag->name);
      if (flag->letter != 0) script += formatted(" -s {}", flag->letter);
      if (flag->needs_value()) script += flag->takes_file() ? " -r -F" : " -x";
      if (!flag->choices.empty()) script += formatted(" -a '{}'", flag->choices);
      script += formatted(" -d {}\n", single_quoted(flag->help, "\\'"));
    }
  }
  return script;
}

}  // namespace bulls::tools
