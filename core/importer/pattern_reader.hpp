#pragma once

#include "core/importer/game_queue.hpp"
#include "core/importer/pattern.hpp"

namespace bulls {

// Takes just the lines that match, and puts their fields together into turns.
class PatternReader {
 public:
  explicit PatternReader(GameQueue& games);

  void read(std::string_view line, std::size_t number);
  void finish();

 private:
  struct OpenTurn {
    PatternMatch fields;
    std::size_t line;
  };

  void take(const PatternMatch& match, std::string_view line, std::size_t number);
  void take_counts(const PatternMatch& match, std::size_t number);
  void close_turn(const std::string& label);

  GameQueue& games_;
  Notation notation_;
  std::vector<Pattern> patterns_;
  std::map<std::string, OpenTurn> open_;  // By the label of the game.
  std::map<std::string, Code> last_secret_;
  std::map<std::string, std::string> opening_line_;  // The last with a secret before its turns.
  std::string label_;
  bool has_matched_ = false;
};

}  // namespace bulls
