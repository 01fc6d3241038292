#include "core/support/message.hpp"

#include <utility>

#include "core/support/format.hpp"

namespace bulls {

std::string_view in_english(const Phrase& phrase) {
  return phrase.plural != nullptr && phrase.count != 1 ? phrase.plural : phrase.singular;
}

Message::Message() = default;
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message::Message(Phrase phrase, std::initializer_list<Message> arguments)
    : phrase_(phrase), arguments_(arguments) {}
Message::Message(std::string verbatim) : verbatim_(std::move(verbatim)) {}
Message::Message(std::string_view verbatim) : verbatim_(verbatim) {}
Message::Message(const char* verbatim) : verbatim_(verbatim) {}

std::string Message::render(Translator translate) const {
  if (phrase_.singular == nullptr) {
    std::string text = verbatim_;
    for (const Message& piece : arguments_) text += piece.render(translate);
    return text;
  }
  if (arguments_.empty()) return std::string(translate(phrase_));
  std::vector<std::string> values;
  values.reserve(arguments_.size());
  for (const Message& argument : arguments_) values.push_back(argument.render(translate));
  return format_texts(translate(phrase_), values);
}

Message joined(const std::vector<Message>& messages, const Message& separator) {
  Message whole;
  for (const Message& message : messages) {
    if (!whole.arguments_.empty()) whole.arguments_.push_back(separator);
    whole.arguments_.push_back(message);
  }
  return whole;
}

}  // namespace bulls
