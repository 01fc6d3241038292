#pragma once

// The program's side of a game whose secret a person holds. It does no I/O.

#include <optional>
#include <vector>

#include "core/game/game.hpp"
#include "core/notation/turns.hpp"
#include "core/rules/position.hpp"

namespace bulls {

// Whatever throws here has changed no turn.
class Guesser {
 public:
  // `seconds` is the time for a reply, some of which goes into finding the possible secrets.
  explicit Guesser(const GameTerms& terms, const Spelling& spelling = {}, double seconds = 2);

  [[nodiscard]] const Notation& notation() const { return notation_; }
  // With colours to come, once an answer has had them, and with every word as a possible secret,
  // once no common one fits.
  [[nodiscard]] GameTerms terms() const {
    return terms_.with({sheet_.rules()}).after(sheet_.turns);
  }
  // The turns and the notebook. Its secret means nothing.
  [[nodiscard]] const Game& sheet() const { return sheet_; }
  // The possible secrets at the start and after each turn.
  [[nodiscard]] std::span<const SecretCount> counts() const { return counts_; }
  // Mending two wrong answers takes two edits, and between them no secret may fit.
  [[nodiscard]] const std::optional<Message>& conflict() const { return conflict_; }
  // After as many turns as some secret fits.
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] bool is_won() const { return !conflict_ && position_.is_won(); }

  // `text` is an answer to `guess`, or `GUESS=ANSWER`. One that no secret fits is refused, but
  // remembered, since the fault may be in an earlier turn.
  void answer(Code guess, std::string_view text);
  // For turns that were played before. Throws if no secret fits them.
  void start_from(std::span<const Turn> turns);
  // The other game has refused this guess, so it is not to be advised again. Throws if it is the
  // last possible secret.
  void skip(Code guess);
  [[nodiscard]] std::span<const Code> skipped() const { return skipped_; }
  // What the last answer showed of the word list.
  [[nodiscard]] std::vector<Message> remarks() const;
  // `text` is `TURN ANSWER`.
  void edit(std::string_view text);
  void undo();
  void cycle(NotebookPlace place) { sheet_.notebook.cycle(place); }

  struct WrongAnswer {
    std::size_t number;  // Of the turn, from 1.
    Turn given;
    Answer right;
  };
  [[nodiscard]] std::vector<WrongAnswer> wrong_answers(Code secret) const;

 private:
  struct Reply {
    Turn turn;
    WrittenAnswer written;
  };

  [[nodiscard]] Reply read_reply(Code guess, std::string_view text) const;
  // Throws if no secret fits it.
  void add(const Reply& reply);
  void note(const Turn& turn);
  void replay();

  GameTerms terms_;
  Notation notation_;
  double seconds_;
  std::vector<Reply> replies_;
  std::optional<Reply> refused_;
  std::vector<Code> skipped_;
  Game sheet_;
  Position position_;
  std::vector<SecretCount> counts_;
  std::optional<Message> conflict_;
};

}  // namespace bulls
