#include "core/support/people.hpp"

#include "core/support/text.hpp"

namespace bulls {

PersonName::PersonName(std::string text)
    : text_(std::move(text)), key_(trim(fold_keeping_accents(text_))) {}

void People::add_apart(const PersonName& name) {
  apart_.insert(name.text());
  spellings_.try_emplace(name, name.text());
}

std::string People::spelling_of(const PersonName& name) {
  if (apart_.contains(name.text())) return name.text();
  return spellings_.try_emplace(name, name.text()).first->second;
}

}  // namespace bulls
