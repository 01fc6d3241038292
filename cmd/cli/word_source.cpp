#include "cmd/cli/word_source.hpp"

#include <filesystem>

#include "cmd/cli/options.hpp"
#include "cmd/ui/language.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::vector<std::string> words_in_file(std::string_view path, std::size_t length,
                                       bool is_dictionary = false) {
  LineReader lines = open_operand(path);
  return read_words(lines, length, is_dictionary);
}

std::vector<std::string> dictionary_words(std::size_t length) {
  const bool is_french = ui::language() == ui::Language::french;
  const std::vector<const char*> paths =
      is_french ? std::vector{"/usr/share/dict/french"}
                : std::vector{"/usr/share/dict/american-english", "/usr/share/dict/words"};
  std::error_code ignored;
  for (const char* path : paths)
    if (std::filesystem::exists(path, ignored)) return words_in_file(path, length, true);
  throw bad_input(msg("a word game needs a list; install the package {}, or give --words FILE",
                      is_french ? "wfrench" : "wamerican"));
}

}  // namespace

void use_stated_words(cli::Arguments& arguments) {
  set_usual_words([secrets = arguments.text(flags::word_list),
                   guesses = arguments.text(flags::guess_words)](std::size_t length) {
    Words words{secrets ? words_in_file(*secrets, length) : dictionary_words(length)};
    if (guesses) words.guesses = words_in_file(*guesses, length);
    if (guesses && words.guesses.empty())
      throw bad_input(
          msg("the list has no word of {} letters; give other --rules or --words", length))
          .at(printable(*guesses));
    return words;
  });
}

}  // namespace bulls
