#include "cmd/cli/list_finder.hpp"

#include <filesystem>

#include "cmd/cli/options.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/log.hpp"
#include "cmd/system/saved_games.hpp"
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

std::vector<std::string> dictionary_words(ui::Language language, std::size_t length) {
  const bool is_french = language == ui::Language::french;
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

ListFinder::ListFinder(cli::Arguments& arguments)
    : secrets_path_(arguments.text(flags::word_list)),
      guesses_path_(arguments.text(flags::guess_words)),
      may_open_store_(!arguments.has(flags::no_save)) {
  // A list is read only when it is needed, which may be too late, or never.
  for (const std::optional<std::string>& path : {secrets_path_, guesses_path_})
    if (path) reserve_for_reading(*path);
}

ListFinder ListFinder::using_store(const Store& store) const {
  ListFinder finder = *this;
  finder.store_ = &store;
  return finder;
}

ListFinder ListFinder::without_store() const {
  ListFinder finder = *this;
  finder.may_open_store_ = false;
  return finder;
}

Rules ListFinder::usual(const ListName& name) const {
  if (const auto known = usual_by_shape_->find(name.shape()); known != usual_by_shape_->end())
    return known->second;
  Words words{secrets_path_ ? words_in_file(*secrets_path_, name.length)
                            : dictionary_words(ui::language(), name.length)};
  if (guesses_path_) words.guesses = words_in_file(*guesses_path_, name.length);
  if (guesses_path_ && words.guesses.empty())
    throw bad_input(
        msg("the list has no word of {} letters; give other --rules or --words", name.length))
        .at(printable(*guesses_path_));
  return (*usual_by_shape_)[name.shape()] = word_lists().make(name.length, name.distinct, words);
}

Rules ListFinder::usual_with(const ListName& name, std::string_view secret) const {
  return word_lists().extend(usual(name), {{std::string(secret)}});
}

std::optional<Rules> ListFinder::find(const ListName& name, std::string_view added_secret) const {
  const auto read_dictionary = [&](ui::Language language) {
    word_lists().make(name.length, name.distinct, {dictionary_words(language, name.length)});
  };
  // Each puts what it has among the known lists. The quickest come first.
  const std::array<std::function<void()>, 5> places{
      [&] { static_cast<void>(usual(name)); },
      [&] {
        if (store_ != nullptr) static_cast<void>(store_->word_list(name));
        if (store_ == nullptr && may_open_store_)
          static_cast<void>(open_store(Store::Access::read).word_list(name));
      },
      [&] {
        if (!added_secret.empty()) static_cast<void>(usual_with(name, added_secret));
      },
      [&] { read_dictionary(ui::Language::english); },
      [&] { read_dictionary(ui::Language::french); }};
  for (const std::function<void()>& look : places) {
    if (word_lists().find(name)) break;
    try {
      look();
    } catch (const Error& error) {
      // A place that cannot be read is no fault while another may have the list.
      log_line(error.what());
    }
  }
  return word_lists().find(name);
}

Rules ListFinder::operator()(const ListName& name, std::string_view added_secret) const {
  if (!name.fingerprint) return usual(name);
  if (const std::optional<Rules> found = find(name, added_secret)) return *found;
  // If the list that the user gave cannot be read, that is the cause to report.
  if (secrets_path_ || guesses_path_) static_cast<void>(usual(name));
  throw missing_list(name);
}

ListResolver ListFinder::only_usual() const {
  return [finder = *this](const ListName& name, std::string_view) {
    const Rules rules = finder.usual(name);
    if (name.fingerprint && rules.list_name() != name) throw missing_list(name);
    return rules;
  };
}

ListResolver ListFinder::or_usual() const {
  return [finder = *this](const ListName& name, std::string_view secret) {
    const bool is_stated = finder.secrets_path_ || finder.guesses_path_;
    const std::optional<Rules> found = is_stated ? std::nullopt : finder.find(name, {});
    return found ? *found : finder.usual_with(name, secret);
  };
}

}  // namespace bulls
