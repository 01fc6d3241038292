#include "core/solver/search/leading_guesses.hpp"

#include "core/solver/search/multiset_bounds.hpp"

namespace bulls {
namespace {

constexpr std::size_t enough_leading_guesses = 256;
constexpr std::size_t most_leading_tiers = 6;

// Adds each guess of a block whose reach is at least `lowest` to the list for that reach.
void file_by_reach(BlockReader& reader, std::size_t block, std::span<const Code> guesses,
                   std::size_t lowest, std::vector<std::vector<Code>>& by_reach) {
  std::array<std::uint16_t, block_width> reach;
  reader.find_reach(block, reach);
  // Listed first, since a branch on each reach would often be mispredicted.
  std::array<std::uint8_t, block_width> columns;
  std::size_t count = 0;
  for (std::size_t c = 0; c < guesses.size(); ++c) {
    columns[count] = static_cast<std::uint8_t>(c);
    count += reach[c] >= lowest ? 1U : 0U;
  }
  for (const std::uint8_t c : std::span(columns).first(count))
    by_reach[reach[c]].push_back(guesses[c]);
}

}  // namespace

LeadingGuesses leading_guesses(const Subset& subset, Deadline deadline) {
  const AnswerTable& table = *subset.table;
  const std::vector<Code> secrets = subset.secrets();
  const DeadSymbols dead(subset.format().variant, secrets);
  BlocksByReach tiers(subset, subset.size(), deadline);
  // A guess with a reach of 1 tells nothing.
  const std::size_t lowest =
      std::max(tiers.ceiling() + 1, most_leading_tiers + 2) - most_leading_tiers;
  std::vector<std::vector<Code>> by_reach(subset.format().greatest_reach_in(subset.size()) + 1);
  BlockReader reader(subset, deadline);
  LeadingGuesses leading{.guesses = {}, .reach = {}, .ceiling_of_rest = tiers.ceiling()};
  std::size_t blocks_read = 0;
  while (tiers.ceiling() >= lowest && leading.guesses.size() < enough_leading_guesses) {
    const std::size_t tier = tiers.ceiling();
    tiers.next();
    blocks_read += tiers.blocks().size();
    if (blocks_read > table.blocks() / 2) break;
    for (const std::uint32_t block : tiers.blocks())
      file_by_reach(reader, block, table.guesses_in(block), lowest, by_reach);
    // Every block that may hold a guess of this reach has now been read.
    for (const Code guess : by_reach[tier]) {
      if (!dead.is_lowest_of_its_kind(guess) || std::ranges::binary_search(secrets, guess))
        continue;
      leading.guesses.push_back(guess);
      leading.reach.push_back(static_cast<std::uint8_t>(tier));
    }
    leading.ceiling_of_rest = tiers.ceiling();
  }
  return leading;
}

}  // namespace bulls
