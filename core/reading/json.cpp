#include "core/reading/json.hpp"

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>

#include "core/support/text.hpp"

namespace bulls::reading {
namespace {

using Json = nlohmann::ordered_json;

// The text of one value, and the line on which each of its objects and arrays opens.
class Gatherer {
 public:
  // True once the value is whole.
  bool add(std::string_view piece, std::size_t line) {
    constexpr std::size_t deepest = 16;
    constexpr std::size_t largest = 16 << 20;
    text += piece;
    for (const char c : piece) {
      if (in_string_) {
        in_string_ = escaped_ || c != '"';
        escaped_ = !escaped_ && c == '\\';
      } else if (c == '"') {
        in_string_ = true;
      } else if (c == '{' || c == '[') {
        ++depth_;
        opening_lines.push_back(line);
      } else if ((c == '}' || c == ']') && depth_ > 0) {
        --depth_;
      }
      if (depth_ > deepest) throw bad_input(msg("this JSON is nested too deeply to be a game"));
    }
    if (text.size() > largest)
      throw bad_input(
          msg("one JSON value may have at most {} MiB; write an object a line", largest >> 20));
    return depth_ == 0;
  }

  std::string text;
  std::deque<std::size_t> opening_lines;

 private:
  std::size_t depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
};

bool holds_structures(const Json& value) {
  return value.is_array() && std::any_of(value.begin(), value.end(),
                                         [](const Json& item) { return item.is_structured(); });
}

std::string text_of_value(const Json& value) {
  if (value.is_null()) return {};
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_array()) return value.dump();
  std::string text;
  for (const Json& item : value) {
    std::string piece = text_of_value(item);
    if (item.is_number() && piece.ends_with(".0")) piece.resize(piece.size() - 2);
    text.append(text.empty() ? "" : " ").append(piece);
  }
  return text;
}

// "blackPegs" is two words.
std::string with_blanks(std::string_view name) {
  std::string text;
  for (const char c : name) {
    if (c != to_lower(c) && !text.empty() && text.back() != to_upper(text.back())) text += ' ';
    text += c;
  }
  return fold(text);
}

class Walker {
 public:
  Walker(std::deque<std::size_t> lines, JsonVisitor visit)
      : lines_(std::move(lines)), visit_(std::move(visit)) {}

  void walk(const Json& value) {
    if (value.is_object()) return walk_object(value);
    const std::size_t line = value.is_array() ? next_line() : line_;
    const bool is_one_turn =
        value.is_array() && !std::all_of(value.begin(), value.end(),
                                         [](const Json& item) { return item.is_structured(); });
    const bool lists_scalars =
        value.is_array() &&
        std::all_of(value.begin(), value.end(),
                    [](const Json& item) {
                      return item.is_string() && item.get<std::string>().size() > 2;
                    }) &&
        value.size() > 2;
    if (!value.is_array() || (is_one_turn && !lists_scalars)) {
      skip_within(value);
      return visit_.text(fold(text_of_value(value)), line);
    }
    for (const Json& item : value) walk(item);
    const bool is_game = std::all_of(value.begin(), value.end(), [](const Json& item) {
      return item.is_object() && !item.contains("game");
    });
    if (is_game && !value.empty()) visit_.end_of_game();
  }

 private:
  std::size_t next_line() {
    if (lines_.empty()) return line_;
    line_ = lines_.front();
    lines_.pop_front();
    return line_;
  }

  void skip_within(const Json& value) {
    for (const Json& item : value) {
      if (!item.is_structured()) continue;
      next_line();
      skip_within(item);
    }
  }

  // The fields of inner objects count as the outer one's: {"answer": {"bulls": 1, "cows": 2}}.
  static void gather(const Json& object, std::deque<Heading>& headings,
                     std::vector<Field>& fields) {
    for (const auto& entry : object.items()) {
      const Heading& heading = headings.emplace_back(with_blanks(entry.key()));
      if (entry.value().is_object()) {
        if (heading.role != Heading::Role::harmless) gather(entry.value(), headings, fields);
      } else if (!holds_structures(entry.value())) {
        const std::string text = text_of_value(entry.value());
        fields.push_back({&heading, heading.role == Heading::Role::game ? text : fold(text)});
      }
    }
  }

  void walk_lists_in(const Json& object) {
    for (const Json& inner : object) {
      if (holds_structures(inner)) {
        walk(inner);
      } else if (inner.is_structured()) {
        next_line();
        if (inner.is_object()) {
          walk_lists_in(inner);
        } else {
          skip_within(inner);
        }
      }
    }
  }

  void walk_object(const Json& object) {
    const std::size_t line = next_line();
    std::deque<Heading> headings;
    std::vector<Field> fields;
    gather(object, headings, fields);
    if (std::none_of(object.begin(), object.end(), holds_structures)) {
      visit_.fields(fields, line);
      return walk_lists_in(object);
    }
    // Beside the list of a game's turns, "guesses" is their number.
    std::erase_if(fields, [](const Field& field) {
      const Heading::Role role = field.heading->role;
      return role == Heading::Role::count ||
             (role == Heading::Role::guess && field.heading->meanings.meet({Meaning::quantity}));
    });
    const bool is_labelled = object.contains("game");
    if (!fields.empty()) visit_.fields(fields, line);
    const JsonVisitor outer = visit_;
    visit_.end_of_game = [] {};
    walk_lists_in(object);
    visit_ = outer;
    if (!is_labelled) visit_.end_of_game();
  }

  std::deque<std::size_t> lines_;
  std::size_t line_ = 0;
  JsonVisitor visit_;
};

}  // namespace

bool opens_json(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('{') && !line.starts_with('[')) return false;
  const std::string_view rest = trim(line.substr(1));
  return rest.empty() || rest.find_first_of(line[0] == '{' ? "\"}" : "{[") == 0;
}

void read_json(std::string_view first_piece, LineReader& lines, const JsonVisitor& visit) {
  const std::size_t first_line = lines.line_number();
  Gatherer gatherer;
  const Json value =
      located([&] { return lines.place(first_line); },
              [&] {
                for (std::optional<std::string_view> piece = first_piece;
                     piece && !gatherer.add(*piece, lines.line_number());)
                  piece = lines.next_piece(max_line_bytes);
                const std::string_view text = trim(gatherer.text, " \t,");
                Json parsed = Json::parse(
                    is_utf8(text) ? std::string(text) : from_windows_1252(text), nullptr, false);
                if (parsed.is_discarded())
                  throw bad_input(msg("{} is not whole JSON", quote(text)));
                return parsed;
              });
  Walker(std::move(gatherer.opening_lines), visit).walk(value);
}

}  // namespace bulls::reading
