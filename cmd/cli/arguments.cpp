#include "cmd/cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cmath>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls::cli {
namespace {

// "-" is standard input and "-2" is part of an answer.
bool is_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

// Before the command is known, any flag of that name will do.
bool takes_value(std::string_view word, const Command& known_so_far) {
  for (const Command& command : commands()) {
    if (!command.path.starts_with(known_so_far.path)) continue;
    for (const Flag* flag : command.all_flags()) {
      if (word.starts_with("--") && word.substr(2) == flag->name) return flag->needs_value();
    }
  }
  return false;
}

Message advice(std::optional<std::string_view> suggestion, const Command& command) {
  return suggestion ? msg("did you mean '{}'?", *suggestion)
                    : msg("see '{} --help'", command.full_name());
}

// The nearest verb of `parent`; or, for `bulls stats`, the command that has such a verb.
std::optional<std::string_view> command_meant_by(std::string_view word, const Command& parent) {
  for (const Command& command : commands().subspan(1)) {
    if (parent.path.empty() && command.name() == word) return command.path;
  }
  std::vector<std::string_view> names;
  for (const Command* verb : parent.verbs()) names.push_back(verb->name());
  return nearest(word, names);
}

// As in `--resume "$id"` with an empty variable, which must not pass for a bare `--resume`.
bool is_given_empty(const Flag& flag, const std::vector<std::string>& words) {
  const auto found = std::find(words.begin(), words.end(), flag.spelling());
  return found == words.end() || (found + 1 != words.end() && found[1].empty());
}

Error unknown_flag(std::string_view word, const Command& command) {
  std::vector<std::string> spellings;
  for (const Flag* flag : command.all_flags()) spellings.push_back(flag->spelling());
  const std::string_view name = word.substr(0, word.find('='));
  const auto belongs_elsewhere = [&](const Command& other) {
    return std::any_of(other.flags.begin(), other.flags.end(),
                       [&](const Flag* f) { return f->spelling() == name; });
  };
  const bool is_slip = std::none_of(commands().begin(), commands().end(), belongs_elsewhere);
  return bad_input(
      msg("'{}' has no option {}; {}", command.full_name(), quote(name),
          advice(is_slip ? nearest(name, {spellings.begin(), spellings.end()}) : std::nullopt,
                 command)));
}

}  // namespace

Arguments::Arguments(std::vector<std::string> words) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const std::vector<std::string> verbatim(dashes == words.end() ? dashes : dashes + 1, words.end());
  words.erase(dashes, words.end());
  find_command(words);
  parse_flags(words);
  operands_.insert(operands_.end(), verbatim.begin(), verbatim.end());
}

// Finding the command first lets flags stand anywhere, and spares building a parser for them all.
void Arguments::find_command(std::vector<std::string>& words) {
  for (std::size_t i = 0; i < words.size();) {
    if (is_flag(words[i])) {
      i += takes_value(words[i], *command_) ? 2U : 1U;
      continue;
    }
    const std::vector<const Command*> verbs = command_->verbs();
    const auto found = std::find_if(verbs.begin(), verbs.end(),
                                    [&](const Command* verb) { return verb->name() == words[i]; });
    if (found != verbs.end()) {
      command_ = *found;
      words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
    } else if (words[i] == "help" && command_->path.empty()) {
      words[i] = flags::help.spelling();
    } else {
      const bool may_be_operand = command_->operands.starts_with('[') &&
                                  !std::all_of(words[i].begin(), words[i].end(), is_letter);
      if (verbs.empty() || may_be_operand) return;
      throw bad_input(msg("'{}' has no command {}; {}", command_->full_name(), quote(words[i]),
                          advice(command_meant_by(words[i], *command_), *command_)));
    }
  }
}

