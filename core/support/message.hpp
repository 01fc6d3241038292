#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace bulls {

enum class Language { english, french };

// A word that may be typed in any language, whichever one the player is addressed in. Phrases that
// are only shown are not kept like this: their translations are in a catalogue.
template <typename Word>
struct InEachLanguage {
  Word english;
  Word french;

  constexpr const Word& operator[](Language language) const {
    return language == Language::english ? english : french;
  }
  [[nodiscard]] constexpr std::array<Word, 2> all() const { return {english, french}; }
};

// The English source of a message, which is also its key in a catalogue of translations.
struct Phrase {
  const char* singular = nullptr;
  const char* plural = nullptr;
  std::uint64_t count = 1;
};

using Translator = std::string_view (*)(const Phrase&);

std::string_view in_english(const Phrase& phrase);

// Words for a person that have not been put into a language yet. The library knows no language
// but English, so it hands these up and the program renders them.
class Message {
 public:
  // Defined out of line, because every error path in the program would otherwise hold a copy.
  Message();
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  Message(Phrase phrase, std::initializer_list<Message> arguments);

  // These convert implicitly so that text and numbers can be passed as arguments of a phrase.
  Message(std::string verbatim);
  Message(std::string_view verbatim);
  Message(const char* verbatim);
  template <std::integral Number>
  Message(Number number) : Message(std::to_string(number)) {}

  [[nodiscard]] std::string render(Translator translate = in_english) const;

  friend Message joined(const std::vector<Message>& messages, const Message& separator);

 private:
  Phrase phrase_;
  std::string verbatim_;
  std::vector<Message> arguments_;
};

// `xgettext` collects the literals passed to `msg` and `msg_n`. Each `{}` takes an argument.
template <typename... Arguments>
Message msg(const char* text, const Arguments&... arguments) {
  return {Phrase{text}, {Message(arguments)...}};
}

// `count` chooses the form and is the first argument.
template <std::integral Count, typename... Arguments>
Message msg_n(const char* singular, const char* plural, Count count,
              const Arguments&... arguments) {
  return {Phrase{singular, plural, static_cast<std::uint64_t>(count)},
          {Message(count), Message(arguments)...}};
}

// Marks a literal in a table for translation; `msg` is applied to it when it is used.
constexpr const char* translatable(const char* text) {
  return text;
}

Message joined(const std::vector<Message>& messages, const Message& separator);

}  // namespace bulls
