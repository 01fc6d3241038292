#include "cmd/ui/record.hpp"

#include <algorithm>

#include "cmd/ui/language.hpp"
#include "core/support/csv.hpp"
#include "core/support/format.hpp"
#include "core/support/json.hpp"
#include "core/support/overloaded.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

constexpr int piped_places = 4;

std::string rounded_json(double number) {
  return json_number(parse_decimal(fixed_point(number, piped_places)).value());
}

std::string json_text(const Value& value) {
  const auto count_text = [](const auto& count) {
    return formatted("\"{}\":{}", count.first, count.second);
  };
  const auto field_text = [](const Field& field) {
    return json_string(field.name) + ':' + json_text(field.value);
  };
  return std::visit<std::string>(
      Overloaded{
          [](std::monostate) { return "null"; },
          [](bool truth) { return truth ? "true" : "false"; },
          [](std::int64_t number) { return std::to_string(number); },
          [](double number) { return rounded_json(number); },
          [](Rounded figure) { return json_text(figure.number); },
          [](const std::string& text) { return json_string(text); },
          [](Word word) { return json_string(word.name); },
          [](const Text& text) { return json_string(text.plain()); },
          [&](const GuessCounts& counts) {
            return '{' + bulls::join(counts.games_by_guesses, ",", count_text) + '}';
          },
          [](const Value::List& items) { return '[' + bulls::join(items, ",", json_text) + ']'; },
          [&](const Record& record) { return '{' + bulls::join(record, ",", field_text) + '}'; },
      },
      value.content());
}

// A spreadsheet takes off quotation marks before it looks for a formula. Between tabs, where
// nothing is quoted, it also reads on to the next line after a quotation mark that is not closed.
bool misleads_spreadsheet(std::string_view text, Format format) {
  const std::string folded = fold(text);
  const std::size_t first = folded.find_first_not_of("\" ");
  const bool is_formula = first != std::string::npos &&
                          std::string_view("=+-@").find(folded[first]) != std::string_view::npos;
  return is_formula || (format == Format::tabs && text.starts_with('"') &&
                        std::ranges::count(text, '"') % 2 == 1);
}

// A spreadsheet may split a line at other marks than ours, as a French one does at semicolons, so
// each piece of the text may start a cell.
std::string as_text_for_spreadsheet(std::string_view text, Format format) {
  if (text == "-") return "-";  // It names standard input, and is no formula.
  const std::string_view separators = format == Format::tabs ? ";," : ";";
  std::string safe = misleads_spreadsheet(text, format) ? "'" : "";
  for (std::size_t i = 0; i < text.size(); ++i) {
    safe += text[i];
    if (separators.find(text[i]) != std::string_view::npos &&
        misleads_spreadsheet(text.substr(i + 1), format))
      safe += '\'';
  }
  return safe;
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
          [](const Text& text) { return text.plain(); },
          [&](Word word) { return for_people ? word_for(word.name) : std::string(word.name); },
          [](const GuessCounts& counts) {
            const std::string text = bulls::join(
                counts.games_by_guesses, ",",
                [](const auto& count) { return formatted("{}:{}", count.first, count.second); });
            return text.empty() ? "-" : text;
          },
          [](const auto&) { return std::string("-"); },
      },
      value.content());
}

const Value& value_named(const Record& record, std::string_view name) {
  static const Value unknown;
  const auto field = std::ranges::find(record, name, &Field::name);
  return field == record.end() ? unknown : field->value;
}

std::vector<std::string> columns_in(const records::RecordKind& kind, std::string_view more) {
  std::vector<std::string> columns;
  for (const std::string_view list : {kind.columns, more})
    for (const std::string_view name : words(list)) columns.emplace_back(name);
  return columns;
}

std::string cell_for(const Value& value, bool is_users_text, Format format) {
  const auto* text = std::get_if<std::string>(&value.content());
  if (text != nullptr && is_users_text) {
    const std::string safe = printable_name(*text);
    return format == Format::terminal ? safe : as_text_for_spreadsheet(safe, format);
  }
  const std::string cell = to_text(value, format == Format::terminal);
  // An empty cell is what a spreadsheet or a data frame takes for a value that is missing.
  return format == Format::csv && cell == "-" ? "" : cell;
}

Text cell_for_people(const Value& value, bool is_users_text) {
  const auto* text = std::get_if<Text>(&value.content());
  return text != nullptr ? *text : cell_for(value, is_users_text, Format::terminal);
}

