#include "cmd/cli/options.hpp"

#include <cmath>
#include <limits>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/system/log.hpp"
#include "cmd/system/saved_games.hpp"
#include "cmd/ui/language.hpp"
#include "core/importer/importer.hpp"
#include "core/importer/pattern.hpp"
#include "core/rules/secret_finder.hpp"
#include "core/store/text_backup.hpp"
#include "core/support/cgroup.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::size_t least_memory = 16 << 20;

std::size_t kernels_named(std::string_view name) {
  const std::vector<std::string_view> names = kernel_names();
  if (const auto place = from_name<std::size_t>(names, name)) return *place;
  throw bad_input(msg("{} must be one of {}, not {}", "BULLS_KERNELS",
                      joined({names.begin(), names.end()}, ", "), quote(name)));
}

// Such as 512M, 1.5G or 16GiB. A bare number is refused, as it could be meant in any unit.
std::size_t parse_memory(const std::string& text) {
  constexpr double least = least_memory;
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
  } else if (notation.character(0) != "0") {
    arguments.warn(msg("with this alphabet, -nozero forbids a leading {}, its first symbol",
                       notation.alphabet().substr(0, 1)));
  }
}

std::optional<StatedPolicy> stated_guess_policy(cli::Arguments& arguments) {
  if (const std::optional<StatedPolicy> hard = stated_hard_policy(arguments)) return hard;
  return arguments.has(flags::free_guesses) ? std::optional(GuessPolicy::any) : std::nullopt;
}

StatedTerms stated_terms(cli::Arguments& arguments, const ListFinder& finder) {
  const std::optional<std::string> name = arguments.text(flags::rules);
  StatedTerms stated = name ? StatedTerms::named(*name, finder) : StatedTerms{};
  stated.answers = arguments.choice<AnswerKind>(flags::answers);
  stated.level = stated_level(arguments);
  stated.guess_policy = stated_guess_policy(arguments);
  stated.tries = arguments.number(flags::tries, 1, max_turns);
  // Beside a limit, all that is left of --easy is its colours.
  if (stated.tries && stated.level == Level::easy) {
    // They are still not the game's own, so hard mode is settled without them. A file is read as
    // if they were, since its rules are not yet known.
    if (stated.guess_policy && !arguments.has(flags::from))
      stated.guess_policy = GameTerms{}.with(stated).guess_policy;
    stated.answers = AnswerKind::colours;
    stated.level.reset();
  }
  return stated;
}

}  // namespace

std::optional<std::size_t> stated_threads(cli::Arguments& arguments) {
  return arguments.number(flags::threads, 1, 1024);
}

Resources stated_resources(cli::Arguments& arguments) {
  Resources resources;
  const auto [cores, memory] = cgroup_limits();
  resources.threads = stated_threads(arguments).value_or(
      std::min<std::uint64_t>(available_cores(), cores.value_or(available_cores())));
  // The other half is for the program itself and for what shares its group.
  if (memory)
    resources.memory_bytes =
        std::clamp<std::uint64_t>(*memory / 2, least_memory, resources.memory_bytes);
  if (const auto size = arguments.text(flags::memory)) resources.memory_bytes = parse_memory(*size);
  if (const auto name = environment("BULLS_KERNELS")) resources.kernels = kernels_named(*name);
  limit_listing_to(resources.memory_bytes);
  log_line(formatted("kernels: {}, threads: {}, memory: {} MiB", kernel_names()[resources.kernels],
                     resources.threads, resources.memory_bytes >> 20));
  return resources;
}

Spelling stated_spelling(cli::Arguments& arguments) {
  const std::optional<std::string> palette = arguments.text(flags::palette);
  return {.alphabet = arguments.text(flags::alphabet).value_or(""),
          .palette = palette ? parse_palette(*palette) : Palette{},
          .b_may_be_white = ui::translate(name_of(Hue::white)).starts_with('b')};
}

ReadOptions stated_reading(cli::Arguments& arguments) {
  return stated_reading(arguments, ListFinder(arguments));
}

