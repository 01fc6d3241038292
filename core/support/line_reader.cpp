#include "core/support/line_reader.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "core/support/text.hpp"

namespace bulls {

namespace {

// UTF-16 starts with its byte-order mark, or else with a Latin character, half of which is zero.
// uchardet tells only the first. Null for any other text.
const char* utf16_encoding_of(std::string_view start) {
  if (start.size() < 2) return nullptr;
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) return "UTF-16LE";
  return start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0) ? "UTF-16BE" : nullptr;
}

}  // namespace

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
      is_encoding_known_(kind != Kind::document) {}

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
  if (!is_encoding_known_) {
    if (undecoded_.size() < 2 && !ended_) return;
    is_encoding_known_ = true;
    if (const char* name = utf16_encoding_of(undecoded_))
      utf16_ = std::make_unique<Utf8Converter>(name);
  }
  if (!utf16_) {
    buffer_ += std::exchange(undecoded_, {});
    return;
  }
  std::string_view rest = undecoded_;
  if (!utf16_->convert(rest, buffer_) || (ended_ && !rest.empty()))
    throw bad_input(msg("the UTF-16 text is damaged")).at(name_);
  undecoded_.erase(0, undecoded_.size() - rest.size());
}

std::string_view LineReader::peek(std::size_t most) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  while (buffer_.size() - taken_ < mark.size() + most && read_more()) {
  }
  const std::string_view next = std::string_view(buffer_).substr(taken_);
  return next.substr(next.starts_with(mark) ? mark.size() : 0, most);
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
  // Text that was copied from a forum or a chat may bring the fence of its code block along.
  if (kind_ == Kind::document && !within_line_ && line.starts_with("```") && line.size() < 16)
    line = "";
  is_copy_whole_ &= copy_.size() < most_copied_;
  if (is_copy_whole_)
    (copy_ += within_line_ || is_utf8(line) ? std::string(line) : from_windows_1252(line)) +=
        within_line_ ? "" : "\n";
  return line;
}

const std::string& LineReader::copy() {
  while (copy_.size() < most_copied_ && next_piece(max_line_bytes)) {
  }
  return copy_;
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
