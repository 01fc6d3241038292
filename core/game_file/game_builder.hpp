#pragma once

#include "core/game_file/recorded_game.hpp"
#include "core/notation/turns.hpp"

namespace bulls {

// What the user has said about the games in a file.
struct ReadOptions {
  // These apply to a game that does not name its own. A hard guess policy applies to every game.
  StatedTerms assumed = {};
  Spelling spelling = {};
  std::optional<CountOrder> counts = std::nullopt;
  std::vector<std::string> patterns = {};
  ListResolver resolver = nullptr;
  std::optional<std::string> secret = std::nullopt;  // For a game that names none.

  // The terms of a game that names none.
  [[nodiscard]] GameTerms terms() const { return GameTerms{}.with(assumed); }
  [[nodiscard]] GameTerms terms_after(std::span<const Turn> turns) const {
    return GameTerms{}.with(assumed, turns).after(turns);
  }
  [[nodiscard]] Notation notation() const { return Notation(terms().rules_as_played(), spelling); }
  // With free guesses, a guess need not be a legal secret.
  [[nodiscard]] bool has_free_guesses() const { return assumed.guess_policy == GuessPolicy::any; }
};

// Why a file cannot be read, and where. Whoever knows the file's name and text adds those.
struct LineError {
  std::size_t line;
  Message cause;
  bool names_remedy = false;  // The cause says what to do, so no options are suggested.
};

struct WrittenRow {
  WrittenTurn turn;
  std::size_t line;
  std::optional<std::size_t> number = std::nullopt;  // The turn's number, if the file gives it.
  // The counts of possible secrets that this program wrote beside the turn. Where it did not write
  // the terms too, these show whether the assumed ones are right.
  std::optional<std::uint64_t> before = std::nullopt;
  std::optional<std::uint64_t> after = std::nullopt;
};

// Collects the keys and the rows of one game. Every fault is thrown as a `LineError`.
class GameBuilder {
 public:
  explicit GameBuilder(const ReadOptions& options) : options_(&options) {}

  [[nodiscard]] const Notation& notation() const { return notation_for_secret({}); }
  [[nodiscard]] AnswerStyle style() const { return style_of(notation(), options_->counts); }
  [[nodiscard]] const std::vector<WrittenRow>& rows() const { return rows_; }
  [[nodiscard]] const std::optional<Code>& secret() const { return game_.secret; }
  [[nodiscard]] bool has(FileKey key) const { return game_.properties.has(key); }
  // Only a game file can tell of a game that was given up before its first guess.
  [[nodiscard]] bool is_empty() const { return rows_.empty() && !is_own_ && !has(FileKey::state); }

  // Notes that this program wrote the game, which then names its own rules and may have had free
  // guesses.
  void mark_as_own(std::size_t line);
  // Notes the version of the game file that the game is in.
  void note_version(int version) { version_ = version; }
  void set(FileKey key, std::string_view value, std::size_t line);
  // Takes the secret only if a row follows before any other secret or rules, since the line may be
  // no more than the end of the last game.
  void offer_secret(Code secret, std::size_t line) { offered_secret_ = {secret, line}; }
  // A row that repeats an earlier one with its number is the board being drawn again, and is
  // dropped.
  void add(WrittenRow row);
  // Notes something that was not understood. The game is then accepted only if its secret or its
  // win confirms every answer.
  void doubt(std::size_t line, const Message& cause);

  // Notes that a guess was given back a leading zero that a spreadsheet had dropped.
  void note_restored_zero() { ++restored_zeros_; }

  // Whether the last row wins, in the only way that the rows can be read.
  [[nodiscard]] bool is_won() const;
  [[nodiscard]] RecordedGame finish() const;

 private:
  [[nodiscard]] NamedRules named_rules(std::string_view secret) const;
  [[nodiscard]] GameTerms stated_terms() const;
  [[nodiscard]] const Notation& notation_for_secret(std::string_view secret) const;
  void take_term(FileKey key, std::string_view value);
  void check_counts(const RecordedGame& game) const;
  void check_number(const WrittenRow& row);
  [[nodiscard]] StatedPolicy policy_for(std::span<const Turn> turns) const;
  [[nodiscard]] GameTerms terms_for(std::span<const Turn> turns) const;
  [[nodiscard]] std::vector<Turn> settled_turns() const;

  const ReadOptions* options_;
  StatedTerms stated_;  // It leaves out the rules, which the next two members name.
  std::optional<RulesName> rules_name_;
  std::optional<std::uint32_t> fingerprint_;
  std::optional<StatedPolicy> guess_policy_;  // It is applied last, as it may depend on the turns.
  std::optional<int> version_;
  // These two are made when the first code comes, since any key before that may name the word list.
  mutable std::optional<NamedRules> rules_;
  mutable std::optional<Notation> notation_;
  RecordedGame game_;
  std::vector<WrittenRow> rows_;
  std::optional<std::size_t> first_number_;
  std::optional<std::pair<Code, std::size_t>> offered_secret_;  // The number is its line.
  std::optional<LineError> doubt_;
  std::size_t restored_zeros_ = 0;
  bool is_own_ = false;
};

// Runs `work`, and turns its bad input into a `LineError`.
template <typename Work>
auto on_line(std::size_t line, const Work& work) try {
  return work();
} catch (const Error& error) {
  if (error.failure() != Failure::bad_input) throw;
  throw LineError{line, error.message()};
}

}  // namespace bulls
