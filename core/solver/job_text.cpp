#include "core/solver/job_text.hpp"

#include "core/rules/notation.hpp"
#include "core/support/format.hpp"
#include "core/support/random.hpp"
#include "core/support/text.hpp"
#include "core/support/version.hpp"

namespace bulls {
namespace {

std::string sealed(const std::string& text) {
  return formatted("{}:{:016x}", text, checksum(text));
}

std::string fields_of(const Job& job) {
  const Notation notation(job.rules);
  std::string turns = notation.format(job.turns);
  std::replace(turns.begin(), turns.end(), ' ', '+');
  return formatted("{}:{}:{}:{}:{}:{}:{}:{}:{}:{}:{}:{}:{}", version(), job.number + 1, job.count,
                   job.proof, job.rules.name(), name_in(level_names, job.options.level),
                   job.options.candidates_only ? 1 : 0, job.options.max_guesses, turns,
                   job.first ? notation.format(*job.first) : "", job.slice, job.slices, job.limit);
}

class FieldReader {
 public:
  FieldReader(std::string_view text, std::string_view kind, Message expected)
      : text_(trim(text)), fields_(fields(text_, ':')), expected_(std::move(expected)) {
    if (take() != kind) throw bad_input(msg("{} is not {}", quote(text_), expected_));
    const std::string body(text_.substr(0, text_.rfind(':')));
    if (sealed(body) != text_) throw damaged();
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

  Job take_job() {
    Job job;
    job.number = number(1, unlimited) - 1;
    job.count = number(job.number + 1, unlimited);
    job.proof = number(0, ~std::uint64_t{0});
    job.rules = parse_rules(take());
    job.options.level = take() == "easy" ? Level::easy : Level::normal;
    job.options.candidates_only = number(0, 1) == 1;
    job.options.max_guesses = number(1, unlimited);
    job.options.book = BookUse::none;
    const Notation notation(job.rules);
    job.turns = notation.parse_turns(words(take(), "+"));
    for (const Turn& turn : notation.parse_turns(words(take()))) job.first = turn;
    job.slice = number(0, unlimited);
    job.slices = number(job.slice + 1, unlimited);
    job.limit = static_cast<Total>(number(1, impossible));
    return job;
  }

 private:
  [[nodiscard]] Error damaged() const {
    return bad_input(msg("{} is truncated or damaged; expected {}", quote(text_), expected_));
  }

  std::uint64_t number(std::uint64_t least, std::uint64_t most) {
    const auto value = parse_number<std::uint64_t>(take());
    if (!value || *value < least || *value > most) throw damaged();
    return *value;
  }

  std::string_view text_;
  std::vector<std::string_view> fields_;
  Message expected_;
  std::size_t next_ = 0;
};

}  // namespace

std::string to_text(const Job& job) {
  return sealed("job:" + fields_of(job));
}

std::string to_text(const JobResult& result) {
  const Notation notation(result.job.rules);
  std::string text = formatted("result:{}:", fields_of(result.job));
  for (const Code guess : result.guesses) text += notation.format(guess);
  return sealed(text);
}

Job parse_job(std::string_view text) {
  return FieldReader(text, "job", msg("a job from 'bulls solve split'")).take_job();
}

JobResult parse_job_result(std::string_view text) {
  FieldReader reader(text, "result", msg("a result from 'bulls solve work'"));
  JobResult result{reader.take_job(), {}};
  const Notation notation(result.job.rules);
  const std::string_view guesses = reader.take();
  for (std::size_t at = 0; at < guesses.size(); at += notation.rules().length) {
    result.guesses.push_back(notation.parse_secret(guesses.substr(at, notation.rules().length)));
  }
  return result;
}

}  // namespace bulls
