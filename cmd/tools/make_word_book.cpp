// Writes the opening book of Wordle to standard output. Its argument is the folder of the word
// lists.

#include <filesystem>
#include <iostream>
#include <thread>

#include "cmd/tools/contents.hpp"
#include "core/rules/notation.hpp"
#include "core/solver/book/book.hpp"
#include "core/solver/book/book_maker.hpp"
#include "core/support/text.hpp"
#include "core/words/built_in_lists.hpp"

namespace bulls {
namespace {

void write_sections(const Words& list, const std::string& openings) {
  WordLists lists;
  const Rules rules = lists.make(wordle_length, false, list);
  std::vector<Code> codes;
  for (const std::string_view word : words(openings))
    codes.push_back(Notation(rules).parse_guess(word));
  const Resources resources{.threads = std::thread::hardware_concurrency()};
  for (const GuessPolicy policy : {GuessPolicy::hints, GuessPolicy::secrets})
    std::cout << make_word_sections({rules, policy, AnswerKind::colours}, wordle_tries, codes,
                                    resources, built_in_word_book())
              << std::flush;
}

}  // namespace
}  // namespace bulls

int main(int count, char** arguments) try {
  using namespace bulls;
  if (count != 2) throw std::runtime_error("usage: bulls-make-word-book LIST_FOLDER");
  const std::filesystem::path folder = arguments[1];
  std::cout << "# Written by `scripts/generate word-book`. core/solver/book/book.hpp describes the "
               "lines.\n";
  // French has fewer guesses where its dictionary is not installed.
  for (const std::string& dictionary : {std::string(), contents_of("/usr/share/dict/french")})
    write_sections(built_in_words(Language::french, wordle_length, dictionary),
                   contents_of(folder / "french-openings.txt"));
  write_sections(built_in_words(Language::english, wordle_length),
                 contents_of(folder / "english-openings.txt"));
  return std::cout ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
