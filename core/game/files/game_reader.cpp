#include "core/game/files/game_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/game/files/json_row.hpp"
#include "core/game/files/likeness.hpp"
#include "core/game/files/plain_row.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::string_view known_keys =
    "id mode rules tries difficulty secret date started finished state hints free-guesses "
    "challenge";

std::string standard_key(std::string_view key) {
  if (key == "regles") return "rules";
  if (key == "difficulte") return "difficulty";
  for (const char* name :
       {"solution", "secret code", "secret number", "code secret", "nombre secret"}) {
    if (key == name) return "secret";
  }
  return std::string(key);
}

bool is_game_title(std::string_view text) {
  const std::vector<std::string_view> parts = words(text, " \t#:=-");
  return parts.size() == 2 && is_among(parts[0], "game partie") && parts[1].size() <= 2 &&
         is_digit(parts[1][0]);
}

// What a spreadsheet leaves in a cell that it cannot work out or fit, such as `#N/A` or `####`.
bool starts_with_failed_cell(std::string_view text) {
  const std::size_t end = text.find_first_of(" ,;|\t");
  if (end == std::string_view::npos) return false;
  const std::string_view cell = text.substr(0, end);
  if (cell.find_first_not_of('#') == std::string_view::npos)
    return cell.size() > 2 && text[end] != ' ';
  return cell == "#n/a" || cell.ends_with('!') || cell.ends_with('?');
}

// `#3 1234 1 2` is a numbered row.
bool is_comment(std::string_view text) {
  if (!text.starts_with('#')) return text.starts_with("//");
  const std::size_t end = text.find_first_not_of("0123456789", 1);
  return end == 1 || end > 3;
}

}  // namespace

GameReader::GameReader(LineReader& lines, ReadOptions options, Warn warn)
    : lines_(lines), options_(std::move(options)), warn_(std::move(warn)) {}

std::optional<RecordedGame> GameReader::next() {
  while (ready_.empty()) {
    const std::optional<std::string_view> line = lines_.next();
    if (!line) {
      end_game();
      break;
    }
    read_line(*line);
  }
  if (!found_game_) throw bad_input(msg("no turns found")).at(lines_.name());
  if (ready_.empty()) return std::nullopt;
  RecordedGame game = std::move(ready_.front());
  ready_.pop_front();
  return game;
}

Notation GameReader::notation() const {
  return Notation(stated_rules_.value_or(options_.rules.value_or(NamedRules{})), options_.spelling);
}

std::size_t GameReader::expected_number() const {
  return draft_.rows.empty() ? 1 : last_number_.value_or(draft_.rows.size()) + 1;
}

void GameReader::warn(const Message& message) const {
  warn_(msg("{}: {}", lines_.place(), message));
}

void GameReader::read_line(std::string_view line) {
  if (line.find('\0') != std::string_view::npos) {
    throw bad_input(msg("this is not a text file; save a spreadsheet as CSV first"))
        .at(lines_.place());
  }
  if (trim(line).starts_with('{')) return add_cells(here([&] { return read_json_row(line); }));
  const std::string text = undecorated(line);
  if (text.empty() || read_marker(text)) return;
  if (!draft_.rows.empty() && is_game_title(text)) {
    return warn(msg("{} does not start a game; only a win or '# bulls game 1' does", quote(text)));
  }
  if (read_header(line, text)) return;
  if (is_comment(text) &&
      !(table_ && starts_with_failed_cell(text) && table_->holds_turn(line, notation())))
    return;
  if (!read_known_property(line, text) && !read_table_row(line)) read_unexplained(text);
}

bool GameReader::read_header(std::string_view line, std::string_view text) {
  if (text.starts_with("##")) return false;
  // "guess abcd B W" and "white,red,blue,green" may be turns.
  const auto is_turn = [&] {
    return read_plain_row(text, notation(), expected_number()).has_value();
  };
  if (is_letter(text[0]) && here(is_turn)) return false;
  std::optional<TableLayout> table = here([&] { return TableLayout::from_header(line); });
  if (!table) return false;
  table_ = std::move(table);
  return true;
}