ReadOptions stated_reading(cli::Arguments& arguments, const ListFinder& finder) {
  ReadOptions options;
  options.resolver = finder;
  options.assumed = stated_terms(arguments, finder);
  options.spelling = stated_spelling(arguments);
  options.counts = arguments.choice<CountOrder>(flags::counts);
  options.patterns = arguments.texts(flags::pattern);
  for (const std::string& pattern : options.patterns)
    static_cast<void>(Pattern(pattern, Notation({})));
  if (fold(arguments.text(flags::rules).value_or("")).find("nozero") != std::string::npos)
    warn_if_zero_may_lead(arguments, options.notation());
  // A file may name its own rules.
  const bool reads_files = arguments.has(flags::from) || arguments.has(flags::play_from) ||
                           arguments.has(flags::strategy_file) || arguments.command().takes_files();
  for (const cli::Flag* flag : cli::word_list_flags())
    arguments.require_with(*flag, reads_files || options.terms().rules.list_name(),
                           "--rules words");
  return options;
}

std::optional<std::uint64_t> stated_seed(cli::Arguments& arguments) {
  return arguments.wide_number(flags::seed, 0, ~std::uint64_t{0});
}

std::optional<Level> stated_level(cli::Arguments& arguments) {
  if (arguments.has(flags::easy)) return Level::easy;
  return arguments.has(flags::normal) ? std::optional(Level::normal) : std::nullopt;
}

std::optional<StatedPolicy> stated_hard_policy(cli::Arguments& arguments) {
  const bool is_hard = arguments.has(flags::hard) || arguments.has(flags::as_hard);
  if (arguments.has(flags::candidates_only) || arguments.has(flags::as_candidates_only))
    return GuessPolicy::candidates;
  return is_hard ? std::optional(StatedPolicy::hard_mode()) : std::nullopt;
}

GameFilter stated_filter(cli::Arguments& arguments) {
  const auto stated_day = [&](const cli::Flag& flag) -> std::optional<Day> {
    const std::optional<std::string> text = arguments.text(flag);
    if (!text) return std::nullopt;
    if (const std::optional<Day> day = parse_day(*text)) return day;
    throw bad_input(
        msg("{} needs a date such as 2026-03-01, not {}", flag.spelling(), quote(*text)));
  };
  const GameFilter filter{stated_day(flags::since), stated_day(flags::until),
                          arguments.choice<Mode>(flags::mode)};
  if (filter.since && filter.until && *filter.since > *filter.until)
    throw bad_input(msg("--since is after --until, so no game could be chosen"));
  return filter;
}

void disregard_spelling(cli::Arguments& arguments) {
  arguments.disregard(flags::alphabet);
  arguments.disregard(flags::palette);
}

LineReader open_operand(std::string_view path) {
  NamedSource source = open_bytes(path, ui::tr("standard input"));
  return {std::move(source.bytes), std::move(source.name)};
}

LineReader open_games(std::string_view path) {
  LineReader lines = open_operand(path);
  std::optional<std::string> unwrapped = unwrap_json_export(lines);
  if (!unwrapped) return lines;
  const auto text = std::make_shared<const std::string>(std::move(*unwrapped));
  return {[text, source = bytes_of(*text)](std::span<char> buffer) { return source(buffer); },
          lines.name()};
}

void read_games(LineReader& lines, ReadOptions reading, const GameVisitor& visit) {
  // An export ends with its lists. Reading on to them is the last resort, since whoever writes to a
  // pipe may be waiting for the grades of this game.
  reading.resolver = [&lines, elsewhere = reading.resolver](const ListName& name,
                                                            std::string_view added_secret) {
    try {
      return elsewhere(name, added_secret);
    } catch (const Error&) {
      LineReader rest(bytes_of(lines.peek(max_file_bytes)), lines.name());
      const std::string backup = full_export_in_comments(rest);
      LineReader records(bytes_of(backup), lines.name());
      read_outline(records, word_lists());
      if (const std::optional<Rules> carried = word_lists().find(name)) return *carried;
      throw;
    }
  };
  import_games(lines, reading, visit);
}

RecordedGame only_game_in(LineReader& lines, const ReadOptions& reading) {
  std::optional<RecordedGame> only;
  read_games(lines, reading, [&](const RecordedGame& game) {
    if (only)
      throw bad_input(msg("a second game starts here, and --from takes one"))
          .at(lines.place(game.first_line));
    only = game;
  });
  return std::move(only).value();
}

}  // namespace bulls
