#include "cmd/ui/escape_codes.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <string>
#include <utility>

#include "cmd/system/terminal.hpp"
#include "core/support/format.hpp"

namespace bulls::ui {
namespace {

// Select Graphic Rendition, as ECMA-48 calls it.
std::string code_for(const Look& look, Theme::Colors colors) {
  constexpr std::array<std::pair<Look::Attribute, int>, 4> attributes{
      {{Look::bold, 1}, {Look::dim, 2}, {Look::underline, 4}, {Look::reverse, 7}}};
  std::string code = "\x1b[";
  for (const auto& [attribute, number] : attributes)
    if ((look.attributes & attribute) != 0) code += formatted("{};", number);
  if (colors == Theme::Colors::many) {
    if (look.ink != Look::usual) code += formatted("38;5;{};", look.ink);
    if (look.paper != Look::usual) code += formatted("48;5;{};", look.paper);
  } else {
    const int paper = nearest_of_eight(look.paper);
    const int ink = nearest_of_eight(look.ink);
    // White on grey would become white on white.
    if (ink != Look::usual) code += formatted("3{};", ink == paper ? 7 - ink : ink);
    if (paper != Look::usual) code += formatted("4{};", paper);
  }
  code.back() = 'm';
  return code;
}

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

const char* const clear_screen_code = "\x1b[H\x1b[2J\x1b[3J";
const char* const input_reports_on_code = "\x1b[?1000h\x1b[?1006h\x1b[?2004h";
const char* const input_reports_off_code = "\x1b[?2004l\x1b[?1006l\x1b[?1000l";

std::string with_escape_codes(const Text& text, Theme::Colors colors) {
  if (colors == Theme::Colors::none) return text.plain();
  std::string bytes;
  for (const Span& span : text.spans())
    bytes += span.look == Look{} ? span.text : code_for(span.look, colors) + span.text + "\x1b[0m";
  return bytes;
}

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

}  // namespace bulls::ui
