// Writes the opening book to standard output. Its arguments are the folder of the proof of `super`,
// and the table of least totals.

#include <filesystem>
#include <iostream>
#include <map>
#include <thread>

#include "cmd/tools/contents.hpp"
#include "core/solver/book/book.hpp"
#include "core/solver/book/book_maker.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"
#include "core/verify/strategy_reader.hpp"

namespace bulls {
namespace {

void append_guesses(StrategyTree& tree, StrategyTree::Place place, const Position& position,
                    Guesses& guesses) {
  const Code guess = tree.guess_at(place).value_or(position.secrets().front());
  guesses.push_back(guess);
  for (const Position& next : position.branches(guess, AnswerKind::bulls_cows))
    append_guesses(tree, tree.after(place, next.turns().back()), next, guesses);
}

KnownStrategy read_part(const std::filesystem::path& folder, const NamedRules& rules,
                        std::span<const std::string_view> row) {
  const std::string turn = formatted("{}={}", row[0], row[1]);
  const std::string file = formatted("{}-{}-{}.txt", row[0], row[1].front(), row[1].back());
  const std::string text = contents_of(folder / "strategies" / file);
  LineReader lines(bytes_of(text), file);
  StrategyOptions options;
  options.stated = {rules};
  options.turns = {turn};
  StrategyTree tree = read_strategy(lines, options);
  KnownStrategy part{Position(rules, tree.replay(lines).start), {}, row[3] == row[4]};
  append_guesses(tree, tree.after(StrategyTree::opening, part.start.turns().at(0)), part.start,
                 part.guesses);
  return part;
}

// The parts of every opening, and after them the best whole strategy.
std::vector<KnownStrategy> read_proof(const std::filesystem::path& folder) {
  const NamedRules rules = parse_rules("super");
  const std::string table = contents_of(folder / "parts.tsv");
  const std::vector<std::string_view> rows = words(table, "\n");
  std::vector<KnownStrategy> parts;
  std::map<Code, Total> lower_by_opening;
  std::map<Code, Total> upper_by_opening;
  for (const std::string_view line : std::span(rows).subspan(1)) {
    const std::vector<std::string_view> row = fields(line, '\t');
    parts.push_back(read_part(folder, rules, row));
    const Code opening = parts.back().start.turns()[0].guess;
    lower_by_opening[opening] += parse_number<Total>(row[3]).value();
    upper_by_opening[opening] += parse_number<Total>(row[4]).value();
  }

  const auto least_of = [](const std::map<Code, Total>& totals) {
    return *std::ranges::min_element(totals, {}, [](const auto& each) { return each.second; });
  };
  const auto [opening, upper] = least_of(upper_by_opening);
  KnownStrategy whole{Position(rules), {opening}, least_of(lower_by_opening).second == upper};
  for (const Position& next : whole.start.branches(opening, AnswerKind::bulls_cows)) {
    const auto part = std::ranges::find_if(
        parts, [&](const KnownStrategy& each) { return each.start.turns() == next.turns(); });
    whole.guesses.insert(whole.guesses.end(), part->guesses.begin(), part->guesses.end());
  }
  parts.push_back(std::move(whole));
  return parts;
}

void write_openings(const std::filesystem::path& totals, const Resources& resources) {
  // Smaller games are proved in a few hundredths of a second.
  constexpr std::size_t fewest_secrets = 500;
  const std::string table = contents_of(totals);
  const std::vector<std::string_view> rows = words(table, "\n");
  for (const std::string_view line : std::span(rows).subspan(1)) {
    const std::vector<std::string_view> row = fields(line, '\t');
    const Rules rules = parse_rules(row.at(0));
    const auto has_plan = [&](const BookPlan& plan) { return parse_rules(plan.rules) == rules; };
    if (rules.secret_count() < fewest_secrets || std::ranges::any_of(book_plans(), has_plan))
      continue;
    std::cout << make_opening_section(rules, parse_number<Total>(row.at(2)).value(), resources,
                                      built_in_book())
              << std::flush;
  }
}

}  // namespace
}  // namespace bulls

int main(int count, char** arguments) try {
  if (count != 3) throw std::runtime_error("usage: bulls-make-book PROOF_FOLDER TOTALS");
  const std::vector<bulls::KnownStrategy> known = bulls::read_proof(arguments[1]);
  bulls::Resources resources;
  resources.threads = std::thread::hardware_concurrency();
  std::cout
      << "# Written by `scripts/generate book`. core/solver/book/book.hpp describes the lines.\n";
  for (const bulls::BookPlan& plan : bulls::book_plans()) {
    std::cout << bulls::make_book_section(plan, resources, known) << std::flush;
  }
  bulls::write_openings(arguments[2], resources);
  return std::cout ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
