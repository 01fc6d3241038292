#pragma once

#include <iconv.h>
#include <optional>
#include <string>
#include <string_view>

namespace bulls {

// Turns text in one of iconv's encodings into UTF-8.
class Utf8Converter {
 public:
  explicit Utf8Converter(const char* encoding);
  ~Utf8Converter() { iconv_close(converter_); }
  Utf8Converter(const Utf8Converter&) = delete;
  Utf8Converter& operator=(const Utf8Converter&) = delete;

  // Appends the whole characters at the front of `bytes` to `text`, and takes them from `bytes`.
  // False if it stopped at something that is no character.
  bool convert(std::string_view& bytes, std::string& text);

 private:
  iconv_t converter_;
};

// The five bytes that it leaves undefined become question marks.
std::string from_windows_1252(std::string_view bytes);

}  // namespace bulls
