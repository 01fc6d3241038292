#pragma once

#include <stdexcept>
#include <utility>

#include "core/support/message.hpp"

namespace bulls {

enum class Failure {
  no,          // The input was understood and the answer is no.
  bad_input,   // The input could not be understood, or breaks a limit.
  unfinished,  // What was asked for is not over yet.
  system,      // Storage, output or another resource failed.
};

class Error : public std::runtime_error {
 public:
  Error(Failure failure, Message message)
      : std::runtime_error(message.render()), failure_(failure), message_(std::move(message)) {}

  [[nodiscard]] Failure failure() const { return failure_; }
  [[nodiscard]] const Message& message() const { return message_; }

  // The same error, said to have happened at `place`.
  [[nodiscard]] Error at(const Message& place) const {
    return {failure_, msg("{}: {}", place, message_)};
  }

 private:
  Failure failure_;
  Message message_;
};

inline Error bad_input(Message message) {
  return {Failure::bad_input, std::move(message)};
}

// Runs `work`. If it fails, `place()` says where, and is not evaluated otherwise.
template <typename Place, typename Work>
auto located(const Place& place, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw error.at(place());
  }
}

}  // namespace bulls
