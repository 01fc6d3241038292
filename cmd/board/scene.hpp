#pragma once

// What a board shows, whether it is live or plain. It knows nothing of whose game it is.

#include "cmd/ui/canvas.hpp"
#include "cmd/ui/line_editor.hpp"
#include "core/analysis/analysis.hpp"
#include "core/game/notebook.hpp"
#include "core/rules/notation.hpp"

namespace bulls::live {

// One guesser's turns.
struct SideScene {
  std::string title;
  std::vector<Turn> turns = {};
  std::vector<SecretCount> counts = {};             // At the start and after each turn; or empty.
  std::optional<Code> secret = std::nullopt;        // Nothing while it is covered.
  std::optional<std::size_t> tries = std::nullopt;  // Nothing if they are unlimited.
  std::string corner = {};  // The label at the top right, such as the level.
  bool is_corner_a_switch = false;
  // For an ending.
  std::string headline = {};
  std::optional<Analysis> analysis = std::nullopt;
};

struct Note {
  std::string title = {};
  ui::Text text = {};
  Role role = Role::text;
  Role frame = Role::frame;
};

// What the player fills the next row with.
enum class RowInput {
  guess,
  secret,  // It is never shown.
  answer,  // Key pegs, for `guess_to_answer`.
  nothing,
};

struct BoardScene {
  [[nodiscard]] bool has_words_in_colours() const {
    return are_words_in_colours(notation.rules(), answer_kind);
  }

  Notation notation;
  std::vector<SideScene> sides;
  AnswerKind answer_kind = notation.rules().answer_kind;  // The level may give another.
  std::size_t active_side = 0;
  std::optional<Notebook> notebook = std::nullopt;  // Of the active side.
  Note note = {};
  RowInput input = RowInput::guess;
  std::optional<Code> guess_to_answer = std::nullopt;
  std::optional<Code> hint = std::nullopt;     // Shown faintly in the empty holes.
  std::optional<Code> opening = std::nullopt;  // What an empty board offers to copy.
  std::vector<Code> secrets_left = {};  // To list where they fit. A player would not want them.
  // What a nudge speaks of. Turns count from 1.
  std::vector<std::size_t> lit_turns = {};
  std::vector<Symbol> lit_symbols = {};
  std::string way_out = {};  // Where Esc leads. Empty while no key does anything.
};

enum class KeyPeg { none, cow, bull };

// What the player has done to a board without playing: the row being filled, the cursor, and so on.
struct Handling {
  std::vector<std::optional<Symbol>> row;  // `hole` is a place left empty on purpose.
  std::vector<KeyPeg> key_pegs;
  int cursor = 0;        // A hole of the row, or one past the last.
  LineEditor line = {};  // For a command, or an answer.
  bool is_line_open = false;
  bool is_note_cut = false;  // As it was last drawn.
  std::optional<NotebookPlace> selected_note = std::nullopt;
  std::optional<int> selected_turn = std::nullopt;  // In an ending, from 0.
  int turns_below = 0;                              // Scrolled out of sight.
  int pegs_revealed = max_length;                   // Of the last answer.
};

}  // namespace bulls::live
