#pragma once

// Where the word list of a game is sought. docs/words.md has the places.

#include <memory>

#include "cmd/cli/arguments.hpp"
#include "core/rules/named_rules.hpp"

namespace bulls {

class Store;

// Finds lists for one command. Copies share what has been read, since a list that comes through a
// pipe can be read only once.
class ListFinder {
 public:
  // With the system's dictionary as the usual list.
  ListFinder() = default;
  // With --words and --guess-words, if they were given.
  explicit ListFinder(cli::Arguments& arguments);

  // For a command that has the saved games open already, and may hold their lock.
  [[nodiscard]] ListFinder using_store(const Store& store) const;

  // For a command that finds them damaged.
  [[nodiscard]] ListFinder without_store() const;

  // As a `ListResolver`.
  Rules operator()(const ListName& name, std::string_view added_secret = {}) const;
  // A resolver for a strategy or a job, which is refused under any list but the usual one.
  [[nodiscard]] ListResolver only_usual() const;
  // A resolver for playing a challenge. It adds the secret to the usual list if that was stated, or
  // if the setter's is nowhere.
  [[nodiscard]] ListResolver or_usual() const;

 private:
  [[nodiscard]] Rules usual(const ListName& name) const;
  [[nodiscard]] Rules usual_with(const ListName& name, std::string_view secret) const;
  [[nodiscard]] std::optional<Rules> find(const ListName& name,
                                          std::string_view added_secret) const;

  std::optional<std::string> secrets_path_;
  std::optional<std::string> guesses_path_;
  bool may_open_store_ = true;
  const Store* store_ = nullptr;
  std::shared_ptr<std::map<std::string, Rules>> usual_by_shape_ =
      std::make_shared<std::map<std::string, Rules>>();
};

}  // namespace bulls
