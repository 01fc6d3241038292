#pragma once

// The language in which people are addressed. Catalogues are embedded, because gettext's run time
// falls back to English wherever the locale has not been generated.

#include <array>
#include <concepts>
#include <span>
#include <string>
#include <string_view>

#include "cmd/ui/text.hpp"
#include "core/support/message.hpp"

namespace bulls::ui {

Language language_of_environment();
Language language();
void set_language(Language language);

// A command that the message quotes, as in 'bulls play', is made one for the present player.
std::string translate(const Message& message);

// The same for a phrase with styled arguments, which keep their looks.
Text translate(const Phrase& phrase, std::span<const Text> arguments);

// What `tr` and `tr_n` return is a `Text` if one of their arguments is, and otherwise a plain
// string.
template <typename... Arguments>
auto tr_phrase(const Phrase& phrase, const Arguments&... arguments) {
  if constexpr ((std::same_as<Arguments, Text> || ...)) {
    const auto as_text = []<typename Argument>(const Argument& argument) -> Text {
      if constexpr (std::same_as<Argument, Text>) {
        return argument;
      } else {
        return translate(Message(argument));
      }
    };
    return translate(phrase, std::array{as_text(arguments)...});
  } else {
    return translate(Message(phrase, {Message(arguments)...}));
  }
}

template <typename... Arguments>
auto tr(const char* text, const Arguments&... arguments) {
  return tr_phrase({text}, arguments...);
}

// `count` chooses the form, and is the first argument.
template <std::integral Count, typename... Arguments>
auto tr_n(const char* singular, const char* plural, Count count, const Arguments&... arguments) {
  return tr_phrase({singular, plural, static_cast<std::uint64_t>(count)}, count, arguments...);
}

// A command that is no part of a phrase, made one for the present player. It can be pasted into a
// shell.
std::string for_this_player(const std::string& command);

// The word for a name that programs see, such as a column, state, mode or grade.
std::string word_for(std::string_view name);
// The same over a column or before a count, where French may want the plural.
std::string heading_for(std::string_view name);

// With the language's decimal mark.
std::string decimal(double value, int places);

}  // namespace bulls::ui
