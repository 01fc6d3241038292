// The part of `LogReader` that pairs the words of a posted game with their rows of colours.

#include <utility>

#include "core/importer/log_reader.hpp"

namespace bulls {

// In a game of words, any word of prose may look like a guess. So the plain lines of a post are
// read apart from prose, and a grid is paired with its words once there are as many of each.
bool LogReader::read_post_line(std::string_view line) {
  const std::optional<WordleHeading> heading = wordle_heading_in(line);
  if (heading) {
    release_unpaired();
    close_turn();
    if (!is_between_games() || stated_rows_) end_game();
    stated_rows_ = {heading->rows, line_};
    is_post_ = true;
  }
  GameBuilder& game = games_.game();
  if (is_post_ && !game.has(FileKey::rules)) game.set(FileKey::rules, "wordle", line_);
  if (heading && heading->is_hard) game.set(FileKey::hard, "true", line_);
  if (heading) return true;
  if (!is_of_words_in_colours()) return false;

  const PostLine post = parse_post_line(line, game.notation());
  if (post.secret) {
    release_unpaired();
    read_line("secret: " + game.notation().format(*post.secret));
    return true;
  }
  if (!post.is_plain && is_post_ && !post.colours) return true;
  const bool repeats_secret = !post.colours && words_.empty() && grid_.empty() &&
                              post.words.size() == 1 && post.words[0] == last_secret_;
  if (!post.is_plain || repeats_secret || (post.colours && !post.words.empty())) release_unpaired();
  if (!post.is_plain || repeats_secret) return false;
  if (post.colours && !post.words.empty()) {
    read_row(post, post);
  } else if (post.colours && open_ && words_.empty()) {
    read_counts({.marks = post.colours});
  } else if (post.colours) {
    grid_.push_back({line_, post});
  } else {
    for (const Code word : post.words) words_.push_back({line_, {post.number, {word}}});
  }
  if (words_.size() + grid_.size() > max_turns) release_unpaired();
  if (words_.size() != grid_.size()) return true;
  const std::vector<Unpaired> grid = std::exchange(grid_, {});
  for (std::size_t row = 0; const Unpaired& word : std::exchange(words_, {})) {
    line_ = word.line;
    read_row(word.post, grid[row++].post);
  }
  return true;
}

void LogReader::read_row(const PostLine& word, const PostLine& colours) {
  const Clause answer{.marks = colours.colours};
  if (is_post_ && !games_.game().has(FileKey::rules))
    games_.game().set(FileKey::rules, "wordle", line_);
  read_code({.turn_number = word.number ? word.number : colours.number}, word.words[0], answer);
  read_counts(answer);
}

// Words that have no grid may yet be answered in prose, or be scored by a secret.
void LogReader::release_unpaired() {
  const std::vector<Unpaired> words = std::exchange(words_, {});
  if (const std::vector<Unpaired> grid = std::exchange(grid_, {}); !grid.empty())
    throw LineError{
        grid[0].line,
        words.empty()
            ? msg("this grid has no words, and colours alone cannot be graded; write each guess "
                  "beside its row, or below the grid")
            : msg("this grid has {} and {}; give each row its word",
                  msg_n("{} row", "{} rows", grid.size()),
                  msg_n("{} word", "{} words", words.size())),
        true};
  const std::size_t line = line_;
  for (const Unpaired& word : words) {
    line_ = word.line;
    read_code({.turn_number = word.post.number}, word.post.words[0], {});
  }
  line_ = line;
}

void LogReader::finish_post() {
  // Words that nothing can score are a graver fault than any in the title above them.
  if (!words_.empty() && grid_.empty() && !has_secret() && !(is_secret_stated_ && deferred_error_))
    throw LineError{words_[0].line,
                    msg("these words have no colours; write each row beside its word, or give the "
                        "secret with --secret"),
                    true};
  release_unpaired();
}

}  // namespace bulls
