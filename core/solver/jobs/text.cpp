#include "core/solver/jobs/text.hpp"

#include <algorithm>
#include <utility>

#include "core/rules/notation.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace bulls {
namespace {

constexpr std::uint64_t most_jobs = 1 << 30;

std::string sealed(const std::string& text) {
  return formatted("{}:{:016x}", text, checksum(text));
}

std::string_view without_last_field(std::string_view text) {
  return text.substr(0, text.rfind(':'));
}

bool is_sealed(std::string_view text) {
  return sealed(std::string(without_last_field(text))) == text;
}

std::string turns_field(const Notation& notation, std::span<const Turn> turns) {
  std::string text = notation.format(turns);
  std::replace(text.begin(), text.end(), ' ', '+');
  return text;
}

std::string codes_field(const Notation& notation, std::span<const Code> codes) {
  std::string text;
  for (const Code code : codes) text += notation.format(code);
  return text;
}

std::vector<Code> codes_in_field(const Notation& notation, std::string_view text) {
  std::vector<Code> codes;
  while (!text.empty())
    codes.push_back(notation.parse_guess(take_characters(text, notation.rules().length)));
  return codes;
}

std::string fields_of(const Job& job) {
  const Notation notation(job.rules());
  return formatted("{}:{}:{}:{}:{}:{}:{}:{}:{}:{}:{}:{}:{}:{}:{}", version(), job.number + 1,
                   job.count, job.proof, job.rules().full_name(),
                   name_in(level_names, job.terms.level),
                   name_in(guess_policy_names, job.terms.guess_policy),
                   job.options.max_guesses.value_or(0), job.options.below.value_or(0),
                   job.options.opening ? notation.format(*job.options.opening) : "",
                   turns_field(notation, job.turns), turns_field(notation, job.path),
                   codes_field(notation, job.opened), codes_field(notation, job.slice), job.limit);
}

class FieldReader {
 public:
  FieldReader(std::string_view text, std::string_view kind, Message expected)
      : text_(trim(text)), fields_(fields(text_, ':')), expected_(std::move(expected)) {
    if (take() != kind) throw bad_input(msg("{} is not {}", quote(text_), expected_));
    if (!is_sealed(text_)) throw damaged();
    if (const std::string_view writer = take(); writer != version()) {
      throw bad_input(
          msg("this line comes from bulls {}; split, work and merge need the same version",
              quote(writer)));
    }
  }

  std::string_view take() {
    if (next_ == fields_.size()) throw damaged();
    return fields_[next_++];
  }

  // Only the place of the job in its proof is filled in.
  Job take_heading() {
    Job job;
    job.number = number(1, most_jobs) - 1;
    job.count = number(job.number + 1, most_jobs);
    job.proof = number<std::uint64_t>(0, ~std::uint64_t{0});
    return job;
  }

  Job take_job(const ListResolver& resolver) {
    Job job = take_heading();
    job.terms.rules = parse_rules(take(), resolver);
    job.terms.level = named<Level>(level_names);
    job.terms.guess_policy = named<GuessPolicy>(guess_policy_names);
    if (const std::size_t most = number(0, max_turns); most > 0) job.options.max_guesses = most;
    if (const auto below = number<Total>(0, impossible - 1); below > 0) job.options.below = below;
    job.options.book = BookUse::none;
    // Colours are read under any rules, and the turns before them may have had two counts.
    const bool has_one_count = type_of(job.rules().answer_kind).has_one_count();
    const Notation notation(has_one_count ? job.rules() : NamedRules(job.terms.variant().rules));
    if (const std::string_view opening = take(); !opening.empty())
      job.options.opening = notation.parse_guess(opening);
    job.turns = take_turns(notation);
    job.path = take_turns(notation);
    job.opened = codes_in_field(notation, take());
    job.slice = codes_in_field(notation, take());
    job.limit = static_cast<Total>(number(1, impossible));
    return job;
  }

 private:
  [[nodiscard]] Error damaged() const {
    return bad_input(msg("{} is truncated or damaged; expected {}", quote(text_), expected_));
  }

  std::vector<Turn> take_turns(const Notation& notation) {
    std::vector<Turn> turns;
    for (const std::string_view text : words(take(), "+")) {
      const std::optional<Turn> turn = notation.parse_plain_turn(text);
      if (!turn) throw damaged();
      turns.push_back(*turn);
    }
    return turns;
  }

  template <typename Enum, typename Names>
  Enum named(const Names& names) {
    const std::optional<Enum> value = from_name<Enum>(names, take());
    if (!value) throw damaged();
    return *value;
  }

  template <typename Number = std::size_t>
  Number number(std::uint64_t least, std::uint64_t most) {
    const auto value = parse_number<Number>(take());
    if (!value || std::cmp_less(*value, least) || std::cmp_greater(*value, most)) throw damaged();
    return *value;
  }

  std::string_view text_;
  std::vector<std::string_view> fields_;
  Message expected_;
  std::size_t next_ = 0;
};

FieldReader job_reader(std::string_view text) {
  return {text, "job", msg("a job from 'bulls solve split'")};
}

}  // namespace

std::string to_text(const Job& job) {
  return sealed("job:" + fields_of(job));
}

std::string to_text(const JobResult& result) {
  return sealed(formatted("result:{}:{}", fields_of(result.job),
                          codes_field(Notation(result.job.rules()), result.guesses)));
}

Job parse_job(std::string_view text, const ListResolver& resolver) {
  return job_reader(text).take_job(resolver);
}

JobResult parse_job_result(std::string_view text, const ListResolver& resolver) {
  FieldReader reader(text, "result", msg("a result from 'bulls solve work'"));
  JobResult result{reader.take_job(resolver), {}};
  result.guesses = codes_in_field(Notation(result.job.rules()), reader.take());
  return result;
}

std::string file_name_of(const Job& job) {
  return formatted("{:016x}-{}", job.proof, job.number + 1);
}

void JobList::add(std::string_view line) {
  const Job job = job_reader(line).take_heading();
  if (!numbers_.empty() && job.proof != proof_)
    throw bad_input(msg("this job belongs to another proof than those before it"));
  proof_ = job.proof;
  count_ = job.count;
  numbers_.emplace(trim(line), job.number);
  pending_.emplace(job.number, trim(line));
}

void JobList::require_whole() const {
  if (numbers_.empty()) throw bad_input(msg("there is no job; run 'bulls solve split' again"));
  if (numbers_.size() != count_) {
    throw bad_input(msg("the list lacks {} of its {} jobs; run 'bulls solve split' again",
                        count_ - numbers_.size(), count_));
  }
}

std::optional<std::string_view> JobList::take_result(std::string_view line) {
  // With the version, it cannot be mistaken for a guess of the word "result".
  const std::size_t start = line.rfind(formatted("result:{}:", version()));
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view result = trim(line.substr(start));
  if (!is_sealed(result)) return std::nullopt;
  const std::string_view fields =
      without_last_field(without_last_field(result)).substr(result.find(':'));
  const auto job = numbers_.find(sealed(formatted("job{}", fields)));
  if (job == numbers_.end()) return std::nullopt;
  pending_.erase(job->second);
  return result;
}

std::vector<std::string> JobList::pending() const {
  std::vector<std::string> lines;
  lines.reserve(pending_.size());
  for (const auto& [number, line] : pending_) lines.push_back(line);
  return lines;
}

}  // namespace bulls
