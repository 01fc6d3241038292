#include "core/support/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::string from_windows_1252(std::string_view bytes) {
  // 0x80 to 0x9F. All other bytes are the code points of the same number.
  constexpr std::u32string_view extras = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::string text;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? extras[byte - 0x80U] : byte);
  }
  return text;
}

}  // namespace

ByteSource bytes_of(std::string_view text) {
  return [text](std::span<char> buffer) mutable {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  };
}

Message file_too_large() {
  return msg("a file may have at most {} MiB", max_file_bytes >> 20);
}

LineReader::LineReader(ByteSource source, std::string name, Kind kind)
    : source_(std::move(source)),
      name_(std::move(name)),
      kind_(kind),
      encoding_(kind == Kind::document ? Encoding::unknown : Encoding::bytes) {}

Message LineReader::place(std::size_t line) const {
  return msg("{}, line {}", name_, line);
}

bool LineReader::fill(std::size_t wanted) {
  constexpr std::size_t chunk = 16 << 10;
  while (buffer_.size() - taken_ < wanted && !ended_) {
    buffer_.erase(0, std::exchange(taken_, 0));
    const std::size_t kept = buffer_.size();
    buffer_.resize(kept + chunk);
    const std::size_t count = source_(std::span(buffer_).subspan(kept));
    buffer_.resize(kept + count);
    ended_ = count == 0;
    total_bytes_ += count;
    if (kind_ == Kind::document && total_bytes_ > max_file_bytes) {
      throw bad_input(file_too_large()).at(name_);
    }
  }
  return buffer_.size() - taken_ >= wanted;
}

void LineReader::detect_encoding() {
  encoding_ = Encoding::bytes;
  if (!fill(2)) return;
  // Without a mark, UTF-16 shows itself by the zero half of its first, ASCII, character.
  if (buffer_.starts_with("\xFF\xFE") || (buffer_[0] != 0 && buffer_[1] == 0)) {
    encoding_ = Encoding::utf16_little;
  } else if (buffer_.starts_with("\xFE\xFF") || (buffer_[0] == 0 && buffer_[1] != 0)) {
    encoding_ = Encoding::utf16_big;
  }
}

std::optional<char32_t> LineReader::next_unit() {
  const auto take = [this] { return char32_t{static_cast<unsigned char>(buffer_[taken_++])}; };
  if (taken_ == buffer_.size() && !fill(1)) return std::nullopt;
  if (encoding_ == Encoding::bytes) return take();
  if (!fill(2)) throw bad_input(msg("the UTF-16 text ends in the middle of a character")).at(name_);
  const char32_t first = take();
  const char32_t second = take();
  return encoding_ == Encoding::utf16_big ? first << 8 | second : second << 8 | first;
}

void LineReader::append(std::string& line, char32_t unit) {
  if (encoding_ == Encoding::bytes) {
    line += static_cast<char>(unit);
    return;
  }
  if (unit >= 0xD800 && unit <= 0xDFFF) {
    const char32_t low = unit < 0xDC00 ? next_unit().value_or(0) : 0;
    if (low < 0xDC00 || low > 0xDFFF)
      throw bad_input(msg("the UTF-16 text is damaged")).at(place());
    unit = 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
  }
  append_utf8(line, unit);
}

std::optional<std::string> LineReader::next_piece(std::size_t most) {
  if (encoding_ == Encoding::unknown) detect_encoding();
  std::optional<char32_t> unit = next_unit();
  if (std::exchange(after_return_, false) && unit == U'\n') unit = next_unit();
  if (!unit) return std::nullopt;
  if (!std::exchange(within_line_, false)) ++line_number_;

  std::string line;
  for (; unit && unit != U'\n'; unit = next_unit()) {
    after_return_ = unit == U'\r' && kind_ == Kind::document;
    if (after_return_) break;
    append(line, *unit);
    within_line_ = line.size() >= most;
    if (within_line_) break;
  }
  // Files that were joined together have a byte-order mark at the start of any line.
  if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
  return line;
}

std::optional<std::string> LineReader::next(std::size_t longest_line) {
  std::optional<std::string> line = next_piece(longest_line + 1);
  if (!line) return line;
  if (within_line_) {
    throw bad_input(msg("a line may have at most {} KiB", longest_line >> 10)).at(place());
  }
  if (line->ends_with('\r')) line->pop_back();
  return is_utf8(*line) ? line : from_windows_1252(*line);
}

}  // namespace bulls
