#pragma once

// Every command and flag, described once. Parsing, help, manual pages and completions all come
// from here.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cmd/spec/records.hpp"
#include "core/support/message.hpp"

namespace bulls::cli {

struct Flag {
  std::string_view name;
  const char* value;  // What to call its value, or null if it takes none.
  const char* help;
  std::string_view choices = {};  // Separated by blanks. For RULES they are only suggestions.
  bool value_is_optional = false;
  char letter = 0;
  bool repeats = false;

  [[nodiscard]] std::string spelling() const { return std::string("--").append(name); }
  // "-v, --verbose" or "--resume [ID]".
  [[nodiscard]] std::string synopsis() const;
  // "auto, always, never"
  [[nodiscard]] std::string choice_list() const;
  [[nodiscard]] bool needs_value() const { return value != nullptr && !value_is_optional; }
  [[nodiscard]] bool takes_file() const {
    return value != nullptr &&
           (std::string_view(value) == "FILE" || std::string_view(value) == "FOLDER");
  }
};

using Flags = std::vector<const Flag*>;
Flags operator+(Flags some, const Flags& more);
// Those that choose a word list, and always come together.
Flags word_list_flags();
// The same, after those that name the rules and the kind of answer.
Flags rules_flags();

// `flag` cannot be given with any of the `others`, unless the `exception` is given too.
struct Conflict {
  const Flag* flag;
  Flags others;
  const Flag* exception = nullptr;
};

// None of `flags` can be given without one of the `needed`.
struct Requirement {
  Flags flags;
  Flags needed;
};

struct Example {
  std::string_view line;
  const char* purpose;
};

struct FlagGroup {
  const char* title;
  Flags flags;
};

struct Command {
  std::string_view path;  // "solve tree"; empty for the program itself.
  std::string_view operands;
  const char* summary;
  const char* details;
  Flags flags;
  std::vector<Example> examples;
  const records::RecordKind* record = nullptr;  // What it prints, if that is records.

  [[nodiscard]] std::string_view name() const { return path.substr(path.rfind(' ') + 1); }
  [[nodiscard]] std::string full_name() const;
  [[nodiscard]] std::string synopsis() const;
  [[nodiscard]] std::vector<const Command*> verbs() const;
  // Its own: under one title if they are few, and otherwise by topic.
  [[nodiscard]] std::vector<FlagGroup> flag_groups() const;
  // What holds whatever the values of the flags are. The command itself checks the rest.
  [[nodiscard]] std::vector<Conflict> conflicts() const;
  [[nodiscard]] std::vector<Requirement> requirements() const;
  // Its own, then the global ones.
  [[nodiscard]] Flags all_flags() const;
  [[nodiscard]] bool takes_files() const { return operands.find("FILE") != std::string_view::npos; }
};

// The first is the program itself.
std::span<const Command> commands();
std::span<const Flag* const> global_flags();

// "--json, --color"
std::string spellings_of(std::span<const Flag* const> flags);

// Marks words such as FILE for translation.
Message with_placeholders(std::string_view synopsis);

}  // namespace bulls::cli
