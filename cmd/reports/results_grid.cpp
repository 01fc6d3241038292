#include <algorithm>
#include <map>
#include <set>

#include "cmd/reports/results.hpp"
#include "cmd/ui/language.hpp"
#include "cmd/ui/record.hpp"
#include "core/support/text.hpp"

namespace bulls::ui {
namespace {

// A person's result in each challenge, or null.
struct GridRow {
  std::string name;
  std::vector<const Entrant*> results;
};

// The roster comes first, in its own order, and then the others by name.
std::vector<GridRow> rows_of(const Results& all) {
  const std::size_t columns = all.challenges.size();
  std::map<std::string, std::vector<const Entrant*>> by_name;
  for (std::size_t i = 0; i < columns; ++i)
    for (const Entrant& entrant : all.challenges[i].entrants)
      if (!entrant.name.empty() && !entrant.knew_secret)
        by_name.try_emplace(entrant.name, columns).first->second[i] = &entrant;
  std::vector<GridRow> rows;
  for (const std::string& name : all.roster) {
    rows.push_back({name, std::move(by_name.try_emplace(name, columns).first->second)});
    by_name.erase(name);
  }
  for (auto& [name, results] : by_name) rows.push_back({name, std::move(results)});
  std::stable_sort(
      rows.begin() + std::ssize(all.roster), rows.end(),
      [](const GridRow& a, const GridRow& b) { return PersonName(a.name) < PersonName(b.name); });
  return rows;
}

// The title, unless there is none or it would not tell two columns apart.
std::vector<std::string> headings_of(const Results& all) {
  std::multiset<std::string> titles{"name"};
  for (const ChallengeResults& each : all.challenges) titles.insert(title_in_words(each.title));
  std::vector<std::string> headings;
  for (const ChallengeResults& each : all.challenges) {
    const std::string title = title_in_words(each.title);
    headings.push_back(!title.empty() && titles.count(title) == 1
                           ? title
                           : std::string(trim(title + ' ' + each.code)));
  }
  return headings;
}

Value cell_of(const Entrant* entrant, RankBy rank_by) {
  if (entrant == nullptr) return {};
  if (entrant->game.state() != State::won) return "X";
  if (rank_by == RankBy::guesses) return entrant->game.turns.size();
  return Rounded{entrant->card ? std::optional(entrant->card->loss()) : std::nullopt};
}

void write_records(Console& console, const Results& all, const std::vector<GridRow>& rows) {
  std::string columns = "name";
  for (const ChallengeResults& each : all.challenges) columns += ' ' + each.code;
  std::vector<std::string> headings = headings_of(all);
  headings.insert(headings.begin(), "name");
  RecordList list(console, {columns, "name"}, {}, headings);
  for (const auto& [name, results] : rows) {
    Record record{{"name", name}};
    for (std::size_t i = 0; i < results.size(); ++i)
      record.push_back({all.challenges[i].code, cell_of(results[i], all.rank_by)});
    list.add(record);
  }
}

// Titles would make the columns wide, so those are numbered, and named below.
void show_table(Console& console, const Results& all, const std::vector<GridRow>& rows) {
  constexpr std::size_t widest_name = 24;
  const std::vector<std::string> headings = headings_of(all);
  Rows table{{dim(word_for("name"))}};
  std::vector<Text> legend;
  for (const std::string& heading : headings) {
    const std::string number = std::to_string(legend.size() + 1);
    table[0].push_back(dim(number + ' '));
    legend.push_back(dim(number + ":") + " " + heading);
  }
  bool has_help = false;
  for (const auto& [name, results] : rows) {
    Lines& row = table.emplace_back(
        1, shortened(console.encodable(printable_name(name)), widest_name, console.theme()));
    for (const Entrant* entrant : results) {
      const bool is_helped = entrant != nullptr &&
                             (entrant->game.hints > 0 || entrant->game.terms.level == Level::easy);
      has_help |= is_helped;
      row.push_back(for_people(cell_of(entrant, all.rank_by)) + (is_helped ? "*" : " "));
    }
  }
  console.print(bold(all.rank_by == RankBy::loss ? tr("The loss in each challenge")
                                                 : tr("The guesses in each challenge")));
  console.print(fitted(table, 'l' + std::string(headings.size(), 'r'), console.width()));
  console.print("");
  console.print(flowed(legend, console.width()));
  std::vector<Text> signs{tr("X lost"), tr("- not played")};
  if (has_help) signs.emplace_back(tr("* with hints, or easy"));
  console.print(flowed(signs, console.width()));
}

}  // namespace

void show_grid(Console& console, const Results& all) {
  const std::vector<GridRow> rows = rows_of(all);
  if (!console.for_people()) write_records(console, all, rows);
  if (console.for_people() && !rows.empty()) show_table(console, all, rows);
  std::ptrdiff_t unnamed = 0;
  for (const ChallengeResults& each : all.challenges)
    unnamed += std::ranges::count(each.entrants, "", &Entrant::name);
  if (unnamed > 0)
    console.print_warning(msg_n("{} result has no name, and so no row",
                                "{} results have no name, and so no row", unnamed));
}

}  // namespace bulls::ui