Lines histogram(const Console& console, const GuessCounts& counts) {
  std::uint64_t tallest = counts.lost.value_or(0);
  for (const auto& entry : counts.games_by_guesses) tallest = std::max(tallest, entry.second);
  Rows rows{{dim(word_for("guesses")), dim(word_for("games"))}};
  const auto add = [&](const std::string& label, std::uint64_t games) {
    rows.push_back({label, std::to_string(games),
                    bar(console.theme(), static_cast<double>(games) / static_cast<double>(tallest),
                        console.width() / 2)});
  };
  for (std::size_t guesses = 1; guesses <= counts.worst(); ++guesses) {
    const auto found = counts.games_by_guesses.find(guesses);
    const std::uint64_t games = found == counts.games_by_guesses.end() ? 0 : found->second;
    if (games > 0 || counts.worst() <= 12) add(std::to_string(guesses), games);
  }
  if (counts.lost) add(word_for("lost"), *counts.lost);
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
Value::Value(Text text) : content_(std::move(text)) {}
Value::Value(Rounded figure) : content_(figure) {}
Value::Value(Word word) : content_(word) {}
Value::Value(GuessCounts distribution) : content_(std::move(distribution)) {}
Value::Value(List items) : content_(std::move(items)) {}
Value::Value(Record object) : content_(std::move(object)) {}

void append(Record& record, const Record& more) {
  record.insert(record.end(), more.begin(), more.end());
}

Field guess_policy_field(GuessPolicy guess_policy) {
  return {"among", Word{name_in(guess_policy_names, guess_policy)}};
}

Text for_people(const Value& value) {
  return cell_for_people(value, false);
}

std::string fixed_point(double value, int places) {
  const std::string text = formatted("{:.{}f}", value, places);
  return text.find_first_not_of("-0.") == std::string::npos ? std::string(trim(text, "-")) : text;
}

void print_json(Console& console, const Record& record) {
  console.write(json_text(record) + '\n');
}

void print_json(Console& console, const Record& record, std::string_view name, std::size_t size,
                const std::function<Record(std::size_t)>& item) {
  for (const Field& field : record) {
    console.write((&field == record.data() ? "{" : ",") + json_text(field.name) + ':');
    if (field.name != name) {
      console.write(json_text(field.value));
      continue;
    }
    console.write("[");
    for (std::size_t i = 0; i < size; ++i) console.write((i == 0 ? "" : ",") + json_text(item(i)));
    console.write("]");
  }
  console.write("}\n");
}

void print_error_line(Console& console, const Message& reason) {
  if (console.format() == Format::json) return print_json(console, {{"error", reason.render()}});
  console.print(console.for_people() ? tr("error: {}", reason) : "error: " + reason.render());
}

RecordList::RecordList(Console& console, const records::RecordKind& kind,
                       std::string_view more_columns, std::span<const std::string> headings)
    : console_(console), users_text_(kind.users_text), columns_(columns_in(kind, more_columns)) {
  if (!console.take_header_request()) return;
  std::vector<std::string> cells = columns_;
  for (std::size_t i = 0; i < headings.size(); ++i)
    cells.at(i) = cell_for(headings[i], true, console.format());
  write_line(cells);
}

void RecordList::write_line(const std::vector<std::string>& cells) {
  const bool is_csv = console_.format() == Format::csv;
  console_.write(is_csv ? bulls::join(cells, ",", csv_cell) + "\r\n"
                        : bulls::join(cells, "\t") + "\n");
}

void RecordList::add(const Record& record) {
  if (console_.format() == Format::json) return print_json(console_, record);
  if (console_.for_people()) return add_row(record);
  std::vector<std::string> cells;
  cells.reserve(columns_.size());
  for (const std::string& name : columns_)
    cells.push_back(
        cell_for(value_named(record, name), is_among(name, users_text_), console_.format()));
  write_line(cells);
}

void RecordList::add_row(const Record& record) {
  if (rows_.empty()) {
    rows_.emplace_back();
    for (const std::string& name : columns_) {
      const Value::Content& content = value_named(record, name).content();
      const bool is_number = std::holds_alternative<std::int64_t>(content) ||
                             std::holds_alternative<double>(content) ||
                             std::holds_alternative<Rounded>(content);
      rows_[0].push_back(dim(heading_for(name)));
      alignment_ += is_number ? 'r' : 'l';
    }
  }
  rows_.emplace_back();
  for (const std::string& name : columns_)
    rows_.back().push_back(cell_for_people(value_named(record, name), is_among(name, users_text_)));
}

void RecordList::finish() {
  console_.print(fitted(rows_, alignment_, console_.width()));
}

void print_record(Console& console, const records::RecordKind& kind, const Record& record,
                  std::string_view more_columns) {
  if (!console.for_people()) return RecordList(console, kind, more_columns).add(record);
  Rows rows;
  Lines chart;
  for (const std::string& name : columns_in(kind, more_columns)) {
    const Value& value = value_named(record, name);
    if (const auto* counts = std::get_if<GuessCounts>(&value.content())) {
      if (counts->games() > 0 || counts->lost > 0) chart = histogram(console, *counts);
    } else {
      rows.push_back({heading_for(name), bold(cell_for_people(value, false))});
    }
  }
  console.print(aligned(rows, "ll"));
  if (!chart.empty()) console.print("");
  console.print(chart);
}

void print_pairs(Console& console, const Record& record) {
  if (console.for_people() || console.format() == Format::json) {
    const std::string names = bulls::join(record, " ", &Field::name);
    return print_record(console, {names}, record);
  }
  RecordList list(console, records::daily_statistic);
  for (const Field& field : record) list.add({{"name", field.name}, {"value", field.value}});
}

}  // namespace bulls::ui
