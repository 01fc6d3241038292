#include "cmd/cli/arguments.hpp"

// App.hpp needs the definitions in the other two headers of CLI11.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls::cli {
namespace {

// "-" is standard input and "-2" is part of an answer.
bool is_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && !is_digit(word[1]);
}

// Before the command is known, any flag of that name will do. Null if there is none.
const Flag* flag_spelled(std::string_view word, const Command& known_so_far) {
  for (const Command& command : commands()) {
    if (!command.path.starts_with(known_so_far.path)) continue;
    for (const Flag* flag : command.all_flags()) {
      if (word.starts_with("--") && word.substr(2) == flag->name) return flag;
    }
  }
  return nullptr;
}

// In `--pattern '-> {guess}'` the value starts with a dash, but no option could be spelled so.
// Joined to its flag, it cannot be taken for one.
void join_dashed_values(std::vector<std::string>& words) {
  const auto may_be_option = [](std::string_view word) {
    const std::string_view name = trim(word.substr(0, word.find('=')), "-");
    return !name.empty() &&
           std::ranges::all_of(name, [](char c) { return is_letter(c) || c == '-'; });
  };
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    if (!is_flag(words[i + 1]) || may_be_option(words[i + 1])) continue;
    const Flag* flag = flag_spelled(words[i], commands().front());
    if (flag == nullptr || !flag->needs_value()) continue;
    words[i] += '=' + words[i + 1];
    words.erase(words.begin() + static_cast<std::ptrdiff_t>(i) + 1);
  }
}

Message advice(std::optional<std::string_view> suggestion, const Command& command) {
  return suggestion ? msg("did you mean '{}'?", *suggestion)
                    : msg("see '{} --help'", command.full_name());
}

// Offers the nearest verb of `parent`; for `bulls stats`, the command that has such a verb; and for
// a code or a day, the command that plays it.
Message advice_on_command(std::string_view word, const Command& parent) {
  for (const Command& command : commands().subspan(1)) {
    if (parent.path.empty() && command.name() == word) return advice(command.path, parent);
  }
  std::vector<std::string_view> names;
  for (const Command* verb : parent.verbs()) names.push_back(verb->name());
  if (const auto verb = nearest(word, names)) return advice(verb, parent);
  const bool is_day =
      word == "yesterday" || word.find_first_not_of("0123456789-") == std::string_view::npos;
  if (is_day && (parent.path == "daily" || parent.path == "archive"))
    return msg("did you mean 'bulls archive play {}'?", printable(word));
  if (parent.path == "challenge" && std::ranges::any_of(word, is_digit))
    return msg("did you mean 'bulls challenge play {}'?", printable(word));
  return advice(std::nullopt, parent);
}

// As in `--resume "$id"` with an empty variable, which must not pass for a bare `--resume`.
bool is_given_empty(const Flag& flag, const std::vector<std::string>& words) {
  const auto found = std::find(words.begin(), words.end(), flag.spelling());
  return found == words.end() || (found + 1 != words.end() && found[1].empty());
}

Message takes_no_value(const Flag& flag) {
  return msg("{} takes no value", flag.spelling());
}

Message needs_value(const Flag& flag) {
  return msg("{} needs a value: {}", flag.spelling(), with_placeholders(flag.synopsis()));
}

Message unknown_flag(std::string_view word, const Command& command) {
  std::vector<std::string> spellings;
  for (const Flag* flag : command.all_flags()) spellings.push_back(flag->spelling());
  const std::string_view name = word.substr(0, word.find('='));
  const auto belongs_elsewhere = [&](const Command& other) {
    return std::any_of(other.flags.begin(), other.flags.end(),
                       [&](const Flag* f) { return f->spelling() == name; });
  };
  const bool is_slip = std::none_of(commands().begin(), commands().end(), belongs_elsewhere);
  return msg("'{}' has no option {}; {}", command.full_name(), quote(name),
             advice(is_slip ? nearest(name, {spellings.begin(), spellings.end()}) : std::nullopt,
                    command));
}

}  // namespace

Arguments::Arguments(std::vector<std::string> words) {
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const std::vector<std::string> verbatim(dashes == words.end() ? dashes : dashes + 1, words.end());
  words.erase(dashes, words.end());
  join_dashed_values(words);
  find_command(words);
  parse_flags(words);
  operands_.insert(operands_.end(), verbatim.begin(), verbatim.end());
}

// Finding the command first lets flags stand anywhere, and spares building a parser for them all.
void Arguments::find_command(std::vector<std::string>& words) {
  bool follows_unknown_flag = false;
  for (std::size_t i = 0; i < words.size();) {
    if (is_flag(words[i])) {
      const Flag* flag = flag_spelled(words[i], *command_);
      follows_unknown_flag =
          flag == nullptr && words[i].starts_with("--") && words[i].find('=') == std::string::npos;
      i += flag != nullptr && flag->needs_value() ? 2U : 1U;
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
      // After an unknown flag it may be a value, and the flag is the fault to report.
      if (verbs.empty() || may_be_operand || follows_unknown_flag) return;
      return note_fault(msg("'{}' has no command {}; {}", command_->full_name(), quote(words[i]),
                            advice_on_command(words[i], *command_)));
    }
  }
}

// CLI11 would take the next word for the value, which may name a file to overwrite.
void Arguments::refuse_empty_values(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const Flag* flag =
        word.ends_with('=') ? flag_spelled(word.substr(0, word.size() - 1), *command_) : nullptr;
    if (flag != nullptr)
      note_fault(flag->value == nullptr ? takes_no_value(*flag) : needs_value(*flag));
  }
}

