#pragma once

#include <memory>

#include "core/reading/read_options.hpp"
#include "core/reading/recorded_game.hpp"

namespace bulls {

// How the output of `archive export --all` begins, which is no game file.
inline constexpr std::string_view full_export_opening = R"({"bulls_export")";

// Reads games as people and programs write them, one at a time; docs/reading.md has the rules.
// Outside a comment, whatever is shaped like a code is used, or named in a warning or an error.
class GameReader {
 public:
  GameReader(
      LineReader& lines, ReadOptions options, Warn warn = [](const Message&) {});
  ~GameReader();
  GameReader(const GameReader&) = delete;
  GameReader& operator=(const GameReader&) = delete;

  // Throws if the input ends without a single game.
  std::optional<RecordedGame> next();

 private:
  class Dispatcher;
  std::unique_ptr<Dispatcher> dispatcher_;
};

}  // namespace bulls
