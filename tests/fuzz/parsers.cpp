// A parser may refuse anything with an `Error`. It may not crash, hang, throw anything else, put a
// control character in its message, or accept what it cannot write back.

#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/game/challenge.hpp"
#include "core/game/code_kinds.hpp"
#include "core/game/exchange.hpp"
#include "core/game/result_finder.hpp"
#include "core/game/sealed_code.hpp"
#include "core/reading/answers.hpp"
#include "core/reading/game_reader.hpp"
#include "core/reading/tokens.hpp"
#include "core/solver/jobs/merger.hpp"
#include "core/solver/jobs/text.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "core/verify/plan_reader.hpp"

namespace bulls {
namespace {

void require(bool truth) {
  if (!truth) std::abort();
}

void require_printable(const Message& message) {
  require(printable(message.render()) == message.render());
}

template <typename Work>
void attempt(const Work& work) {
  try {
    work();
  } catch (const Error& error) {
    require_printable(error.message());
  }
}

void fuzz_rules(std::string_view text) {
  const NamedRules rules = parse_rules(text);
  require(parse_rules(rules.name()) == rules &&
          rules.is_secret(rules.secret_at(rules.secret_count() - 1)));
}

void fuzz_codes(std::string_view text) {
  for (const char* name : {"bulls", "mastermind8", "1x2", "10x36-nozero"}) {
    const Notation notation(parse_rules(name));
    attempt([&] {
      require(notation.parse_guess(notation.format(notation.parse_guess(text))) ==
              notation.parse_guess(text));
    });
    attempt([&] { return notation.parse_symbols(text); });
  }
}

void fuzz_answers(std::string_view text) {
  const Notation notation(Rules{});
  const std::string turn = std::string("1234=").append(text);
  const std::vector<Turn> turns = read_turns(notation, words(turn));
  require(read_turns(notation, words(notation.format(turns))) == turns);
}

// Four digits between blanks must be a guess, a key's value, or in a warning, unless the file may
// have a comment, JSON, or a column for some other number. An error reports the whole file.
void require_no_code_is_passed_over(std::string_view text) {
  if (!is_ascii(text) ||
      text.find_first_of(std::string_view("#/{[\"\x1b\0", 7)) != std::string_view::npos)
    return;
  std::string told;
  LineReader lines(bytes_of(text), "file");
  GameReader reader(lines, {}, [&](const Message& warning) { told += warning.render(); });
  while (const std::optional<RecordedGame> game = reader.next()) {
    if (game->properties.has(Key::rules)) return;
    told += game->to_text();
  }
  for (const std::string_view line : words(text, "\r\n")) {
    const std::string folded = fold(line);
    if (reading::any_is(reading::tokenize(folded),
                        {reading::Meaning::harmless_heading, reading::Meaning::analysis_heading,
                         reading::Meaning::quantity, reading::Meaning::number_heading,
                         reading::Meaning::game_heading}))
      return;
    for (const std::string_view word : words(line, " \t")) {
      const bool is_code = word.size() == 4 && std::all_of(word.begin(), word.end(), is_digit);
      require(!is_code || told.find(word) != std::string::npos);
    }
  }
}

void fuzz_game_files(std::string_view text) {
  attempt([&] { require_no_code_is_passed_over(text); });
  LineReader lines(bytes_of(text), "file");
  GameReader reader(lines, {}, require_printable);
  while (const std::optional<RecordedGame> recorded = reader.next()) {
    attempt([&] {
      Game game = import_game(*recorded, lines, {});
      game.id = game_id(1, 2);
      const std::string exported = export_game(game);
      LineReader again(bytes_of(exported), "export");
      try {
        require(export_game(import_game(GameReader(again, {}).next().value(), again, {})) ==
                exported);
      } catch (const Error&) {
        require(false);
      }
    });
  }
}

// The checksums would stop nearly every input, so each is also tried under a valid one.
void fuzz_challenges(std::string_view text) {
  std::vector<std::string> codes{std::string(text)};
  for (const char kind : {'\x0C', '\x0D', '\x18', '\x19'}) {
    SealedCode code{static_cast<std::uint8_t>(kind), 0, {}};
    for (const char byte : text) code.append(static_cast<unsigned char>(byte), 8);
    codes.push_back(code.to_text());
  }
  for (const std::string& code : codes) {
    for (const Sighting& found : results_in(code))
      require(!found.result || holds_code(found.result->code));
    attempt([&] { require(holds_code(parse_challenge(code).code())); });
    attempt([&] { require(holds_code(result_code(parse_result(code).game))); });
  }
}

void fuzz_strategies(std::string_view text) {
  LineReader lines(bytes_of(text), "file");
  const Plan plan = read_plan(lines, {parse_rules("2x3"), {}, {}});
  require(plan.replay(lines).counts.games() > 0);
}

void fuzz_jobs(std::string_view text) {
  for (const std::string& line :
       {std::string(text), formatted("{}:{:016x}", text, checksum(text))}) {
    attempt(
        [&] { require(to_text(parse_job(to_text(parse_job(line)))) == to_text(parse_job(line))); });
    attempt([&] {
      JobResult result = parse_job_result(line);
      if (result.job.variant.rules.secret_count() > 5040) return;
      Merger merger;
      merger.add(std::move(result));
      require(!merger.strategy().guesses.empty());
    });
  }
}

void (*chosen_parser)(std::string_view) = nullptr;

}  // namespace
}  // namespace bulls

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
  using namespace bulls;
  const std::map<std::string_view, void (*)(std::string_view)> parsers{
      {"rules", fuzz_rules},
      {"codes", fuzz_codes},
      {"answers", fuzz_answers},
      {"game_files", fuzz_game_files},
      {"challenges", fuzz_challenges},
      {"strategies", fuzz_strategies},
      {"jobs", fuzz_jobs}};
  const std::string_view program = **argv;
  chosen_parser = parsers.at(program.substr(program.rfind('-') + 1));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  bulls::attempt([&] { bulls::chosen_parser({data, size}); });
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
