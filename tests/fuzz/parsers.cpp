// A parser may refuse anything with an `Error`. It may not crash, hang, throw anything else, put a
// control character in its message, or accept what it cannot write back.

#include <algorithm>
#include <cstdlib>
#include <map>

#include "core/game/challenge.hpp"
#include "core/game/import_export.hpp"
#include "core/game/packed_code.hpp"
#include "core/game/result_finder.hpp"
#include "core/game/saved_game.hpp"
#include "core/game/shared_codes.hpp"
#include "core/importer/importer.hpp"
#include "core/notation/turns.hpp"
#include "core/solver/jobs/jobs.hpp"
#include "core/solver/jobs/text.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "core/verify/strategy_reader.hpp"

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
  const std::vector<Turn> turns = parse_turns(notation, words(turn));
  require(parse_turns(notation, words(notation.format(turns))) == turns);
}

void require_round_trip(const RecordedGame& recorded, const LineReader& lines) {
  Game game = import_game(recorded, lines, {});
  game.id = game_id(1, 2);
  const std::string exported = export_game(game);
  LineReader again(bytes_of(exported), "export");
  try {
    import_games(again, {}, [&](const RecordedGame& read) {
      require(export_game(import_game(read, again, {})) == exported);
    });
  } catch (const Error&) {
    require(false);
  }
}

// A first line with a field in it is a pattern for the rest.
void fuzz_game_files(std::string_view text) {
  ReadOptions options;
  if (const std::string_view first = text.substr(0, text.find('\n'));
      first.find("{guess}") != std::string_view::npos)
    options.patterns.emplace_back(first);
  LineReader lines(bytes_of(text), "file");
  import_games(lines, options, [&](const RecordedGame& recorded) {
    attempt([&] { require_round_trip(recorded, lines); });
  });
}

// The checksums would stop nearly every input, so each is also tried under a valid one.
void fuzz_challenges(std::string_view text) {
  WordLists lists;
  std::vector<std::string> codes{std::string(text)};
  for (const char kind : {'\x0C', '\x0D', '\x0E', '\x18', '\x19', '\x1A'}) {
    PackedCode code{static_cast<std::uint8_t>(kind), 0, {}};
    for (const char byte : text) code.append(static_cast<unsigned char>(byte), 8);
    codes.push_back(code.to_text());
  }
  for (const std::string& code : codes) {
    for (const FoundResult& found : results_in(code, lists))
      require(!found.result || holds_code(found.result->code));
    attempt([&] { require(holds_code(parse_challenge(code).code())); });
    attempt([&] { require(holds_code(result_code(parse_result(code, lists).game))); });
  }
}

void fuzz_strategies(std::string_view text) {
  LineReader lines(bytes_of(text), "file");
  const StrategyTree tree = read_strategy(lines, {{parse_rules("2x3")}, {}, {}});
  require(tree.replay(lines).counts.games() > 0);
}

void fuzz_jobs(std::string_view text) {
  for (const std::string& line :
       {std::string(text), formatted("{}:{:016x}", text, checksum(text))}) {
    attempt(
        [&] { require(to_text(parse_job(to_text(parse_job(line)))) == to_text(parse_job(line))); });
    attempt([&] {
      JobList jobs;
      require(!jobs.take_result(line));
      jobs.add(line);
      require(jobs.pending().size() == 1);
    });
    attempt([&] {
      JobResult result = parse_job_result(line);
      // Merging searches the parts of an opened guess that have no result.
      if (result.job.rules().secret_count() > (result.job.opened.empty() ? 5040 : 256)) return;
      const bool may_find_none = result.job.options.below.has_value();
      Merger merger;
      merger.add(std::move(result));
      require(!merger.strategy().guesses.empty() || may_find_none);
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
