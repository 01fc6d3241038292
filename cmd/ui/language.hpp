#pragma once

// The language in which people are addressed. Catalogues are embedded, because gettext's run time
// falls back to English wherever the locale has not been generated.

#include <string>
#include <string_view>

#include "core/support/message.hpp"

namespace bulls::ui {

enum class Language { english, french };

Language language_of_environment();
Language language();
void set_language(Language language);

// A command that the message quotes, as in 'bulls play', is made one for the present player.
std::string translate(const Message& message);

// The same for a command that is no part of a phrase. It can be pasted into a shell.
std::string for_this_player(const std::string& command);

template <typename... Arguments>
std::string tr(const char* text, const Arguments&... arguments) {
  return translate(msg(text, arguments...));
}

template <typename Count, typename... Arguments>
std::string tr_n(const char* singular, const char* plural, Count count,
                 const Arguments&... arguments) {
  return translate(msg_n(singular, plural, count, arguments...));
}

// The word for a name that programs see, such as a column, state, mode or grade.
std::string word_for(std::string_view name);
// The same over a column or before a count, where French may want the plural.
std::string heading_for(std::string_view name);

// With the language's decimal mark.
std::string decimal(double value, int places);

// cmd/ui/fr.po as `msgfmt` compiles it.
std::string_view french_catalogue();

}  // namespace bulls::ui
