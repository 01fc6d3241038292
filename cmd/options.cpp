#include "cmd/options.hpp"

#include <cmath>
#include <limits>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/log.hpp"
#include "cmd/ui/language.hpp"
#include "core/reading/game_reader.hpp"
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

// Such as 512M, 1.5G or 16GiB. A bare number is refused, as it could be meant in any unit.
std::size_t parse_memory(const std::string& text) {
  constexpr double least = 16 << 20;
  const std::string folded = fold(text);
  const std::string_view digits =
      std::string_view(folded).substr(0, folded.find_first_not_of("0123456789."));
  const std::string_view unit = std::string_view(folded).substr(digits.size());
  const double number = parse_decimal(digits).value_or(0);
  const bool has_unit = !unit.empty() && (unit.size() == 1 || is_among(unit.substr(1), "b ib"));
  const std::size_t power =
      has_unit ? std::string_view("kmgt").find(unit[0]) : std::string_view::npos;
  const double bytes =
      power == std::string_view::npos ? 0 : std::ldexp(number, 10 * static_cast<int>(power + 1));
  if (bytes >= least && bytes < std::ldexp(1, std::numeric_limits<std::size_t>::digits - 1))
    return static_cast<std::size_t>(bytes);
  throw bad_input(
      msg("--memory needs a size of 16M or more, such as 512M or 16G, not {}", quote(text)));
}

// -nozero is about the first of ten or more symbols, which another alphabet may not call 0.
void warn_if_zero_may_lead(cli::Arguments& arguments, const Notation& notation) {
  if (!notation.rules().no_zero) {
    arguments.warn(msg("-nozero has no effect with fewer than ten symbols"));
  } else if (notation.character(0) != '0') {
    arguments.warn(msg("with this alphabet, -nozero forbids a leading {}, its first symbol",
                       notation.alphabet().substr(0, 1)));
  }
}

}  // namespace

std::optional<std::size_t> stated_threads(cli::Arguments& arguments) {
  return arguments.number(flags::threads, 1, 1024);
}

Resources stated_resources(cli::Arguments& arguments) {
  Resources resources;
  resources.threads = stated_threads(arguments).value_or(available_cores());
  if (const auto size = arguments.text(flags::memory)) resources.memory_bytes = parse_memory(*size);
  if (const auto name = environment("BULLS_KERNELS")) resources.kernels = kernels_named(*name);
  log_line(formatted("kernels: {}, threads: {}, memory: {} MiB", kernel_names()[resources.kernels],
                     resources.threads, resources.memory_bytes >> 20));
  return resources;
}

Notation stated_notation(cli::Arguments& arguments) {
  return stated_reading(arguments).notation();
}

Spelling stated_spelling(cli::Arguments& arguments) {
  const std::optional<std::string> palette = arguments.text(flags::palette);
  return {arguments.text(flags::alphabet).value_or(""),
          palette ? parse_palette(*palette) : Palette{}};
}

ReadOptions stated_reading(cli::Arguments& arguments) {
  ReadOptions options{std::nullopt, stated_spelling(arguments)};
  if (const auto place = arguments.choice<std::size_t>(flags::counts))
    options.counts = count_orders.at(*place);
  if (const std::optional<std::string> name = arguments.text(flags::rules)) {
    options.rules = parse_rules(*name);
    if (fold(*name).find("nozero") != std::string::npos)
      warn_if_zero_may_lead(arguments, options.notation());
  }
  return options;
}

std::size_t stated_tries(cli::Arguments& arguments, const NamedRules& rules) {
  return arguments.number(flags::tries, 1, max_turns).value_or(rules.default_tries());
}

std::optional<std::uint64_t> stated_seed(cli::Arguments& arguments) {
  return arguments.wide_number(flags::seed, 0, ~std::uint64_t{0});
}

std::optional<Level> stated_level(cli::Arguments& arguments) {
  arguments.allow_one_of({&flags::easy, &flags::normal});
  if (arguments.has(flags::easy)) return Level::easy;
  return arguments.has(flags::normal) ? std::optional(Level::normal) : std::nullopt;
}

Among stated_among(cli::Arguments& arguments) {
  arguments.forbid_with(flags::free_guesses, {&flags::candidates_only, &flags::hard});
  const bool hard = arguments.has(flags::hard);
  if (arguments.has(flags::candidates_only) || hard) return Among::candidates;
  return arguments.has(flags::free_guesses) ? Among::any : Among::secrets;
}

void disregard_spelling(cli::Arguments& arguments) {
  arguments.disregard(flags::alphabet);
  arguments.disregard(flags::palette);
}

LineReader open_operand(std::string_view path) {
  NamedSource source = open_bytes(path, ui::tr("standard input"));
  return {std::move(source.bytes), std::move(source.name)};
}

RecordedGame only_game_in(LineReader& lines, const ReadOptions& reading, ui::Console& console) {
  GameReader reader(lines, reading, warnings_to(console));
  RecordedGame game = reader.next().value();
  if (const std::optional<RecordedGame> second = reader.next()) {
    throw bad_input(msg("a second game starts here, and --from takes one"))
        .at(lines.place(second->first_line));
  }
  return game;
}

Warn warnings_to(ui::Console& console) {
  return [&console](const Message& warning) { console.warn(warning); };
}

}  // namespace bulls
