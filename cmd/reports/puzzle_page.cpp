#include "cmd/reports/puzzle_page.hpp"

#include "cmd/reports/pegs_and_counts.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

constexpr std::string_view style = R"(
body { font: 11pt/1.35 sans-serif; color: #000; background: #fff; max-width: 18cm; margin: auto }
h1 { font-size: 17pt }
h2 { font-size: 12pt; margin: 0 0 2mm }
section { display: inline-block; vertical-align: top; margin: 3mm 8mm 4mm 0; break-inside: avoid }
table { border-collapse: collapse }
th { font-size: 8pt; font-weight: normal; padding: 0 1mm }
td { text-align: center; min-width: 6mm; height: 6mm; padding: 0 }
td.symbol { border: 1px solid #777; font: bold 12pt monospace }
tfoot td.symbol { border: 2px solid #000; height: 8mm }
.answers { break-before: page }
.answers section { display: block; font-size: 9.5pt }
ol { margin: 0 }
footer { font-size: 8pt; margin-top: 4mm }
)";

// Only ASCII comes out, so the page is whole in any locale.
std::string escaped(std::string_view text) {
  std::string html;
  while (!text.empty()) {
    const char32_t c = take_character(text).value_or(U'?');
    if (c < 128 && std::u32string_view(U"&<>\"'").find(c) == std::u32string_view::npos) {
      html += static_cast<char>(c);
    } else {
      html += formatted("&#{};", std::uint32_t{c});
    }
  }
  return html;
}

std::string element(std::string_view name, std::string_view text) {
  return formatted("<{0}>{1}</{0}>\n", name, escaped(text));
}

std::string faces_of(const Notation& notation, Code code) {
  std::string faces;
  for (std::size_t p = 0; p < notation.rules().length; ++p) faces += face_of(notation, code[p]);
  return faces;
}

std::string boxes(std::string_view faces) {
  std::string html;
  for (const std::string_view face : characters_of(faces))
    html += formatted("<td class=\"symbol\">{}</td>", escaped(face));
  return html;
}

std::string clue_table(const Notation& notation, const Puzzle& puzzle) {
  const std::size_t length = notation.rules().length;
  const bool has_two_counts = type_of(notation.rules().answer_kind).has_two_counts();
  std::string html = formatted(
      "<table>\n<thead><tr><th colspan=\"{}\"></th>{}</tr></thead>\n<tbody>\n", length + 1,
      has_two_counts ? element("th", tr("bulls")) + element("th", tr("cows")) : element("th", ""));
  for (std::size_t i = 0; i < puzzle.clues.size(); ++i) {
    const Turn& clue = puzzle.clues[i];
    html += formatted("<tr><th>{}</th>{}{}</tr>\n", i + 1, boxes(faces_of(notation, clue.guess)),
                      has_two_counts
                          ? formatted("<td>{}</td><td>{}</td>", clue.answer.bulls, clue.answer.cows)
                          : element("td", translate(notation.in_words(clue.answer))));
  }
  return html + formatted("</tbody>\n<tfoot><tr><th>?</th>{}</tr></tfoot>\n</table>\n",
                          boxes(std::string(length, ' ')));
}

std::string instructions(const Notation& notation) {
  std::string html = element(
      "p",
      tr("Each secret is {}. A bull is a right symbol in the right place, and a cow is a right "
         "symbol in the wrong place. Exactly one secret fits the clues.",
         notation.describe_secrets()));
  if (!notation.uses_pegs()) return html;
  std::vector<Message> legend;
  legend.reserve(notation.rules().symbols);
  for (Symbol peg = 0; peg < notation.rules().symbols; ++peg)
    legend.emplace_back(face_of(notation, peg) +
                        (" = " + translate(name_of(notation.palette()[peg]))));
  return html + element("p", translate(joined(legend, ", ")));
}

}  // namespace

std::string puzzle_page(const Notation& notation, std::span<const Puzzle> puzzles,
                        std::span<const std::vector<std::string>> answers,
                        const std::string& origin) {
  const std::string title = tr("Find the secret");
  const std::string language_code = tr("en");  // Each catalogue gives its own.
  std::string html = formatted(
      "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta "
      "charset=\"utf-8\">\n{}<style>{}</style>\n</head>\n<body>\n{}{}",
      language_code, element("title", title), style, element("h1", title), instructions(notation));
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    html += formatted("<section>\n{}{}</section>\n",
                      element("h2", tr("Puzzle {}", i + 1) + ' ' + repeated("★", puzzles[i].stars)),
                      clue_table(notation, puzzles[i]));
  }
  std::vector<Message> key;
  key.reserve(answers.size());
  for (std::size_t i = 0; i < answers.size(); ++i)
    key.emplace_back(formatted("{}. {}", i + 1, faces_of(notation, puzzles[i].secret)));
  if (!answers.empty())
    html += "<div class=\"answers\">\n" + element("h1", tr("Worked answers")) +
            element("p", tr("Key: {}", joined(key, " \u2003 ")));
  for (std::size_t i = 0; i < answers.size(); ++i) {
    html +=
        "<section>\n" +
        element("h2", tr("{}: {}", tr("Puzzle {}", i + 1), faces_of(notation, puzzles[i].secret))) +
        "<ol>\n";
    for (const std::string& sentence : answers[i]) html += element("li", sentence);
    html += "</ol>\n</section>\n";
  }
  if (!answers.empty()) html += element("footer", origin);
  return html + (answers.empty() ? "" : "</div>\n") + "</body>\n</html>\n";
}

}  // namespace bulls::ui
