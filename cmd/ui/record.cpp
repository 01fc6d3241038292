#include "cmd/ui/record.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <span>

#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"
#include "core/support/overloaded.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

using Json = nlohmann::ordered_json;
constexpr int piped_places = 4;

Json to_json(double number) {
  return Json::parse(fixed_point(number, piped_places));
}

Json to_json(const Value& value) {
  return std::visit(
      Overloaded{
          [](std::monostate) { return Json(); },
          [](double number) { return to_json(number); },
          [](Rounded figure) { return figure.number ? to_json(*figure.number) : Json(); },
          [](Word word) { return Json(word.name); },
          [](const Painted& painted) { return Json(painted.text); },
          [](const GuessCounts& counts) {
            Json object = Json::object();
            for (const auto& [guesses, games] : counts.games_by_guesses)
              object[std::to_string(guesses)] = games;
            return object;
          },
          [](const Value::List& items) {
            Json array = Json::array();
            for (const Value& item : items) array.push_back(to_json(item));
            return array;
          },
          [](const Record& record) {
            Json object = Json::object();
            for (const Field& field : record)
              object[std::string(field.name)] = to_json(field.value);
            return object;
          },
          [](const auto& plain) { return Json(plain); },
      },
      value.content());
}

std::string to_text(const Value& value, bool for_people) {
  return std::visit(
      Overloaded{
          [&](bool truth) -> std::string {
            if (for_people) return truth ? tr("yes") : tr("no");
            return truth ? "true" : "false";
          },
          [](std::int64_t number) { return std::to_string(number); },
          [&](double number) {
            return for_people ? decimal(number, piped_places) : fixed_point(number, piped_places);
          },
          [&](Rounded figure) {
            return figure.number && for_people ? decimal(*figure.number, 2)
                                               : to_text(figure.number, false);
          },
          [](const std::string& text) { return printable(text); },
          [](const Painted& painted) { return painted.text; },
          [&](Word word) { return for_people ? word_for(word.name) : std::string(word.name); },
          [](const GuessCounts& counts) {
            std::string text;
            for (const auto& [guesses, games] : counts.games_by_guesses) {
              text += formatted("{}{}:{}", text.empty() ? "" : ",", guesses, games);
            }
            return text.empty() ? "-" : text;
          },
          [](const auto&) { return std::string("-"); },
      },
      value.content());
}

std::span<const Field> first_fields(const Record& record, std::size_t count) {
  return std::span(record).first(std::min(count, record.size()));
}

void print_tabs(Console& console, std::span<const Field> fields) {
  std::string line;
  for (const Field& field : fields) (line += to_text(field.value, false)) += '\t';
  line.back() = '\n';
  console.write(line);
}

Lines histogram(const Console& console, const GuessCounts& counts) {
  std::uint64_t tallest = 0;
  for (const auto& entry : counts.games_by_guesses) tallest = std::max(tallest, entry.second);
  Rows rows{{console.paint(Style::dim, word_for("guesses")),
             console.paint(Style::dim, word_for("games"))}};
  for (std::size_t guesses = 1; guesses <= counts.worst(); ++guesses) {
    const auto found = counts.games_by_guesses.find(guesses);
    const std::uint64_t games = found == counts.games_by_guesses.end() ? 0 : found->second;
    if (games == 0 && counts.worst() > 12) continue;
    rows.push_back({std::to_string(guesses), std::to_string(games),
                    bar(console, static_cast<double>(games) / static_cast<double>(tallest),
                        console.width() / 2)});
  }
  return aligned(rows, "rrl");
}

}  // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;
Value::Value(bool truth) : content_(truth) {}
Value::Value(std::int64_t number) : content_(number) {}
Value::Value(double number) : content_(number) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(Painted text) : content_(std::move(text)) {}
Value::Value(Rounded figure) : content_(figure) {}
Value::Value(Word word) : content_(word) {}
Value::Value(GuessCounts distribution) : content_(std::move(distribution)) {}
Value::Value(List items) : content_(std::move(items)) {}
Value::Value(Record object) : content_(std::move(object)) {}

Field among_field(Among among) {
  return {"among", Word{name_in(among_names, among)}};
}

std::string fixed_point(double value, int places) {
  const std::string text = formatted("{:.{}f}", value, places);
  return text.find_first_not_of("-0.") == std::string::npos ? std::string(trim(text, "-")) : text;
}

std::string bar(const Console& console, double fraction, std::size_t width) {
  const auto cells = static_cast<std::size_t>(std::ceil(fraction * static_cast<double>(width)));
  return console.paint(Style::cyan, repeated(console.glyph("▇", "#"), std::min(cells, width)));
}

void print_json(Console& console, const Record& record) {
  // All in ASCII, so that no reader or terminal can take a character for a line break or a command.
  console.write(to_json(record).dump(-1, ' ', true, Json::error_handler_t::replace) + '\n');
}

void print_error_line(Console& console, const Message& reason) {
  if (console.format() == Format::json) return print_json(console, {{"error", reason.render()}});
  console.say(console.for_people() ? tr("error: {}", reason) : "error: " + reason.render());
}

void RecordList::add(const Record& record) {
  const std::span<const Field> fields = first_fields(record, columns_);
  if (console_.format() == Format::json) return print_json(console_, record);
  if (console_.format() == Format::tabs) return print_tabs(console_, fields);
  if (rows_.empty()) {
    rows_.emplace_back();
    for (const Field& field : fields) {
      const Value::Content& content = field.value.content();
      rows_[0].push_back(console_.paint(Style::dim, heading_for(field.name)));
      alignment_ += std::holds_alternative<std::int64_t>(content) ||
                            std::holds_alternative<double>(content) ||
                            std::holds_alternative<Rounded>(content)
                        ? 'r'
                        : 'l';
    }
  }
  rows_.emplace_back();
  for (const Field& field : fields) rows_.back().push_back(to_text(field.value, true));
}

void RecordList::finish() {
  console_.say(fitted(rows_, alignment_, console_.width()));
}

void print_record(Console& console, const Record& record, std::size_t columns) {
  if (!console.for_people()) return RecordList(console, columns).add(record);
  Rows rows;
  Lines chart;
  for (const Field& field : first_fields(record, columns)) {
    if (const auto* counts = std::get_if<GuessCounts>(&field.value.content())) {
      if (counts->games() > 0) chart = histogram(console, *counts);
    } else {
      rows.push_back(
          {heading_for(field.name), console.paint(Style::bold, to_text(field.value, true))});
    }
  }
  console.say(aligned(rows, "ll"));
  if (!chart.empty()) console.say("");
  console.say(chart);
}

void print_pairs(Console& console, const Record& record) {
  if (console.format() != Format::tabs) return print_record(console, record);
  for (const Field& field : record) print_tabs(console, Record{{"name", field.name}, field});
}

}  // namespace bulls::ui
