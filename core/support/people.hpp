#pragma once

// The one rule for when two names are the same person.

#include <compare>
#include <map>
#include <set>
#include <string>

namespace bulls {

// A name as it was written. Two are equal if they differ only in letter case, blanks at the ends or
// Unicode form. An accent makes another name.
class PersonName {
 public:
  PersonName() = default;
  explicit PersonName(std::string text);

  [[nodiscard]] const std::string& text() const { return text_; }
  // The same for all equal names.
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }

  bool operator==(const PersonName& other) const { return key_ == other.key_; }
  auto operator<=>(const PersonName& other) const { return key_ <=> other.key_; }

 private:
  std::string text_;
  std::string key_;
};

// Gives each person one spelling: the first that was seen.
class People {
 public:
  // This spelling is a person of its own, even beside an equal name. Release 1.2 stored such pairs.
  void add_apart(const PersonName& name);
  // An unknown person is added.
  std::string spelling_of(const PersonName& name);

 private:
  std::set<std::string> apart_;
  std::map<PersonName, std::string> spellings_;
};

}  // namespace bulls
