#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cmd/spec/flags.hpp"

namespace bulls::cli {

// A command line, taken apart. Each command reads it into a checked struct before any work, and
// every getter throws on a value that it cannot accept. A flag that no getter was asked for draws a
// warning, so that none is ignored in silence.
class Arguments {
 public:
  // Never throws, so that even a bad line can be answered in the language that it asks for.
  explicit Arguments(std::vector<std::string> words);
  // Throws what is wrong with the line, if anything.
  void require_well_formed() const;

  [[nodiscard]] const Command& command() const { return *command_; }

  bool has(const Flag& flag) { return text(flag).has_value(); }
  std::optional<std::string> text(const Flag& flag);
  // For a flag that repeats.
  std::vector<std::string> texts(const Flag& flag);
  std::optional<std::size_t> number(const Flag& flag, std::size_t least, std::size_t most);
  std::optional<std::uint64_t> wide_number(const Flag& flag, std::uint64_t least,
                                           std::uint64_t most);
  std::optional<double> seconds(const Flag& flag);
  // The enumerator whose place among the flag's choices was given.
  template <typename Enum>
  std::optional<Enum> choice(const Flag& flag) {
    const std::optional<std::size_t> place = place_of_choice(flag);
    return place ? std::optional(static_cast<Enum>(*place)) : std::nullopt;
  }

  [[nodiscard]] std::vector<std::string> operands(std::size_t least, std::size_t most) const;
  void require_no_operands() const { require_operands(0, 0); }
  static constexpr std::size_t any_number = ~std::size_t{0};

  // These throw, and do not count as reading a flag.
  void require_compatible_flags() const;
  // These two are for what depends on a value, and so cannot be declared with the command.
  void forbid_with(const Flag& flag, const Flag& other) const;
  void require_with(const Flag& flag, bool satisfied, const Message& needed) const;

  // The same line, with another value for a flag that it has.
  [[nodiscard]] Arguments with(const Flag& flag, std::string_view value) const {
    Arguments other = *this;
    other.flags_.at(&flag).values = {std::string(value)};
    return other;
  }

  // For a flag that was read, but has no effect after all.
  void disregard(const Flag& flag, std::optional<Message> reason = std::nullopt);
  void warn(Message warning) { warnings_.push_back(std::move(warning)); }
  [[nodiscard]] std::vector<Message> warnings() const;

 private:
  struct Given {
    std::vector<std::string> values;
    bool used = false;
  };

  void find_command(std::vector<std::string>& words);
  void refuse_empty_values(const std::vector<std::string>& words);
  void parse_flags(const std::vector<std::string>& words);
  void require_operands(std::size_t least, std::size_t most) const;
  void note_fault(Message fault);
  std::optional<std::size_t> place_of_choice(const Flag& flag);

  const Command* command_ = commands().data();
  std::map<const Flag*, Given> flags_;
  std::vector<std::string> operands_;
  std::optional<Message> fault_;
  std::vector<Message> warnings_;
};

}  // namespace bulls::cli
