#include "core/support/encoding.hpp"

#include <cerrno>
#include <cstdint>

#include "core/support/error.hpp"

namespace bulls {

Utf8Converter::Utf8Converter(const char* encoding) : converter_(iconv_open("UTF-8", encoding)) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1)
    throw Error(Failure::system,
                msg("this system cannot read {}; save the file as UTF-8", encoding));
}

bool Utf8Converter::convert(std::string_view& bytes, std::string& text) {
  constexpr std::size_t most_growth = 3;
  const std::size_t had = text.size();
  std::size_t unread = bytes.size();
  std::size_t room = most_growth * unread;
  text.resize(had + room);
  char* from = const_cast<char*>(bytes.data());  // iconv only reads it.
  char* to = text.data() + had;
  const bool has_failed =
      iconv(converter_, &from, &unread, &to, &room) == ~std::size_t{0} && errno == EILSEQ;
  text.resize(text.size() - room);
  bytes.remove_prefix(bytes.size() - unread);
  return !has_failed;
}

std::string from_windows_1252(std::string_view bytes) {
  thread_local Utf8Converter converter("WINDOWS-1252");
  std::string text;
  for (; !converter.convert(bytes, text); bytes.remove_prefix(1)) text += '?';
  return text;
}

}  // namespace bulls
