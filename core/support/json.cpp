#include "core/support/json.hpp"

#include <istream>
#include <nlohmann/json.hpp>
#include <utility>

namespace bulls {
namespace {

// The store uses this type too, so that they share its compiled code.
using JsonValue = nlohmann::ordered_json;

// Offers the rest of a `LineReader` as a stream, which is what the parser of JSON takes.
class PieceBuffer : public std::streambuf {
 public:
  PieceBuffer(LineReader& lines, std::string first_piece) : lines_(lines) {
    offer(std::move(first_piece));
  }

 private:
  void offer(std::string piece) {
    piece_ = std::move(piece);
    if (!lines_.is_within_line()) piece_ += '\n';
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
  }

  int_type underflow() override {
    const std::optional<std::string_view> piece = lines_.next_piece(max_line_bytes);
    if (!piece) return traits_type::eof();
    offer(std::string(*piece));
    return traits_type::to_int_type(piece_.front());
  }

  LineReader& lines_;
  std::string piece_;
};

// Hands the parser's events on to a visitor.
class EventRelay final : public JsonValue::json_sax_t {
 public:
  explicit EventRelay(JsonVisitor& visitor) : visitor_(visitor) {}

  bool null() override { return scalar(Scalar::null, "null"); }
  bool boolean(bool value) override { return scalar(Scalar::boolean, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return scalar(Scalar::number, std::to_string(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return scalar(Scalar::number, std::to_string(value));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return scalar(Scalar::number, text);
  }
  bool string(string_t& text) override { return scalar(Scalar::string, std::move(text)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& name) override {
    visitor_.key(std::move(name));
    return true;
  }
  bool start_object(std::size_t /*size*/) override {
    visitor_.open(JsonVisitor::Container::object);
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    visitor_.open(JsonVisitor::Container::array);
    return true;
  }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    visitor_.close();
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const JsonValue::exception& /*error*/) override {
    return false;
  }

 private:
  using Scalar = JsonVisitor::Scalar;

  bool scalar(Scalar kind, std::string text) {
    visitor_.scalar(kind, std::move(text));
    return true;
  }

  JsonVisitor& visitor_;
};

}  // namespace

bool visit_json(std::string start, LineReader& lines, JsonValues values, JsonVisitor& visitor) {
  PieceBuffer buffer(lines, std::move(start));
  std::istream stream(&buffer);
  // The stream would otherwise swallow a failure to read, and end as if all were well.
  stream.exceptions(std::ios::badbit);
  EventRelay relay(visitor);
  do {
    if (!JsonValue::sax_parse(stream, &relay, JsonValue::input_format_t::json,
                              values == JsonValues::one))
      return false;
  } while (values == JsonValues::any_number && !(stream >> std::ws).eof());
  return true;
}

std::string json_string(std::string_view text) {
  return JsonValue(text).dump(-1, ' ', true, JsonValue::error_handler_t::replace);
}

std::string json_number(double number) {
  return JsonValue(number).dump();
}

}  // namespace bulls
