#pragma once

// Streams of JSON, in and out. nlohmann's library does the work, behind this header because each
// unit that includes it takes seconds longer to compile.

#include <string>
#include <string_view>

#include "core/support/line_reader.hpp"

namespace bulls {

// Takes the parts of a JSON text in order, so that the whole is never held in memory. It may throw.
class JsonVisitor {
 public:
  enum class Scalar { null, boolean, number, string };
  enum class Container { object, array };

  virtual ~JsonVisitor() = default;
  // `text` is a string without its quotation marks and escapes, or any other value as it is
  // written.
  virtual void scalar(Scalar kind, std::string text) = 0;
  virtual void key(std::string name) = 0;
  virtual void open(Container kind) = 0;
  virtual void close() = 0;
};

enum class JsonValues { one, any_number };

// Reads to the end of `lines`, of which the text `start` has been taken already. False if it is not
// valid JSON.
[[nodiscard]] bool visit_json(std::string start, LineReader& lines, JsonValues values,
                              JsonVisitor& visitor);

// All in ASCII, so that no reader or terminal can take a character for a line break or a command.
// A byte that is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);
// The shortest text that reads back as `number`, with a decimal point or an exponent.
std::string json_number(double number);

}  // namespace bulls
