#include "core/reading/game_reader.hpp"

#include <utility>

#include "core/reading/forgiving_reader.hpp"
#include "core/reading/json.hpp"
#include "core/reading/mends.hpp"
#include "core/reading/strict_reader.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

// Whether the line is `# bulls game`. Throws if it heads something that cannot be read.
bool is_marker(std::string_view line) {
  if (line == "# bulls game 1") return true;
  line = trim(line, " \t\",;");
  if (!line.starts_with('#') || !fold(trim(line.substr(1)).substr(0, 5)).starts_with("bulls"))
    return false;
  const std::string folded = fold(line.substr(1));
  const std::vector<std::string_view> parts = words(folded, " \t,;");
  if (parts.size() < 2 || parts.size() > 3 || parts[0] != "bulls") return false;
  if (parts[1] == "strategy")
    throw bad_input(msg("this is a strategy, not a game; try 'bulls solve verify'"));
  if (parts[1] != "game" || (parts.size() == 3 && !is_digit(parts[2][0]))) return false;
  if (parts.size() == 3 && parse_number<int>(parts[2]) != game_file_version)
    throw bad_input(msg("game format {} was written by a newer version of bulls", quote(parts[2])));
  return true;
}

}  // namespace

// After a marker, lines go to the strict reader until it meets one that this program did not write.
class GameReader::Dispatcher {
 public:
  Dispatcher(LineReader& lines, ReadOptions options, Warn warn)
      : lines_(lines),
        builder_(lines, std::move(options), std::move(warn)),
        forgiving_(lines, builder_) {}

  std::optional<RecordedGame> next() try {
    std::optional<RecordedGame> game;
    while (!(game = builder_.take()) && !has_ended_) {
      const std::optional<std::string_view> piece = lines_.next_piece(max_line_bytes + 1);
      if (piece) {
        read(*piece);
      } else {
        finish();
      }
    }
    return game;
  } catch (const Error& error) {
    // JSON leaves no lines in the sample.
    if (sample_.empty() && builder_.short_guesses().size() > 1) sample_ = builder_.short_guesses();
    if (error.failure() != Failure::bad_input || sample_.empty() || builder_.has(Key::rules)) throw;
    extend_sample();
    throw reading::with_mend(error, reading::mend_for_codes(sample_, builder_.notation()));
  }

 private:
  static constexpr std::size_t sampled_lines = 200;

  void read(std::string_view piece) {
    if (is_strict_ && reading::read_strictly(piece, lines_.line_number(), builder_)) return;
    // JSON need not have lines at all.
    if (reading::opens_json(piece)) {
      if (piece.starts_with(full_export_opening)) {
        throw bad_input(msg("this is the export of a whole store; give it to 'bulls archive "
                            "import' as a file of its own"))
            .at(lines_.place());
      }
      is_strict_ = false;
      return forgiving_.read_json(piece);
    }
    const std::string_view line = lines_.whole_line(piece);
    const std::string_view trimmed = trim(line);
    if (trimmed.empty()) return;
    if (located([&] { return lines_.place(); }, [&] { return is_marker(trimmed); })) {
      forgiving_.pause();
      builder_.start_game();
      is_strict_ = forgiving_.has_usual_order() && !builder_.options().counts;
      return;
    }
    is_strict_ = false;
    if (reading::is_comment(trimmed) ||
        (trimmed[0] == '"' && reading::is_comment(trimmed.substr(1))))
      return forgiving_.note_comment(trimmed);
    if (sample_.size() < sampled_lines) sample_.emplace_back(trimmed.substr(0, sampled_lines));
    forgiving_.read_line(line);
  }

  void finish() {
    has_ended_ = true;
    forgiving_.finish();
    if (builder_.games() == 0) throw bad_input(msg("no turns found")).at(lines_.name());
    if (builder_.options().counts && !builder_.has_used_order())
      builder_.warn(msg("{} has no effect: {}", "--counts", msg("all the counts have names")),
                    lines_.line_number());
  }

  // The first fault seldom shows all the symbols that a file uses.
  void extend_sample() try {
    for (std::size_t i = 0; i < sampled_lines && !has_ended_; ++i) {
      const std::optional<std::string_view> line = lines_.next();
      if (!line) return;
      if (!reading::is_comment(trim(*line))) sample_.emplace_back(line->substr(0, sampled_lines));
    }
  } catch (const Error&) {
    // The first fault is the one to report.
  }

  LineReader& lines_;
  reading::GameBuilder builder_;
  reading::ForgivingReader forgiving_;
  std::vector<std::string> sample_;  // From which to tell what flags the file needs.
  bool is_strict_ = false;
  bool has_ended_ = false;
};

GameReader::GameReader(LineReader& lines, ReadOptions options, Warn warn)
    : dispatcher_(std::make_unique<Dispatcher>(lines, std::move(options), std::move(warn))) {}

GameReader::~GameReader() = default;

std::optional<RecordedGame> GameReader::next() {
  return dispatcher_->next();
}

}  // namespace bulls
