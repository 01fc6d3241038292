// Finds the turns and games in JSON, and gives their fields to records.cpp.

#include "core/importer/readers.hpp"
#include "core/importer/records.hpp"
#include "core/support/json.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

struct Field {
  std::string name;
  Column column;
  std::vector<std::string> items;  // A value that is no array has one item.
};

struct PendingTurn {
  std::vector<Field> fields;
  std::size_t line;
};

// An object or an array that has been opened and not yet closed.
struct Frame {
  bool is_array;
  std::string name;  // The key whose value it is.
  bool is_skipped;
  std::vector<Field> fields = {};
  std::vector<std::string> items = {};
  // These turns wait for the fields of their game, which may come after them.
  std::vector<PendingTurn> turns = {};
};

bool has_column(const std::vector<Field>& fields, Column column) {
  return std::ranges::count(fields, column, &Field::column) > 0;
}

bool has_field(const std::vector<Field>& fields, std::string_view name) {
  return std::ranges::count(fields, name, &Field::name) > 0;
}

LineError invalid_json(const LineReader& lines) {
  return {lines.line_number(), msg("this is not valid JSON"), true};
}

class TurnCollector final : public JsonVisitor {
 public:
  TurnCollector(const LineReader& lines, GameQueue& games,
                const std::function<void(std::string_view)>& read_text)
      : lines_(lines), games_(games), records_(games), read_text_(read_text) {}

  void scalar(Scalar kind, std::string text) override {
    if (kind == Scalar::null ||
        (kind == Scalar::boolean && (!is_among(name_, "hard hardMode") || text != "true")))
      return;
    // A board that was saved has empty rows for the tries that were not used.
    if (text.empty() && !frames_.empty() && frames_.back().is_array) return;
    if (name_ == "text" && text.starts_with('#')) return read_text_(text);
    add(std::move(text));
  }
  void key(std::string name) override { name_ = std::move(name); }

  void open(Container kind) override {
    if (frames_.size() == deepest)
      throw LineError{lines_.line_number(),
                      msg("this JSON is nested deeper than {} levels", deepest), true};
    const bool is_member = is_in_object();
    const bool is_within_turn = is_member && has_column(frames_.back().fields, Column::guess);
    const bool is_skipped = (!frames_.empty() && frames_.back().is_skipped) ||
                            (is_within_turn && column_of(name_) == Column::other);
    frames_.push_back({kind == Container::array, is_member ? name_ : "", is_skipped});
  }

  void close() override {
    Frame frame = std::move(frames_.back());
    frames_.pop_back();
    if (frame.is_skipped) return;
    if (frame.is_array) {
      close_array(std::move(frame));
    } else {
      close_object(std::move(frame));
    }
  }

 private:
  static constexpr std::size_t deepest = 64;

  [[nodiscard]] bool is_in_object() const { return !frames_.empty() && !frames_.back().is_array; }

  Column column_of(const std::string& name) {
    if (columns_.size() > max_turns) columns_.clear();
    const auto [entry, is_new] = columns_.try_emplace(name);
    if (is_new) entry->second = column_named(name);
    return entry->second;
  }

  void add(std::string text) {
    if (frames_.empty()) throw invalid_json(lines_);
    Frame& frame = frames_.back();
    if (frame.is_skipped || frame.items.size() + frame.fields.size() > max_turns) return;
    if (frame.is_array)
      frame.items.push_back(std::move(text));
    else if (column_of(name_) != Column::other ||
             is_among(name_, "exact difficulty hard hardMode among before after eliminated"))
      frame.fields.push_back({name_, column_of(name_), {std::move(text)}});
  }

  void close_array(Frame array) {
    if (is_in_object()) {
      std::vector<PendingTurn>& turns = frames_.back().turns;
      if (!turns.empty() && !array.turns.empty())
        throw LineError{array.turns[0].line, msg("more than one player seems to be guessing")};
      if (!array.turns.empty()) turns = std::move(array.turns);
      if (!array.items.empty())
        frames_.back().fields.push_back(
            {array.name, column_of(array.name), std::move(array.items)});
    } else if (!array.turns.empty()) {
      add_game(array.turns, {});
    } else if (array.items.size() > 1 && starts_with_code(array.items)) {
      // A turn may be an array, such as ["1234", 1, 2].
      add_turn({{{"", Column::guess, {array.items[0]}},
                 {"", Column::answer, {array.items.begin() + 1, array.items.end()}}},
                lines_.line_number()});
    } else if (!frames_.empty()) {
      frames_.back().items.push_back(join(array.items, " "));
    }
  }

  [[nodiscard]] bool starts_with_code(const std::vector<std::string>& items) const {
    return items[0].size() >=
               std::max<std::size_t>(games_.options().notation().rules().length, 3) &&
           items.size() <= 3;
  }

  // Beside the guesses of a Wordle, its "answer" is the secret word.
  void name_the_secret(std::vector<Field>& fields) const {
    if (!has_field(fields, "guesses")) return;
    const Notation notation = games_.options().notation();
    if (!notation.rules().list_name()) return;
    for (Field& field : fields) {
      if (field.name != "answer") continue;
      const std::optional<Code> word = notation.parse_plain(notation.fold_line(field.items[0]));
      if (word && notation.rules().is_guess(*word)) field.column = Column::secret;
    }
  }