void Arguments::parse_flags(const std::vector<std::string>& words) {
  refuse_empty_values(words);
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
    return note_fault(msg("cannot read the command line: {}", printable(error.what())));
  }
  operands_ = app.remaining();
  for (const std::string& word : operands_) {
    if (is_flag(word)) note_fault(unknown_flag(word, *command_));
  }
  for (const auto& [flag, option] : options) {
    for (const std::string& value : option->results()) {
      if (flag->value == nullptr && value != "true") note_fault(takes_no_value(*flag));
      if (value.empty() && (!flag->value_is_optional || is_given_empty(*flag, words)))
        note_fault(needs_value(*flag));
      std::vector<std::string>& values = flags_[flag].values;
      values.push_back(value);
      if (!flag->repeats && value != values[0]) {
        note_fault(msg("{} is given twice, with different values", flag->spelling()));
      }
    }
  }
}

void Arguments::note_fault(Message fault) {
  if (!fault_) fault_ = std::move(fault);
}

void Arguments::require_well_formed() const {
  if (fault_) throw bad_input(*fault_);
}

std::optional<std::string> Arguments::text(const Flag& flag) {
  const std::vector<std::string> values = texts(flag);
  return values.empty() ? std::nullopt : std::optional(values[0]);
}

std::vector<std::string> Arguments::texts(const Flag& flag) {
  const auto found = flags_.find(&flag);
  if (found == flags_.end()) return {};
  found->second.used = true;
  return found->second.values;
}

std::optional<std::size_t> Arguments::number(const Flag& flag, std::size_t least,
                                             std::size_t most) {
  return wide_number(flag, least, most);
}

std::optional<std::uint64_t> Arguments::wide_number(const Flag& flag, std::uint64_t least,
                                                    std::uint64_t most) {
  const std::optional<std::string> value = text(flag);
  if (!value) return std::nullopt;
  const auto number = parse_number<std::uint64_t>(*value);
  if (number && *number >= least && *number <= most) return number;
  throw bad_input(msg("{} needs a whole number from {} to {}, not {}", flag.spelling(), least, most,
                      quote(*value)));
}

std::optional<double> Arguments::seconds(const Flag& flag) {
  const std::optional<std::string> value = text(flag);
  if (!value) return std::nullopt;
  if (const std::optional<double> seconds = parse_decimal(*value); seconds && *seconds > 0)
    return seconds;
  throw bad_input(msg("{} needs a number of seconds above 0, such as 0.5, not {}", flag.spelling(),
                      quote(*value)));
}

std::optional<std::size_t> Arguments::place_of_choice(const Flag& flag) {
  const std::optional<std::string> given = text(flag);
  if (!given) return std::nullopt;
  const std::string& value = *given;
  const std::vector<std::string_view> choices = words(flag.choices);
  if (const auto place = from_name<std::size_t>(choices, value)) return place;
  const Message complaint =
      msg("{} must be one of {}, not {}", flag.spelling(), flag.choice_list(), quote(value));
  const auto close = nearest(value, choices);
  throw bad_input(close ? msg("{}; {}", complaint, advice(close, *command_)) : complaint);
}

std::vector<std::string> Arguments::operands(std::size_t least, std::size_t most) const {
  require_operands(least, most);
  return operands_;
}

void Arguments::require_operands(std::size_t least, std::size_t most) const {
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
    if (most == 1 && command_->path == "challenge new")
      throw bad_input(
          msg("unexpected argument {}; put a secret of several words in quotes", quote(extra)));
    throw bad_input(msg("unexpected argument {}; usage: {}", quote(extra),
                        with_placeholders(command_->synopsis())));
  }
}

void Arguments::require_compatible_flags() const {
  const auto is_given = [&](const Flag* flag) { return flags_.contains(flag); };
  for (const auto& [flag, others, exception] : command_->conflicts())
    for (const Flag* other : others)
      if (!is_given(exception)) forbid_with(*flag, *other);
  for (const auto& [dependents, needed] : command_->requirements()) {
    std::vector<Message> names;
    for (const Flag* flag : needed) names.emplace_back(flag->spelling());
    for (const Flag* flag : dependents)
      require_with(*flag, std::ranges::any_of(needed, is_given), joined(names, msg(" or ")));
  }
}

void Arguments::forbid_with(const Flag& flag, const Flag& other) const {
  if (flags_.contains(&flag) && flags_.contains(&other))
    throw bad_input(msg("{} and {} cannot be used together", flag.spelling(), other.spelling()));
}

void Arguments::require_with(const Flag& flag, bool satisfied, const Message& needed) const {
  if (flags_.contains(&flag) && !satisfied)
    throw bad_input(msg("{} needs {}", flag.spelling(), needed));
}

void Arguments::disregard(const Flag& flag, std::optional<Message> reason) {
  const auto found = flags_.find(&flag);
  if (found == flags_.end()) return;
  found->second.used = reason.has_value();
  if (reason) warn(msg("{} has no effect: {}", flag.spelling(), *reason));
}

std::vector<Message> Arguments::warnings() const {
  std::vector<Message> all = warnings_;
  // The flags of every command set how it runs, not what it does, so a script may always pass them.
  for (const Flag* flag : command_->flags) {
    const auto found = flags_.find(flag);
    if (found != flags_.end() && !found->second.used)
      all.push_back(msg("{} has no effect here", flag->spelling()));
  }
  return all;
}

}  // namespace bulls::cli
