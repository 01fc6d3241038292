#include "core/support/line_reader.hpp"
#include "tests/helpers.hpp"

namespace bulls {
namespace {

std::vector<std::string> lines_in(std::string_view bytes) {
  // A byte at a time, so that every character straddles two reads.
  LineReader reader(
      [source = bytes_of(bytes)](std::span<char> buffer) { return source(buffer.first(1)); },
      "file");
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.emplace_back(*line);
  return lines;
}

TEST_CASE("quoted input is short and holds no control character") {
  CHECK(quote("a\x1b[2J\tb\n") == "'a\\x1b[2J\\x09b\\x0a'");
  CHECK(quote("\xC2\x9B\xFF é") == "'\\u009b\\xff é'");
  CHECK(quote("\xE2\x80\xA8") == "'\\u2028'");
  CHECK(quote(std::string(1000, 'x')).size() == 45);
}

TEST_CASE("a decimal is the whole text, and finite") {
  CHECK(parse_decimal("2") == 2);
  CHECK(parse_decimal("-.5") == -0.5);
  CHECK(parse_decimal("1e+3") == 1000);
  for (const char* text : {"", ".", " 1", "+1", "1,5", "1.5.", "1e", "0x10", "inf", "nan", "1e999"})
    CHECK_FALSE(parse_decimal(text));
}

TEST_CASE("folding erases case, accents and typography") {
  CHECK(fold("PLACÉS\u00A0１２ −3") == "places 12 -3");
  CHECK(fold("БЫКИ 볼 1️⃣") == "быки 볼 1");
  CHECK(fold_keeping_accents("À１") == "à1");
  CHECK((columns_of(U'볼') == 2 && columns_of(U'⚫') == 2 && columns_of(U'●') == 1));
  CHECK(to_ascii("Série « É »") == "Serie \" E \"");
}

TEST_CASE("numbers are decimal and whole") {
  CHECK(parse_number<int>("0123") == 123);
  CHECK(!parse_number<unsigned>("-1"));
  CHECK(!parse_number<int>("12x"));
  CHECK(!parse_number<std::uint64_t>("18446744073709551616"));
}

TEST_CASE("a slip finds its word, and nonsense finds none") {
  const std::vector<std::string_view> names{"play", "daily", "analyze"};
  CHECK(nearest("paly", names) == "play");
  CHECK(nearest("analyse", names) == "analyze");
  CHECK(!nearest("xyzzy", names));
}

TEST_CASE("SplitMix64 gives its published first output") {
  CHECK(SplitMix64(0).next() == 0xE220A8397B1DCDAF);
}

TEST_CASE("lines are the same in every encoding and with every ending") {
  using namespace std::string_view_literals;
  const std::vector<std::string> expected{"é", "", "b"};
  CHECK(lines_in("é\n\nb") == expected);
  CHECK(lines_in("\xEF\xBB\xBFé\r\n\r\nb\r\n") == expected);
  CHECK(lines_in("\xE9\r\rb\r") == expected);
  CHECK(lines_in("\xFF\xFE\xE9\0\n\0\n\0b\0"sv) == expected);
  CHECK(lines_in("\0\xE9\0\n\0\n\0b"sv) == expected);
  CHECK(lines_in("\xFF\xFE\x3D\xD8\x02\xDC"sv) == std::vector<std::string>{"🐂"});
  CHECK_ERROR(lines_in("\xFF\xFE\x3D\xD8\n\0"sv), "damaged");
}

TEST_CASE("a line may be as long as the limit and no longer") {
  CHECK(lines_in(std::string(max_line_bytes, 'x') + "\r\n").size() == 1);
  CHECK_ERROR(lines_in("a\n" + std::string(max_line_bytes + 1, 'x')),
              "line 2: a line may have at most 64 KiB");
}

}  // namespace
}  // namespace bulls
