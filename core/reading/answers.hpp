#pragma once

// Answers and turns as they are typed on a command line or at a prompt.

#include <span>
#include <string_view>
#include <vector>

#include "core/reading/written_answer.hpp"
#include "core/rules/notation.hpp"

namespace bulls {

// These read the notation only. Whether the answer can occur is the rules' business. Text that is
// typed as an answer must be nothing else, so they are stricter than the reader of files.
std::optional<WrittenAnswer> try_read_answer(std::string_view text, std::size_t length);
WrittenAnswer read_answer(std::string_view text, std::size_t length);

// Each is `GUESS=ANSWER`; an answer may run on into the words that follow it.
std::vector<Turn> read_turns(
    const Notation& notation, std::span<const std::string_view> words,
    const Warn& warn = [](const Message&) {});

}  // namespace bulls
