#include "core/support/line_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/support/text.hpp"

namespace bulls {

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

// False at the end of the input.
bool LineReader::read_more() {
  constexpr std::size_t chunk = 64 << 10;
  buffer_.erase(0, std::exchange(taken_, 0));
  const std::size_t had = buffer_.size();
  while (buffer_.size() == had && !ended_) {
    std::array<char, chunk> bytes;
    const std::size_t count = source_(bytes);
    undecoded_.append(bytes.data(), count);
    ended_ = count == 0;
    total_bytes_ += count;
    if (kind_ == Kind::document && total_bytes_ > max_file_bytes)
      throw bad_input(file_too_large()).at(name_);
    decode();
  }
  return buffer_.size() > had;
}

void LineReader::decode() {
  if (encoding_ == Encoding::unknown) {
    if (undecoded_.size() < 2 && !ended_) return;
    encoding_ = Encoding::bytes;
    // Without a mark, UTF-16 shows itself by the zero half of its first, ASCII, character.
    const bool is_half_zero =
        undecoded_.size() >= 2 && (undecoded_[0] == 0) != (undecoded_[1] == 0);
    if (undecoded_.starts_with("\xFF\xFE") || (is_half_zero && undecoded_[1] == 0)) {
      encoding_ = Encoding::utf16_little;
    } else if (undecoded_.starts_with("\xFE\xFF") || is_half_zero) {
      encoding_ = Encoding::utf16_big;
    }
  }
  if (encoding_ != Encoding::bytes) return decode_utf16();
  buffer_ += undecoded_;
  undecoded_.clear();
}

void LineReader::decode_utf16() {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto unit_at = [&](std::size_t at) {
    const auto byte = [&](std::size_t i) {
      return char32_t{static_cast<unsigned char>(undecoded_[i])};
    };
    return byte(at + high) << 8 | byte(at + 1 - high);
  };
  std::size_t at = 0;
  for (; at + 2 <= undecoded_.size(); at += 2) {
    char32_t unit = unit_at(at);
    if (unit >= 0xD800 && unit <= 0xDFFF) {
      if (at + 4 > undecoded_.size()) break;
      const char32_t low = unit_at(at += 2);
      if (unit >= 0xDC00 || low < 0xDC00 || low > 0xDFFF)
        throw bad_input(msg("the UTF-16 text is damaged")).at(name_);
      unit = 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
    }
    append_utf8(buffer_, unit);
  }
  undecoded_.erase(0, at);
  if (ended_ && !undecoded_.empty())
    throw bad_input(msg("the UTF-16 text ends in the middle of a character")).at(name_);
}

bool LineReader::starts_with(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  while (buffer_.size() - taken_ < mark.size() + text.size() && read_more()) {
  }
  const std::string_view next = std::string_view(buffer_).substr(taken_);
  return next.substr(next.starts_with(mark) ? mark.size() : 0).starts_with(text);
}

std::optional<std::string_view> LineReader::next_piece(std::size_t most) {
  const auto has_more = [&] { return taken_ < buffer_.size() || read_more(); };
  if (std::exchange(after_return_, false) && has_more() && buffer_[taken_] == '\n') ++taken_;
  if (!has_more()) return std::nullopt;
  if (!within_line_) ++line_number_;

  const char other_end = kind_ == Kind::document ? '\r' : '\n';
  std::size_t size = 0;
  do {
    const std::string_view rest = std::string_view(buffer_).substr(taken_, most);
    while (size < rest.size() && rest[size] != '\n' && rest[size] != other_end) ++size;
  } while (size < most && taken_ + size == buffer_.size() && read_more());

  std::string_view line = std::string_view(buffer_).substr(taken_, size);
  taken_ += size;
  within_line_ = size == most;
  if (!within_line_ && taken_ < buffer_.size()) after_return_ = buffer_[taken_++] == '\r';
  // Files that were joined together have a byte-order mark at the start of any line.
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  return line;
}

std::optional<std::string_view> LineReader::next(std::size_t longest_line) {
  const std::optional<std::string_view> piece = next_piece(longest_line + 1);
  return piece ? std::optional(whole_line(*piece, longest_line)) : std::nullopt;
}

std::string_view LineReader::whole_line(std::string_view piece, std::size_t longest_line) {
  if (within_line_) throw line_too_long(longest_line).at(place());
  if (piece.ends_with('\r')) piece.remove_suffix(1);
  if (is_utf8(piece)) return piece;
  return recoded_line_ = from_windows_1252(piece);
}

Error line_too_long(std::size_t longest) {
  return bad_input(msg("a line may have at most {} KiB", longest >> 10));
}

}  // namespace bulls
