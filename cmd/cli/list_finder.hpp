#pragma once

// Where the word list of a game is sought. docs/words.md has the places.

#include <memory>
#include <set>

#include "cmd/cli/arguments.hpp"
#include "cmd/ui/language.hpp"
#include "core/rules/named_rules.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/deadline.hpp"
#include "core/words/list_file.hpp"

namespace bulls {

class Store;

// Gives the built-in list of that language, whatever the flags and the files at hand are.
ListResolver built_in_lists(Language language);
// Nothing unless the list is built in, or was widened from one that is.
std::optional<Language> language_of_list(const ListName& name);

// What is left of so many `seconds`, less the time that has gone into reading lists since this was
// last asked.
Deadline deadline_after_reading_lists(double seconds, Deadline cancellation = {});

// Finds lists for one command. Copies share what has been read, since a list that comes through a
// pipe can be read only once.
class ListFinder {
 public:
  // With the built-in list of the language as the usual one.
  ListFinder() = default;
  // With --words, --guess-words and --accents, if they were given.
  explicit ListFinder(cli::Arguments& arguments);

  // For a command that has the saved games open already, and may hold their lock.
  [[nodiscard]] ListFinder using_store(const Store& store) const;

  // For a command that finds them damaged.
  [[nodiscard]] ListFinder without_store() const;

  // For a strategy or a job, which is refused if the flags name another list than its own.
  [[nodiscard]] ListFinder keeping_to_flags() const;

  // As a `ListResolver`.
  Rules operator()(const ListName& name, std::string_view added_secret = {}) const;
  // A resolver for playing a challenge. It adds the secret to the usual list if the flags name
  // another than the setter's, or if that is nowhere.
  [[nodiscard]] ListResolver or_usual() const;

 private:
  [[nodiscard]] bool is_list_stated() const { return secrets_path_ || guesses_path_; }
  [[nodiscard]] const ListFile& file(const std::string& path) const;
  [[nodiscard]] Words words_in(const std::string& path, const ListName& shape,
                               Accents accents) const;
  [[nodiscard]] Words stated_words(const ListName& shape, std::optional<Accents> stated,
                                   Language language) const;
  [[nodiscard]] Words words_as_first_released(const ListName& shape, Language language) const;

  // Gives a list that may be the one sought, or throws.
  using Place = std::function<Words()>;
  [[nodiscard]] std::vector<Place> places(const ListName& shape) const;

  [[nodiscard]] Rules usual(const ListName& name) const;
  [[nodiscard]] std::optional<Rules> stored(const ListName& name) const;
  [[nodiscard]] std::optional<Rules> find(const ListName& name,
                                          std::string_view added_secret) const;

  std::optional<std::string> secrets_path_;
  std::optional<std::string> guesses_path_;
  std::optional<Accents> accents_;
  bool may_open_store_ = true;
  bool keeps_to_flags_ = false;
  const Store* store_ = nullptr;

  struct Cache {
    std::map<std::string, ListFile> files;
    std::map<std::string, Rules> usual_by_shape;
    std::set<std::string> logged;
  };
  std::shared_ptr<Cache> cache_ = std::make_shared<Cache>();
};

}  // namespace bulls
