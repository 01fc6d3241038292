#include "cmd/solve/referee/transcript.hpp"

#include <utility>

#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {

void Transcript::add_line(Stream stream, std::string_view line) {
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  if (line.ends_with('\r')) line.remove_suffix(1);
  text_ += formatted("{:8.3f} {} {}\n", time.count(), static_cast<char>(stream), printable(line));
}

void Transcript::add_errors(std::string_view bytes) {
  constexpr std::size_t most_bytes = 1 << 18;
  if (error_bytes_ > most_bytes) return;
  error_bytes_ += bytes.size();
  for (const char byte : bytes) {
    if (byte == '\n') {
      add_line(Stream::errors, std::exchange(unfinished_error_, {}));
    } else {
      unfinished_error_.push_back(byte);
    }
  }
  if (error_bytes_ > most_bytes) text_ += "# the rest of this game's standard error is left out\n";
}

std::string Transcript::finish() {
  if (!unfinished_error_.empty()) add_line(Stream::errors, std::exchange(unfinished_error_, {}));
  return std::move(text_);
}

}  // namespace bulls
