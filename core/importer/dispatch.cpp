// Tells the layout of a file from its lines, and gives each line to the reader of that layout.

#include "core/game_file/game_file.hpp"
#include "core/importer/codes.hpp"
#include "core/importer/log_reader.hpp"
#include "core/importer/pattern.hpp"
#include "core/importer/readers.hpp"
#include "core/support/csv.hpp"

namespace bulls {
namespace {

// Removes what a spreadsheet or an editor adds to a line: odd blanks, quotation marks
// around its cells, and empty cells at its end.
std::string without_formatting(std::string_view line) {
  std::string text(trim(line, " \t,;"));
  if (is_printable_ascii(text) && text.find('"') == std::string::npos) return text;
  text = with_plain_blanks(text);
  if (text.find('"') == std::string::npos) return std::string(trim(text, " \t,;"));
  const char separator =
      text.find("\";") != std::string::npos || text.find(";\"") != std::string::npos ? ';'
      : text.find('\t') != std::string::npos                                         ? '\t'
                                                                                     : ',';
  std::string bare;
  for (const std::string& cell : split_cells(text, separator).value_or(std::vector{text}))
    (bare += cell) += separator;
  return std::string(trim(bare, " \t,;"));
}

class Dispatcher {
 public:
  explicit Dispatcher(GameQueue& games) : games_(games), log_(games) {}

  void read(std::string_view line, std::size_t number) {
    const std::string bare = without_formatting(line);
    if (const std::optional<int> version = version_in_heading(bare, number)) {
      version_ = version;
      end_layout();
      games_.game().mark_as_own(number);
      is_game_file_ = true;
      last_winner_.reset();
    } else if (is_game_file_) {
      read_game_file(bare, number);
    } else if (screen_ || ScreenReader::opens_screen(bare)) {
      if (!screen_) {
        end_layout();
        screen_.emplace(games_);
      }
      screen_->read(bare, number);
    } else if (!read_table_line(line, number)) {
      // The heading of a post may be a hashtag.
      const std::string_view text =
          wordle_heading_in(bare) && !bare.starts_with("# ") ? bare : without_comment(bare);
      if (!log_ || text.empty() || text.starts_with("sep=")) return;
      if (!wants_plain_rows(text)) return log_->read(text, number);
      log_.reset();
      is_game_file_ = true;
      read_game_file(bare, number);
    }
  }

  // Some text that is no turn may come before the layout is known, and is dropped then.
  void end_layout(bool is_last = false) {
    if (has_no_turn() && !is_last) games_.drop_all();
    if (log_ && (is_last || !has_no_turn())) log_->finish();
    if (table_) table_->finish();
    games_.end_all();
    log_.reset();
    table_.reset();
    screen_.reset();
  }

  [[nodiscard]] bool has_no_turn() const { return log_ && log_->has_no_turn(); }

 private:
  // The wordings of logs are all for two counts, so only plain rows can be read with one.
  bool wants_plain_rows(std::string_view line) {
    // A key may yet name the word list, so the game's rules are not asked for until a row comes.
    const bool may_have_keys =
        has_no_turn() && games_.has_game("") && line.find(':') == std::string_view::npos;
    return type_of(may_have_keys ? games_.game().style().kind
                                 : games_.options().terms().answer_kind())
        .has_one_count();
  }

  // A game's keys may stand above its table.
  void start_table(TableReader table) {
    const std::optional<GameBuilder> keys =
        has_no_turn() && games_.game().rows().empty() ? std::optional(games_.game()) : std::nullopt;
    end_layout();
    table_.emplace(std::move(table));
    if (keys && (keys->secret() || keys->has(FileKey::rules))) games_.game() = *keys;
  }

  void read_game_file(std::string_view bare, std::size_t number) {
    constexpr std::string_view secret_key = "secret:";
    const std::string_view text = without_comment(bare);
    if (text.empty()) return;
    // A game's last keys may follow its win, but the next row starts another game.
    if (last_winner_ && fold(text).starts_with(secret_key) &&
        whole_code(text.substr(text.find(':') + 1), games_.game().notation()) == last_winner_) {
      return games_.repeat_secret(*last_winner_, secret_key, number);
    }
    GameBuilder& game = games_.game();
    if (version_) game.note_version(*version_);
    read_game_file_line(text, number, game);
    last_winner_ = game.is_won() ? std::optional(game.rows().back().turn.guess) : std::nullopt;
    if (!last_winner_) return;
    games_.note_opening(game.secret() ? secret_key : "");
    games_.end();
  }

  [[nodiscard]] bool has_code(std::string_view line) const {
    const Notation notation = games_.options().notation();
    const std::string folded = notation.fold_line(line);
    const std::vector<Token> tokens = tokenize(folded);
    for (std::size_t i = 0; i < tokens.size() && notation.rules().length > 2; ++i)
      // Where letters are symbols, a heading may spell a code.
      if (const auto code = code_at(tokens, i, notation); code && !code->is_one_word) return true;
    return false;
  }

  bool read_table_line(std::string_view line, std::size_t number) {
    // A header has more letters than digits, which quickly rules out most rows and turns.
    const bool may_be_header =
        std::ranges::count_if(line, is_digit) < std::ranges::count_if(line, is_letter) ||
        !is_ascii(line);
    std::optional<TableReader> table = may_be_header && !(table_ && table_->is_within_cell())
                                           ? TableReader::with_header(line, games_)
                                           : std::nullopt;
    if (table && !has_code(line)) {
      start_table(std::move(*table));
      return true;
    }
    if (auto analysis = has_no_turn() ? TableReader::for_analysis(line, games_) : std::nullopt)
      start_table(std::move(*analysis));
    if (table_) table_->read(line, number);
    return table_.has_value();
  }

  GameQueue& games_;
  std::optional<LogReader> log_;
  std::optional<TableReader> table_;
  std::optional<ScreenReader> screen_;
  bool is_game_file_ = false;
  std::optional<int> version_;       // That of the last heading, which the games after it share.
  std::optional<Code> last_winner_;  // The guess of the last line, if it won a game of a game file.
};

void read_lines(LineReader& lines, GameQueue& games) {
  Dispatcher dispatcher(games);
  while (const std::optional<std::string_view> piece = lines.next_piece(max_line_bytes + 1)) {
    if (piece->starts_with(full_export_opening))
      throw LineError{0,
                      msg("this is the export of a whole store; give it to 'bulls archive "
                          "import' as a file of its own"),
                      true};
    // JSON need not have lines at all.
    if (dispatcher.has_no_turn() && opens_json(*piece)) {
      dispatcher.end_layout();
      return read_json(lines, std::string(*piece), games, [&](std::string_view text) {
        LineReader inner(bytes_of(text), lines.name());
        read_lines(inner, games);
      });
    }
    dispatcher.read(without_color_sequences(std::string(lines.whole_line(*piece))),
                    lines.line_number());
  }
  dispatcher.end_layout(true);
}

}  // namespace

void read_any_layout(LineReader& lines, const ReadOptions& options, const GameVisitor& visit) {
  GameQueue games(options, visit);
  if (options.patterns.empty()) {
    read_lines(lines, games);
  } else {
    read_with_patterns(lines, games);
  }
  games.end_all();
  if (games.games_ended() == 0)
    throw LineError{0, msg("no turns found; write one as {}", options.notation().example_turn())};
}

}  // namespace bulls
