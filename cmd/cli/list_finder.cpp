#include "cmd/cli/list_finder.hpp"

#include <atomic>
#include <chrono>
#include <filesystem>

#include "cmd/cli/options.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/log.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "core/rules/unlisted_words.hpp"
#include "core/rules/word_list.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/words/built_in_lists.hpp"

namespace bulls {
namespace {

constexpr const char* american_dictionary = "/usr/share/dict/american-english";
constexpr const char* french_dictionary = "/usr/share/dict/french";

bool is_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

std::string dictionary_of(Language language) {
  if (language == Language::french) return french_dictionary;
  return is_file(american_dictionary) ? american_dictionary : "/usr/share/dict/words";
}

// A file of the same name comes first.
std::optional<Language> built_in_list_named(const std::string& path) {
  if (!is_among(path, "en fr") || is_file(path)) return std::nullopt;
  return path == "en" ? Language::english : Language::french;
}

Words usual_words(Language language, std::size_t length) {
  if (language == Language::english) return built_in_words(language, length);
  const std::optional<std::string> dictionary = read_if_present(french_dictionary);
  log_line(
      formatted("{}: {}", french_dictionary, dictionary ? "further guesses" : "not installed"));
  return built_in_words(language, length, dictionary.value_or(""));
}

// A place that cannot be read is no fault while another may have the list.
void try_to(const std::function<void()>& look) try { look(); } catch (const Error& error) {
  log_line(error.what());
}

std::atomic<double> seconds_spent_on_lists = 0;

}  // namespace

Deadline deadline_after_reading_lists(double seconds, Deadline cancellation) {
  return cancellation.moved_to(std::max(seconds - seconds_spent_on_lists.exchange(0), 0.0));
}

ListResolver built_in_lists(Language language) {
  return [language](const ListName& name, std::string_view /*added_secret*/) {
    static std::map<std::pair<Language, std::string>, Rules> made;
    const std::pair key(language, name.shape());
    if (!made.contains(key))
      made[key] = word_lists().make(name.length, name.distinct, usual_words(language, name.length));
    return made[key];
  };
}

std::optional<Language> language_of_list(const ListName& name) {
  for (const Language language : {Language::english, Language::french}) {
    bool is_its_list = false;
    try_to([&] {
      const Rules built_in = built_in_lists(language)(name, {});
      const std::optional<Rules> named = word_lists().find(name);
      is_its_list = named && named->words->built_in == built_in.words;
    });
    if (is_its_list) return language;
  }
  return std::nullopt;
}

ListFinder::ListFinder(cli::Arguments& arguments)
    : secrets_path_(arguments.text(flags::word_list)),
      guesses_path_(arguments.text(flags::guess_words)),
      accents_(arguments.choice<Accents>(flags::accents)),
      may_open_store_(!arguments.has(flags::no_save)) {
  // A list is read only when it is needed, which may be too late, or never.
  for (const std::optional<std::string>& path : {secrets_path_, guesses_path_})
    if (path && !built_in_list_named(*path)) reserve_for_reading(*path);
  if (accents_ == Accents::keep)
    arguments.require_with(flags::accents, is_list_stated(), "--words FILE");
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

const ListFile& ListFinder::file(const std::string& path) const {
  if (const auto known = cache_->files.find(path); known != cache_->files.end())
    return known->second;
  LineReader lines = open_operand(path);
  return cache_->files.emplace(path, lines).first->second;
}

Words ListFinder::words_in(const std::string& path, const ListName& shape, Accents accents) const {
  if (const auto language = built_in_list_named(path)) return usual_words(*language, shape.length);
  // Whoever names this dictionary wants the game that it gave while it was the usual list.
  if (accents_ != Accents::keep && is_same_file(path, american_dictionary))
    return {file(path).read_as_first_released(shape.length, ListFile::Names::drop)};
  ListFile::Reading reading = file(path).read(shape, accents);
  log_line(formatted("{}: {} words; {}", printable(path), reading.words.size(),
                     ui::translate(reading.passed_over)));
  return {std::move(reading.words)};
}

Words ListFinder::stated_words(const ListName& shape, std::optional<Accents> stated,
                               Language language) const {
  // Further guesses are spelled as the secrets are, and the built-in ones have no accents.
  const bool is_built_in = !secrets_path_ || built_in_list_named(*secrets_path_);
  const Accents accents = stated.value_or(is_built_in ? Accents::drop : Accents::keep);
  Words words = secrets_path_ ? words_in(*secrets_path_, shape, accents)
                              : usual_words(language, shape.length);
  if (guesses_path_) {
    const Words more = words_in(*guesses_path_, shape, accents);
    for (const auto* part : {&more.secrets, &more.guesses})
      words.guesses.insert(words.guesses.end(), part->begin(), part->end());
  }
  return words;
}

// Without --words, release 1.2 played on the system's dictionary of the language.
Words ListFinder::words_as_first_released(const ListName& shape, Language language) const {
  using Names = ListFile::Names;
  Words words{
      secrets_path_
          ? file(*secrets_path_).read_as_first_released(shape.length, Names::keep)
          : file(dictionary_of(language)).read_as_first_released(shape.length, Names::drop)};
  if (guesses_path_)
    words.guesses = file(*guesses_path_).read_as_first_released(shape.length, Names::keep);
  return words;
}

std::vector<ListFinder::Place> ListFinder::places(const ListName& shape) const {
  std::vector<Place> all;
  // The language tells which list is meant only where no flag does.
  std::vector languages{Language::english, Language::french};
  languages.resize(secrets_path_ ? 1 : 2);
  for (const Language language : languages) {
    all.emplace_back([=, this] { return stated_words(shape, Accents::drop, language); });
    if (is_list_stated())
      all.emplace_back([=, this] { return stated_words(shape, Accents::keep, language); });
  }
  // The French list of a computer that has no dictionary.
  if (!is_list_stated() || secrets_path_ == "fr")
    all.emplace_back([=] { return built_in_words(Language::french, shape.length); });
  for (const Language language : languages)
    all.emplace_back([=, this] { return words_as_first_released(shape, language); });
  return all;
}

Rules ListFinder::usual(const ListName& name) const {
  std::map<std::string, Rules>& known = cache_->usual_by_shape;
  if (!known.contains(name.shape()))
    known.emplace(name.shape(), word_lists().make(name.length, name.distinct,
                                                  stated_words(name, accents_, ui::language())));
  return known.at(name.shape());
}

std::optional<Rules> ListFinder::stored(const ListName& name) const {
  if (keeps_to_flags_) return std::nullopt;
  if (store_ != nullptr) return store_->word_list(name);
  return may_open_store_ ? open_store(Store::Access::read).word_list(name) : std::nullopt;
}

// Each step puts what it has among the known lists, and the quickest come first.
std::optional<Rules> ListFinder::find(const ListName& name, std::string_view added_secret) const {
  WordLists& lists = word_lists();
  const auto unless_found = [&](const std::function<void()>& look) {
    if (!lists.find(name)) try_to(look);
  };
  std::vector<Rules> made;
  unless_found([&] { made.push_back(usual(name)); });
  unless_found([&] { static_cast<void>(stored(name)); });

  const auto look_in_places_of = [&](const ListFinder& finder) {
    for (const Place& place : finder.places(name))
      unless_found([&] { made.push_back(lists.make(name.length, name.distinct, place())); });
  };
  look_in_places_of(*this);
  if (is_list_stated() && !keeps_to_flags_) look_in_places_of(ListFinder());
  for (const Rules& rules : made) {
    if (may_widen(rules)) unless_found([&] { lists.widen(rules, std::nullopt); });
    if (added_secret.empty()) continue;
    unless_found([&] { lists.extend(rules, {{std::string(added_secret)}}); });
    if (may_widen(rules))
      unless_found([&] { lists.widen(rules, Notation(rules).parse_guess(added_secret)); });
  }
  return lists.find(name);
}

Rules ListFinder::operator()(const ListName& name, std::string_view added_secret) const {
  if (name.language) return built_in_lists(*name.language)(name, added_secret);
  const auto start = std::chrono::steady_clock::now();
  if (const std::optional<Rules> found =
          name.fingerprint ? find(name, added_secret) : usual(name)) {
    seconds_spent_on_lists =
        seconds_spent_on_lists +
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (cache_->logged.insert(found->identity()).second)
      log_line(formatted("word list: {}, {} secrets, {} guesses", found->identity(),
                         found->secret_count(), found->guess_count()));
    return *found;
  }
  // If the list that the user gave cannot be read, that is the cause to report.
  if (is_list_stated()) static_cast<void>(usual(name));
  Message cause = missing_list(name).message();
  if (!is_file(french_dictionary))
    cause = msg("{}; a French game may need the package wfrench", cause);
  if (!is_file(american_dictionary))
    cause = msg("{}; an English game of release 1.2 needs the package wamerican", cause);
  throw bad_input(cause);
}

ListFinder ListFinder::keeping_to_flags() const {
  ListFinder finder = *this;
  finder.keeps_to_flags_ = true;
  return finder;
}

ListResolver ListFinder::or_usual() const {
  return [finder = is_list_stated() ? keeping_to_flags() : *this](const ListName& name,
                                                                  std::string_view secret) {
    const std::optional<Rules> found = finder.find(name, {});
    return found ? *found : word_lists().extend(finder.usual(name), {{std::string(secret)}});
  };
}

}  // namespace bulls
