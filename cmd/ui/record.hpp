#pragma once

// The one way from a result to a table, tab-separated text or JSON.

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "cmd/spec/records.hpp"
#include "cmd/ui/console.hpp"
#include "core/rules/guess_counts.hpp"
#include "core/rules/variant.hpp"

namespace bulls::ui {

struct Field;
using Record = std::vector<Field>;

// A name such as a state or a grade, which people see in their own language.
struct Word {
  std::string_view name;
};

// A figure that people need to two places only.
struct Rounded {
  std::optional<double> number;
};

class Value {
 public:
  using List = std::vector<Value>;
  using Content = std::variant<std::monostate, bool, std::int64_t, double, std::string, Word, Text,
                               Rounded, GuessCounts, List, Record>;

  // Whatever touches `content_` is defined out of line, where `Field` is complete.
  Value();  // Unknown.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  Value(bool truth);
  Value(std::int64_t number);
  template <std::integral Number>
  Value(Number number) : Value(static_cast<std::int64_t>(number)) {}
  Value(double number);
  Value(std::string text);
  Value(std::string_view text) : Value(std::string(text)) {}
  Value(const char* text) : Value(std::string(text)) {}
  Value(Word word);
  Value(Text text);  // It is shown as it is, so a user's text in it must be printable already.
  Value(Rounded figure);
  Value(GuessCounts distribution);
  Value(List items);
  Value(Record object);
  template <typename Known>
  Value(const std::optional<Known>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

  template <typename Items>
  static Value list_of(const Items& items) {
    return List(items.begin(), items.end());
  }

  [[nodiscard]] const Content& content() const { return content_; }

 private:
  Content content_;
};

struct Field {
  std::string name;
  Value value;
};

void append(Record& record, const Record& more);

// Says over which guesses a result is the best, or which a player used.
Field guess_policy_field(GuessPolicy guess_policy);

// As a terminal shows it.
Text for_people(const Value& value);

// Never "-0.00".
std::string fixed_point(double value, int places);

// Writes one line of JSON, whatever the console's format.
void print_json(Console& console, const Record& record);

// The same for a record with a long list, whose items are made one at a time. The field of that
// `name` only marks its place.
void print_json(Console& console, const Record& record, std::string_view name, std::size_t size,
                const std::function<Record(std::size_t)>& item);

// The reply to a line of input that could not be used. Programs get it in English.
void print_error_line(Console& console, const Message& reason);

// Writes records of one kind. JSON gets every field. The other formats get the columns of the kind,
// and then `more_columns`, which some option has asked for. A header is written at once, so that an
// empty list has one too. It has the names of the columns, or else the `headings`, which a user may
// have written.
class RecordList {
 public:
  RecordList(Console& console, const records::RecordKind& kind, std::string_view more_columns = {},
             std::span<const std::string> headings = {});

  void add(const Record& record);
  // A terminal gets its table only now, when the widths are known.
  void finish();

 private:
  void add_row(const Record& record);
  void write_line(const std::vector<std::string>& cells);

  Console& console_;
  std::string_view users_text_;
  std::vector<std::string> columns_;
  Rows rows_;
  std::string alignment_;
};

// Writes a lone record; on a terminal, a field a line, and a distribution as a histogram.
void print_record(Console& console, const records::RecordKind& kind, const Record& record,
                  std::string_view more_columns = {});
// As `print_record`, but a pipe gets a name and a value on each line.
void print_pairs(Console& console, const Record& record);

}  // namespace bulls::ui
