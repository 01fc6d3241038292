#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cmd/cli/flags.hpp"

namespace bulls::cli {

// A command line, taken apart. Values are kept as text until they are asked for, and every getter
// throws on one that it cannot accept.
class Arguments {
 public:
  explicit Arguments(std::vector<std::string> words);

  [[nodiscard]] const Command& command() const { return *command_; }

  [[nodiscard]] bool has(const Flag& flag) const { return values_.contains(&flag); }
  [[nodiscard]] std::optional<std::string> text(const Flag& flag) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const Flag& flag, std::uint64_t least,
                                                    std::uint64_t most) const;
  [[nodiscard]] std::optional<double> seconds(const Flag& flag) const;
  [[nodiscard]] std::optional<std::size_t> threads() const {
    return number(flags::threads, 1, 1024);
  }
  // One of the flag's choices; the first of them if it is not given.
  [[nodiscard]] std::string_view choice(const Flag& flag) const;

  [[nodiscard]] std::vector<std::string_view> operands(std::size_t least, std::size_t most) const;
  static constexpr std::size_t any_number = ~std::size_t{0};

  void allow_one_of(std::initializer_list<const Flag*> rivals) const;
  // Throws if `flag` comes with any of `others`.
  void forbid_with(const Flag& flag, std::initializer_list<const Flag*> others) const;

 private:
  void find_command(std::vector<std::string>& words);
  void parse_flags(const std::vector<std::string>& words);

  const Command* command_ = commands().data();
  std::map<const Flag*, std::string> values_;
  std::vector<std::string> operands_;
};

// The value that `flag` has among `words`, empty if it takes none. It never fails, so that the
// complaint about a bad command line can be in the language and style that the line asks for.
std::optional<std::string> peek_at(const std::vector<std::string>& words, const Flag& flag);

}  // namespace bulls::cli
