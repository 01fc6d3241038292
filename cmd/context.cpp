#include "cmd/context.hpp"

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/log.hpp"
#include "cmd/ui/language.hpp"
#include "core/game/files/game_reader.hpp"
#include "core/solver/options.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

std::size_t kernels_named(std::string_view name) {
  const std::vector<std::string_view> names = kernel_names();
  if (const auto place = from_name<std::size_t>(names, name)) return *place;
  throw bad_input(msg("{} must be one of {}, not {}", "BULLS_KERNELS",
                      joined({names.begin(), names.end()}, ", "), quote(name)));
}

}  // namespace

std::optional<NamedRules> Context::stated_rules() const {
  const std::optional<std::string> name = arguments.text(flags::rules);
  return name ? std::optional(parse_rules(*name)) : std::nullopt;
}

std::string Context::alphabet() const {
  return arguments.text(flags::alphabet).value_or("");
}

Notation Context::notation(const NamedRules& rules) const {
  return Notation(rules, alphabet());
}

std::size_t Context::tries(const NamedRules& rules) const {
  return arguments.number(flags::tries, 1, max_turns).value_or(rules.default_tries());
}

std::optional<Level> Context::stated_level() const {
  arguments.allow_one_of({&flags::easy, &flags::normal});
  if (arguments.has(flags::easy)) return Level::easy;
  return arguments.has(flags::normal) ? std::optional(Level::normal) : std::nullopt;
}

Among Context::among() const {
  arguments.forbid_with(flags::free_guesses, {&flags::candidates_only, &flags::hard});
  if (arguments.has(flags::free_guesses)) return Among::any;
  return arguments.has(flags::candidates_only) || arguments.has(flags::hard) ? Among::candidates
                                                                             : Among::secrets;
}

Resources Context::resources() const {
  Resources resources;
  resources.threads = arguments.threads().value_or(available_cores());
  if (const auto name = environment("BULLS_KERNELS")) resources.kernels = kernels_named(*name);
  log_line(
      formatted("kernels: {}, threads: {}", kernel_names()[resources.kernels], resources.threads));
  return resources;
}

ReadOptions Context::read_options() const {
  return {stated_rules(), alphabet(),
          [&out = console](const Message& warning) { out.warn(warning); }};
}

LineReader open_operand(std::string_view path) {
  return open_lines(path, ui::tr("standard input"));
}

}  // namespace bulls
