#include "cmd/ui/escape_codes.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdint>
#include <string>

#include "cmd/system/terminal.hpp"

namespace bulls {
namespace {

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8 | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i)
      text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

}  // namespace

bool offer_to_clipboard(std::string_view text) {
  const std::string sequence = "\x1b]52;c;" + base64(text) + '\a';
  const auto send = [&](int descriptor) {
    return is_terminal(descriptor) && write(descriptor, sequence.data(), sequence.size()) ==
                                          static_cast<ssize_t>(sequence.size());
  };
  if (send(STDOUT_FILENO) || send(STDERR_FILENO)) return true;
  const int terminal = open("/dev/tty", O_WRONLY | O_CLOEXEC | O_NOCTTY);
  if (terminal < 0) return false;
  const bool sent = send(terminal);
  close(terminal);
  return sent;
}

}  // namespace bulls