bool GameReader::read_marker(std::string_view text) {
  if (!text.starts_with('#')) return false;
  const std::vector<std::string_view> parts = words(text.substr(1), " \t,;");
  if (parts.size() < 2 || parts.size() > 3 || parts[0] != "bulls") return false;
  if (parts[1] == "strategy")
    throw bad_input(msg("this is a strategy, not a game; try 'bulls solve verify'"))
        .at(lines_.place());
  if (parts[1] != "game" || (parts.size() == 3 && !is_digit(parts[2][0]))) return false;
  if (parts.size() == 3 && parse_number<int>(parts[2]) != game_file_version) {
    throw bad_input(msg("game format {} was written by a newer version of bulls", quote(parts[2])))
        .at(lines_.place());
  }
  // Properties and a header may stand above the marker of their game.
  if (!draft_.rows.empty() || draft_.properties.contains("state") || draft_.first_line != 0)
    end_game();
  draft_.first_line = lines_.line_number();
  last_winner_.reset();
  return true;
}

bool GameReader::read_known_property(std::string_view line, std::string_view text) {
  const std::size_t end = text.find_first_of(":=,;|\t");
  std::string key = standard_key(trim(text.substr(0, end)));
  std::string_view value =
      end == std::string_view::npos ? "" : trim(text.substr(end + 1), " \t,;|");
  if (end == std::string_view::npos) {
    if (!text.starts_with("secret ") || !read_plain_row(text.substr(7), notation(), 0))
      return false;
    key = "secret";
    value = text.substr(7);
  }
  if (!is_among(key, known_keys)) return false;
  if (end != std::string_view::npos && text[end] != ':' && key != "secret" && key != "rules")
    return false;
  // An id names the game in the output, so it keeps its spelling.
  if (key == "id") value = trim(line.substr(line.find(':') + 1), " \t,;|\"");
  if (!value.empty()) set_property(key, value);
  return true;
}

void GameReader::set_property(const std::string& key, std::string_view value) {
  here([&] {
    const auto [entry, added] =
        draft_.properties.try_emplace(key, Property{std::string(value), lines_.line_number()});
    if (!added && entry->second.value != value) {
      throw bad_input(
          msg("this game already has another {}, on line {}; start each game with '# bulls game 1'",
              quote(key), entry->second.line));
    }
    if (key != "rules" || !added) return;
    const NamedRules rules = parse_rules(value);
    if (!draft_.rows.empty() && rules.shape() != notation().rules().shape()) {
      throw bad_input(msg("the rules must come before the first turn of their game"));
    }
    if (options_.rules && options_.rules->shape() != rules.shape()) {
      warn(msg("this game's own rules, {}, are used instead of --rules", rules.name()));
    }
    stated_rules_ = rules;
    static_cast<void>(notation());  // The alphabet has to suit them.
  });
}

bool GameReader::read_table_row(std::string_view line) {
  if (!table_) return false;
  const Notation symbols = notation();
  if (!table_->holds_turn(line, symbols)) return table_->is_filler(line);
  add_cells(here([&] { return table_->read(line, symbols.rules().length); }));
  return true;
}

void GameReader::read_unexplained(std::string_view text) {
  const Notation symbols = notation();
  const std::size_t expected = expected_number();
  if (const auto row = here([&] { return read_plain_row(text, symbols, expected); })) {
    if (table_ && !table_->has_usual_order()) {
      throw bad_input(
          msg("this row is not laid out like its header, so the order of its counts is in doubt"))
          .at(lines_.place());
    }
    return add_row(*row);
  }
  const std::size_t colon = text.find(':');
  const std::string_view key = trim(text.substr(0, colon));
  const bool is_property =
      colon != std::string_view::npos && !key.empty() && is_letter(key[0]) &&
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos &&
      !introduces_turn(key) && !resembles_code(key, symbols);
  if (is_property) {
    const auto row =
        here([&] { return read_plain_row(trim(text.substr(colon + 1)), symbols, expected); });
    if (!row || !row->answer) return warn(msg("the unknown key {} is ignored", quote(key)));
  }
  const Likeness likeness = likeness_of(text, symbols);
  // In mid-game a code may well have been played. Where the secret is known, it needs no answer.
  const bool under_way = !draft_.rows.empty();
  const bool has_secret = draft_.properties.contains("secret");
  const bool may_be_turn = likeness == Likeness::broken_turn ||
                           (likeness == Likeness::mentions_code && (under_way || has_secret)) ||
                           (likeness == Likeness::mentions_year && under_way && has_secret) ||
                           (likeness == Likeness::near_code && has_secret);
  if (may_be_turn) throw fault_in(text, symbols).at(lines_.place());
  if (likeness == Likeness::mentions_code)
    warn(msg("{} is taken for a remark, not a turn", quote(text)));
}