  void close_object(Frame object) {
    name_the_secret(object.fields);
    if (object.turns.empty()) object.turns = turns_in_parallel_arrays(object.fields);
    if (!object.turns.empty()) return add_game(object.turns, object.fields);
    const bool is_listed_answer = !frames_.empty() && frames_.back().is_array &&
                                  column_of(frames_.back().name) == Column::answer;
    const bool has_count =
        has_column(object.fields, Column::bulls) || has_column(object.fields, Column::cows);
    const bool is_member = is_in_object();
    const auto has_guess = [](const Field& field) {
      return field.column == Column::guess && field.items[0].size() + field.items.size() > 3;
    };
    // Under a name such as "attempt", a guess is known by the answer beside it.
    const bool is_own = has_column(object.fields, Column::terms);
    const bool has_unnamed_guess = is_own
                                       ? has_field(object.fields, "guess")
                                       : has_column(object.fields, Column::answer) &&
                                             (has_column(object.fields, Column::guess_or_number) ||
                                              has_column(object.fields, Column::guess));
    if (std::ranges::any_of(object.fields, has_guess) || has_unnamed_guess ||
        (has_count && !is_member && !is_listed_answer))
      return add_turn({std::move(object.fields), lines_.line_number()});
    if (is_listed_answer) {
      std::string& text = frames_.back().items.emplace_back();
      for (const Field& field : object.fields)
        text += heading_words(field.name) + ": " + join(field.items, " ") + ' ';
    }
    // The counts in "feedback": {"bulls": 1, "cows": 2} belong to the turn around them.
    if (is_member && (has_count || column_of(object.name) == Column::answer))
      std::ranges::move(object.fields, std::back_inserter(frames_.back().fields));
  }

  // Reads a game such as {"guesses": ["1234", "5678"], "feedback": [[1, 2], [0, 1]]}.
  [[nodiscard]] std::vector<PendingTurn> turns_in_parallel_arrays(
      const std::vector<Field>& fields) const {
    const auto guesses = std::ranges::find_if(fields, [](const Field& field) {
      return field.column == Column::guess &&
             (is_among(heading_words(field.name), "guesses propositions") ||
              heading_words(field.name) == "board state") &&
             field.items[0].size() > 2;
    });
    std::vector<PendingTurn> turns;
    for (std::size_t i = 0; guesses != fields.end() && i < guesses->items.size(); ++i) {
      PendingTurn& turn = turns.emplace_back(PendingTurn{{}, lines_.line_number()});
      for (const Field& field : fields)
        if (field.column <= Column::count && field.items.size() == guesses->items.size())
          turn.fields.push_back({field.name, field.column, {field.items[i]}});
    }
    return turns;
  }

  void add_turn(PendingTurn turn) {
    // A turn with no object around it has no fields of a game to wait for.
    if (frames_.empty() || (frames_.size() == 1 && frames_[0].is_array)) return read(turn, {}, "");
    frames_.back().turns.push_back(std::move(turn));
  }

  void add_game(const std::vector<PendingTurn>& turns, const std::vector<Field>& fields) {
    // `play --json` shows the board of a game whose turns it also writes one by one.
    const bool is_board = has_field(fields, "game") && has_field(fields, "difficulty");
    const std::string group = is_board ? "" : std::to_string(++groups_);
    for (const PendingTurn& turn : turns) read(turn, fields, group);
    if (!is_board) games_.end_all();
  }

  void read(const PendingTurn& turn, const std::vector<Field>& of_game, const std::string& group) {
    std::deque<std::string> texts;
    std::vector<NamedCell> cells;
    const auto add_cell = [&](const Field& field) {
      cells.push_back({field.name, field.column, texts.emplace_back(join(field.items, " "))});
    };
    const bool is_of_play =
        has_field(turn.fields, "game") && has_column(turn.fields, Column::rules);
    for (const Field& field : turn.fields)
      // `play --json` gives the secret and a result code with the last turn only.
      if (!is_of_play || (field.column != Column::secret && field.name != "result"))
        add_cell(field);
    for (const Field& field : of_game) {
      const bool is_of_game =
          field.column == Column::secret || field.column == Column::rules ||
          field.column == Column::terms || field.column == Column::date ||
          field.name == "hardMode" || (field.column == Column::player && !group.empty()) ||
          (has_column(of_game, Column::rules) && is_among(field.name, "answers words")) ||
          (group.empty() && field.name == "game");
      if (is_of_game && !(group.empty() && field.column == Column::secret)) add_cell(field);
    }
    records_.read(cells, turn.line, group);
  }

  const LineReader& lines_;
  GameQueue& games_;
  RecordReader records_;
  const std::function<void(std::string_view)>& read_text_;
  std::vector<Frame> frames_;
  std::string name_;  // The last key.
  std::map<std::string, Column> columns_;
  std::size_t groups_ = 0;
};

}  // namespace

bool opens_json(std::string_view line) {
  line = trim(line);
  const std::string_view next =
      trim(line.substr(std::min<std::size_t>(1, line.size()))).substr(0, 1);
  return (line.starts_with('{') && (next.empty() || next == "\"")) ||
         (line.starts_with('[') && (next.empty() || next == "{" || next == "["));
}

void read_json(LineReader& lines, std::string first_piece, GameQueue& games,
               const std::function<void(std::string_view)>& read_text) {
  TurnCollector collector(lines, games, read_text);
  if (!visit_json(std::move(first_piece), lines, JsonValues::any_number, collector))
    throw invalid_json(lines);
}

}  // namespace bulls