void Arguments::parse_flags(const std::vector<std::string>& words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::map<const Flag*, CLI::Option*> options;
  for (const Flag* flag : command_->all_flags()) {
    const std::string names = flag->letter == 0
                                  ? flag->spelling()
                                  : std::string{'-', flag->letter, ','}.append(flag->spelling());
    options[flag] = flag->value == nullptr ? app.add_flag(names)
                                           : app.add_option(names)->expected(0, 1)->take_all();
  }
  try {
    std::vector<std::string> reversed(words.rbegin(), words.rend());
    app.parse(reversed);
  } catch (const CLI::Error& error) {
    throw bad_input(msg("cannot read the command line: {}", printable(error.what())));
  }
  operands_ = app.remaining();
  for (const std::string& word : operands_) {
    if (is_flag(word)) throw unknown_flag(word, *command_);
  }
  for (const auto& [flag, option] : options) {
    for (const std::string& value : option->results()) {
      if (flag->value == nullptr && value != "true")
        throw bad_input(msg("{} takes no value", flag->spelling()));
      if (value.empty() && (!flag->value_is_optional || is_given_empty(*flag, words)))
        throw bad_input(
            msg("{} needs a value: {}", flag->spelling(), with_placeholders(flag->synopsis())));
      if (values_.try_emplace(flag, value).first->second != value) {
        throw bad_input(msg("{} is given twice, with different values", flag->spelling()));
      }
    }
  }
}

std::optional<std::string> Arguments::text(const Flag& flag) const {
  const auto found = values_.find(&flag);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::uint64_t> Arguments::number(const Flag& flag, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> value = text(flag);
  if (!value) return std::nullopt;
  const auto number = parse_number<std::uint64_t>(*value);
  if (number && *number >= least && *number <= most) return number;
  throw bad_input(msg("{} needs a whole number from {} to {}, not {}", flag.spelling(), least, most,
                      quote(*value)));
}

std::optional<double> Arguments::seconds(const Flag& flag) const {
  const std::optional<std::string> value = text(flag);
  if (!value) return std::nullopt;
  double seconds = 0;
  const char* end = value->data() + value->size();
  if (std::from_chars(value->data(), end, seconds).ptr == end && std::isfinite(seconds) &&
      seconds > 0)
    return seconds;
  throw bad_input(msg("{} needs a number of seconds above 0, such as 0.5, not {}", flag.spelling(),
                      quote(*value)));
}

std::string_view Arguments::choice(const Flag& flag) const {
  const std::vector<std::string_view> choices = words(flag.choices);
  const std::string value = text(flag).value_or(std::string(choices[0]));
  const auto found = std::find(choices.begin(), choices.end(), value);
  if (found != choices.end()) return *found;
  const Message complaint =
      msg("{} must be one of {}, not {}", flag.spelling(), flag.choice_list(), quote(value));
  const auto close = nearest(value, choices);
  throw bad_input(close ? msg("{}; {}", complaint, advice(close, *command_)) : complaint);
}

std::vector<std::string_view> Arguments::operands(std::size_t least, std::size_t most) const {
  if (operands_.size() < least)
    throw bad_input(
        msg("an argument is missing; usage: {}", with_placeholders(command_->synopsis())));
  if (operands_.size() > most) {
    const std::string& extra = operands_[most];
    if (std::count(command_->flags.begin(), command_->flags.end(), &flags::rules) > 0 &&
        is_among(extra, flags::rules.choices)) {
      throw bad_input(
          msg("unexpected argument {}; did you mean '--rules {}'?", quote(extra), extra));
    }
    throw bad_input(msg("unexpected argument {}; usage: {}", quote(extra),
                        with_placeholders(command_->synopsis())));
  }
  return {operands_.begin(), operands_.end()};
}

void Arguments::allow_one_of(std::initializer_list<const Flag*> rivals) const {
  for (const Flag* flag : rivals) forbid_with(*flag, rivals);
}

void Arguments::forbid_with(const Flag& flag, std::initializer_list<const Flag*> others) const {
  for (const Flag* other : others) {
    if (other != &flag && has(flag) && has(*other)) {
      throw bad_input(msg("{} and {} cannot be used together", flag.spelling(), other->spelling()));
    }
  }
}

std::optional<std::string> peek_at(const std::vector<std::string>& words, const Flag& flag) {
  const std::string spelling = flag.spelling();
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    if (words[i].starts_with(spelling + '=')) return words[i].substr(spelling.size() + 1);
    if (words[i] == spelling)
      return flag.value != nullptr && i + 1 < words.size() ? words[i + 1] : "";
  }
  return std::nullopt;
}

}  // namespace bulls::cli
