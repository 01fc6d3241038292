#pragma once

// The one way from a result to a table, tab-separated text or JSON.

#include <concepts>
#include <optional>
#include <string>
#include <variant>
#include <vector>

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

// Our own text, which may hold colour sequences and so is written as it is.
struct Painted {
  std::string text;
};

// A figure that people need to two places only.
struct Rounded {
  std::optional<double> number;
};

class Value {
 public:
  using List = std::vector<Value>;
  using Content = std::variant<std::monostate, bool, std::int64_t, double, std::string, Word,
                               Painted, Rounded, GuessCounts, List, Record>;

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
  Value(Painted text);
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

// Says over which guesses a result is the best, or which a player used.
Field among_field(Among among);

// Never "-0.00".
std::string fixed_point(double value, int places);

// Writes one line of JSON, whatever the console's format.
void print_json(Console& console, const Record& record);

// The reply to a line of input that could not be used. Programs get it in English.
void print_error_line(Console& console, const Message& reason);

// Writes records of one kind. JSON gets every field; the other formats get the first `columns`.
class RecordList {
 public:
  RecordList(Console& console, std::size_t columns) : console_(console), columns_(columns) {}

  void add(const Record& record);
  // A terminal gets its table only now, when the widths are known.
  void finish();

 private:
  Console& console_;
  std::size_t columns_;
  Rows rows_;
  std::string alignment_;
};

// Writes a lone record; on a terminal, a field a line, and a distribution as a histogram.
void print_record(Console& console, const Record& record, std::size_t columns = ~std::size_t{0});
// As `print_record`, but a pipe gets a name and a value on each line.
void print_pairs(Console& console, const Record& record);

// A bar that is full at 1.
std::string bar(const Console& console, double fraction, std::size_t width);

}  // namespace bulls::ui
