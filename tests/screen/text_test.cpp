#include "cmd/ui/text.hpp"

#include "cmd/ui/escape_codes.hpp"
#include "cmd/ui/language.hpp"
#include "tests/helpers.hpp"

namespace bulls::ui {
namespace {

std::string as_written(const Lines& lines) {
  return with_escape_codes(join(lines, "|"));
}

TEST_CASE("each span is written between its look and a reset") {
  CHECK(with_escape_codes("a" + Text("b", looks::red) + bold("c") + bold("d")) ==
        "a\x1b[1;38;5;160mb\x1b[0m\x1b[1mcd\x1b[0m");
  CHECK(with_escape_codes(bold("")).empty());
}

TEST_CASE("a phrase keeps the looks of its arguments, and never reads them as a phrase") {
  CHECK(with_escape_codes(tr("<{}> {}", bold("{}"), 7)) == "<\x1b[1m{}\x1b[0m> 7");
  CHECK(filled("{{{1}}} {0}", std::array{Text("a"), Text("b")}).plain() == "{b} a");
}

TEST_CASE("a look for a sentence leaves the pegs in it as they are") {
  CHECK(with_escape_codes(bold("a" + Text("R", {.paper = 1}) + ".")) ==
        "\x1b[1ma\x1b[0m\x1b[48;5;1mR\x1b[0m\x1b[1m.\x1b[0m");
}

TEST_CASE("wrapping keeps looks, pegs and quoted commands whole") {
  CHECK(as_written(wrapped(bold("one two three"), 7)) ==
        "\x1b[1mone two\x1b[0m|\x1b[1mthree\x1b[0m");
  CHECK(join(wrapped("try " + Text(" R  G ", looks::on_green) + ".", 8), "|").plain() ==
        "try| R  G .");
  CHECK(as_written(wrapped("then run 'bulls play' now", 16)) == "then run|'bulls play' now");
  CHECK(as_written(wrapped_paragraphs("a b\n\nc", 1)) == "a|b||c");
}

TEST_CASE("widths count columns, and not bytes or looks") {
  CHECK(display_width(bold("é") + "김") == 3);
  CHECK(shortened("김김김", 4, {Theme::Colors::none, false}).plain() == "김…");
  CHECK(as_written(aligned({{bold("é"), "x"}, {"abc", ""}}, "rl")) ==
        "    \x1b[1mé\x1b[0m  x|  abc");
}

}  // namespace
}  // namespace bulls::ui
