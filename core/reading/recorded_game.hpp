#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/reading/written_answer.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/position.hpp"
#include "core/rules/variant.hpp"
#include "core/support/line_reader.hpp"

namespace bulls {

inline constexpr int game_file_version = 1;

// The `key: value` lines. Ids that an import derives depend on this order, which is alphabetical.
enum class Key : std::uint8_t {
  challenge,
  date,
  difficulty,
  exercise,
  finished,
  free_guesses,
  given_turns,
  hard,
  helped,
  hints,
  id,
  mode,
  rules,
  secret,
  started,
  state,
  tries
};
inline constexpr std::array<std::string_view, 17> key_names{
    "challenge",   "date",   "difficulty", "exercise", "finished", "free-guesses",
    "given-turns", "hard",   "helped",     "hints",    "id",       "mode",
    "rules",       "secret", "started",    "state",    "tries"};

// The values share one string, since a game is moved about and an export has millions.
class Properties {
 public:
  struct Property {
    std::string_view value;
    std::size_t line;  // 0 if the key is not there.
  };

  [[nodiscard]] bool has(Key key) const { return (*this)[key].line != 0; }
  Property operator[](Key key) const {
    const Entry& entry = entries_[static_cast<std::size_t>(key)];
    return {{values_.data() + entry.start, entry.size}, entry.line};
  }
  void add(Key key, std::string_view value, std::size_t line);

 private:
  struct Entry {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
    std::uint32_t line = 0;
  };

  std::string values_;
  std::array<Entry, key_names.size()> entries_;
};

// A game as a file tells it. Each answer can occur and agrees with the secret, if there is one;
// the answers may still contradict each other.
struct RecordedGame {
  NamedRules rules;
  std::optional<Code> secret;
  bool hard = false;
  Level level = Level::normal;  // Easy if any answer has colours.
  std::vector<Turn> turns;
  std::vector<std::size_t> turn_lines;
  Properties properties;
  std::size_t first_line = 0;
  std::optional<CountOrder> assumed_order;  // If some counts had no names.

  [[nodiscard]] Variant variant() const {
    return {rules, hard ? Among::candidates : Among::secrets, level};
  }
  // For a fault that lies in no one line.
  [[nodiscard]] Message place(const LineReader& lines) const;
  // Throws if the answers contradict each other, and says what would mend that. Without a
  // deadline, its secrets are listed.
  [[nodiscard]] Position position(const LineReader& lines, std::optional<Deadline> deadline) const;
  // As a plain game file, in the usual symbols.
  [[nodiscard]] std::string to_text() const;
};

// The first lines of a game file.
std::string game_heading(const NamedRules& rules);

}  // namespace bulls