std::string GameReader::with_zeros_restored(std::string_view code) const {
  const Notation symbols = notation();
  const Rules& rules = symbols.rules();
  const std::size_t missing = rules.length - std::min(rules.length, code.size());
  if (missing == 0 || !parse_number<std::uint64_t>(code) || code.starts_with('0') ||
      rules.no_zero || !symbols.find_symbol("0") || (rules.distinct && missing > 1)) {
    return std::string(code);
  }
  std::string restored = std::string(missing, '0').append(code);
  warn(msg("{} is read as {}: spreadsheets drop leading zeros", quote(code), restored));
  return restored;
}

void GameReader::add_cells(const Cells& cells) {
  if (!cells.game.empty()) {
    if (!draft_.label.empty() && cells.game != draft_.label) end_game();
    draft_.label = cells.game;
  }
  const auto restored = [&](const std::string& code) {
    return cells.from_spreadsheet ? with_zeros_restored(code) : code;
  };
  for (const auto& [key, value] : cells.keys)
    set_property(key, key == "secret" ? restored(value) : value);
  if (!cells.guess) return;
  add_row(here([&] {
    const Notation symbols = notation();
    WrittenRow row{parse_number<std::size_t>(trim(cells.number, "#.) ")),
                   symbols.parse_guess(restored(*cells.guess)), std::nullopt};
    if (!trim(cells.answer).empty()) row.answer = read_answer(cells.answer, symbols.rules().length);
    return row;
  }));
}

// Numbers may start at 0 or 1, or run on from the game before.
void GameReader::check_number(std::size_t number) {
  const std::size_t expected = last_number_.value_or(draft_.rows.size()) + 1;
  if (draft_.rows.empty()) {
    if (number > 1 && number != expected) {
      throw bad_input(msg(
          "this game starts at turn {}; its earlier turns are missing or out of order", number));
    }
  } else if (number < expected) {
    throw bad_input(
        msg("turn {} comes after turn {}; put the turns in order, or start a new game with '# "
            "bulls game 1'",
            number, expected - 1));
  } else if (number > expected) {
    warn(msg("turn {} comes after turn {}; a turn may be missing", number, expected - 1));
  }
}

void GameReader::add_row(const WrittenRow& row) {
  const Notation symbols = notation();
  here([&] {
    if (draft_.rows.size() == max_turns) throw too_many_turns();
    if (row.number) check_number(*row.number);
  });
  last_number_ = row.number;
  const bool rules_are_assumed = !stated_rules_ && !options_.rules;
  if (rules_are_assumed && !symbols.rules().is_secret(row.guess) &&
      !std::exchange(warned_of_repeat_, true)) {
    warn(repeat_warning(symbols, row.guess));
  }
  if (draft_.first_line == 0) draft_.first_line = lines_.line_number();
  draft_.rows.push_back(row);
  draft_.row_lines.push_back(lines_.line_number());
  if (!draft_.ends_in_win(symbols, lines_)) return;
  end_game();
  last_winner_ = symbols.format(row.guess);
}

void GameReader::end_game() {
  const auto secret = draft_.properties.find("secret");
  // A game that was given up before its first guess has a state and no turns.
  if (!draft_.rows.empty() ||
      (draft_.properties.contains("state") && secret != draft_.properties.end())) {
    ready_.push_back(draft_.finish(notation(), lines_));
    found_game_ = true;
  } else if (secret != draft_.properties.end() && found_game_ &&
             secret->second.value != last_winner_) {
    throw bad_input(msg("this secret belongs to no game: no turns follow it"))
        .at(lines_.place(secret->second.line));
  }
  draft_ = {};
  stated_rules_.reset();
}

}  // namespace bulls
