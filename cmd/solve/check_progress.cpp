#include "cmd/solve/check_progress.hpp"

#include <algorithm>

#include "cmd/system/environment.hpp"
#include "cmd/system/files.hpp"
#include "cmd/ui/language.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::string_view check_heading = "bulls check 1";
constexpr double seconds_between_writes = 1;

std::string checksum_line(std::span<const std::string> lines) {
  return formatted("checksum: {:016x}", checksum(join(lines, "\n")));
}

}  // namespace

CheckProgress::CheckProgress(ui::Console& console, const Position& position, std::uint64_t at_least,
                             std::optional<std::string> checkpoint)
    : console_(console),
      notation_(NamedRules{position.rules()}),
      claim_(trim(formatted("--rules {} --at-least {} {}", position.rules().shape(), at_least,
                            notation_.format(position.turns())))),
      path_(std::move(checkpoint)) {
  if (!path_) return;
  located([&] { return printable(*path_); }, [&] { read(read_if_present(*path_).value_or("")); });
  if (std::ranges::count(builds_, build_name()) == 0) builds_.emplace_back(build_name());
  // A folder that cannot be written is better found now than after an hour.
  replace_file(*path_, saved_ = text());
  saver_.emplace(seconds_between_writes, [this] {
    save();
    return seconds_between_writes;
  });
}

// NOLINTNEXTLINE(bugprone-exception-escape): messages never go to standard output, which may throw.
CheckProgress::~CheckProgress() {
  saver_.reset();
  save();
}

std::vector<Code> CheckProgress::refuted() const {
  const std::lock_guard lock(mutex_);
  return refuted_;
}

void CheckProgress::add(Code guess, std::size_t done, std::size_t count) {
  const std::lock_guard lock(mutex_);
  refuted_.push_back(guess);
  done_ = done;
  count_ = count;
}

std::string CheckProgress::in_words() const {
  const std::lock_guard lock(mutex_);
  if (count_ == 0) return ui::tr("Checking");
  return ui::tr("Checking; first guesses refuted: {}/{}", done_, count_);
}

// A guess that was wrongly taken for refuted would spoil the proof, so any change is refused.
void CheckProgress::read(std::string_view file) {
  std::vector<std::string> lines;
  LineReader reader(bytes_of(file), "");
  if (file.starts_with("bulls checkpoint"))
    throw bad_input(msg("this is a checkpoint of the solver; name another file"));
  while (const std::optional<std::string_view> line = reader.next()) {
    if (!trim(*line).empty()) lines.emplace_back(trim(*line));
  }
  if (lines.empty()) return;
  if (!lines[0].starts_with("bulls check "))
    throw bad_input(msg("this is not a checkpoint; name a file that does not exist yet"));
  if (lines[0] != check_heading)
    throw bad_input(msg("this checkpoint needs a newer version of bulls"));
  const std::span<const std::string> body = std::span(lines).first(lines.size() - 1);
  if (body.size() < 2 || lines.back() != checksum_line(body))
    throw bad_input(msg("this checkpoint is damaged; restore a copy, or name another file"));
  if (lines[1] != claim_) {
    throw bad_input(
        msg("this is the checkpoint of another proof, {}; give those options, or name another file",
            printable(lines[1].substr(0, 200))));
  }
  for (const std::string_view line : body.subspan(2)) {
    const std::string_view value = line.substr(line.find(' ') + 1);
    if (line.starts_with("build: ")) builds_.emplace_back(value);
    if (line.starts_with("refuted: ")) refuted_.push_back(notation_.parse_secret(value));
  }
}

std::string CheckProgress::text() const {
  std::vector<std::string> lines{std::string(check_heading), claim_};
  for (const std::string& build : builds_) lines.push_back("build: " + build);
  for (const Code guess : refuted()) lines.push_back("refuted: " + notation_.format(guess));
  return join(lines, "\n") + "\n" + checksum_line(lines) + "\n";
}

// The check is worth more than its checkpoint, so a full disk does not end it.
void CheckProgress::save() try {
  if (std::string now = text(); path_ && now != saved_)
    replace_file(*path_, saved_ = std::move(now));
} catch (const Error& error) {
  console_.print_warning(msg("{}; the checkpoint stays as it was", error.message()));
}

}  // namespace bulls
