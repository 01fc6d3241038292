#include "cmd/solve/referee/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#else
extern char** environ;
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <mutex>
#include <thread>
#include <utility>

#include "cmd/system/environment.hpp"
#include "cmd/system/signals.hpp"
#include "core/support/error.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

using namespace std::chrono_literals;

// How long a signal, or the end of a child whose pipes are held by others, can go unnoticed.
constexpr auto poll_interval = 50ms;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
      throw Error(Failure::system, msg("cannot make a pipe: {}", system_error_text()));
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reading = Descriptor(ends[0]);
    writing = Descriptor(ends[1]);
  }
  Descriptor reading;
  Descriptor writing;
};

pid_t spawn(std::vector<std::string> command, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t i = 0; i < streams.size(); ++i)
    posix_spawn_file_actions_adddup2(&actions, streams[i], static_cast<int>(i));
  // The signals that this process ignores would stay ignored.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t ignored;
  sigemptyset(&ignored);
  for (const int signal : {SIGPIPE, SIGXFSZ}) sigaddset(&ignored, signal);
  posix_spawnattr_setsigdefault(&attributes, &ignored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
  pid_t id = 0;
  const int failure =
      posix_spawnp(&id, command[0].c_str(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (failure == 0) return id;
  errno = failure;
  Message fault = msg("cannot start {}: {}", quote(command[0]), system_error_text());
  if (failure == ENOENT && command[0].find(' ') != std::string::npos)
    fault = msg("{}; no shell is used, so give the words of the command without quotes", fault);
  if (failure == EACCES || failure == ENOEXEC)
    fault = msg("{}; make it executable, or put its interpreter before it", fault);
  throw Error(failure == EAGAIN || failure == ENOMEM ? Failure::system : Failure::bad_input, fault);
}

// False if there was nothing to read.
bool read_into(Descriptor& pipe, std::string& text) {
  std::array<char, 16 << 10> buffer;
  const ssize_t count = read(pipe.get(), buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
  if (count == 0 || (count < 0 && errno != EINTR)) pipe.close();
  return count > 0;
}

std::set<pid_t> own_children() {
  std::set<pid_t> children;
  siginfo_t info{};
  if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return children;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry("/proc", failure), end; !failure && entry != end;
       entry.increment(failure)) {
    const auto id = parse_number<pid_t>(entry->path().filename().string());
    // Only one's own child can be waited for.
    if (id && waitid(P_PID, static_cast<id_t>(*id), &info, WEXITED | WNOHANG | WNOWAIT) == 0)
      children.insert(*id);
  }
  return children;
}

}  // namespace

void Transcript::add_line(Stream stream, std::string_view line) {
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  if (line.ends_with('\r')) line.remove_suffix(1);
  text_ += formatted("{:8.3f} {} {}\n", time.count(), static_cast<char>(stream), printable(line));
}

void Transcript::add_errors(std::string_view bytes) {
  constexpr std::size_t most_bytes = 1 << 18;
  if (error_bytes_ > most_bytes) return;
  error_bytes_ += bytes.size();
  for (const char byte : bytes) {
    if (byte == '\n') {
      add_line(Stream::errors, std::exchange(unfinished_error_, {}));
    } else {
      unfinished_error_.push_back(byte);
    }
  }
  if (error_bytes_ > most_bytes) text_ += "# the rest of this game's standard error is left out\n";
}

std::string Transcript::finish() {
  if (!unfinished_error_.empty()) add_line(Stream::errors, std::exchange(unfinished_error_, {}));
  return std::move(text_);
}

Child::Child(const std::vector<std::string>& command) {
  // macOS cannot make a pipe that is closed on exec from the first, so a child that another thread
  // started meanwhile could keep it.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  Pipe input;
  Pipe output;
  Pipe errors;
  id_ = spawn(command, {input.reading.get(), output.writing.get(), errors.writing.get()});
  input_ = std::move(input.writing);
  output_ = std::move(output.reading);
  errors_ = std::move(errors.reading);
  fcntl(input_.get(), F_SETFL, O_NONBLOCK);
}

Child::~Child() {
  // It has not been waited for yet, so its id cannot have passed to another process.
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

bool Child::has_ended() const {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

// Takes in what the child has written. True if any of it came on standard output.
bool Child::pump(Clock::duration longest_wait) {
  constexpr std::size_t errors_kept = 1024;
  std::array<pollfd, 2> pipes{{{output_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}}};
  const auto wait = std::chrono::ceil<std::chrono::milliseconds>(
      std::clamp<Clock::duration>(longest_wait, 0ms, poll_interval));
  poll(pipes.data(), pipes.size(), static_cast<int>(wait.count()));
  DeferredSignals::check();
  const std::size_t known = last_errors_.size();
  if (pipes[1].revents != 0) read_into(errors_, last_errors_);
  if (transcript_ != nullptr) transcript_->add_errors(std::string_view(last_errors_).substr(known));
  if (last_errors_.size() > errors_kept) last_errors_.erase(0, last_errors_.size() - errors_kept);
  return pipes[0].revents != 0 && read_into(output_, unread_);
}

Child::Reading Child::take_line(std::size_t end) {
  Reading reading{Event::line, unread_.substr(0, end)};
  unread_.erase(0, end);
  if (transcript_ != nullptr) transcript_->add_line(Transcript::Stream::from_bot, reading.text);
  return reading;
}

bool Child::has_unread_input() const {
  int bytes = 0;
  return ioctl(input_.get(), FIONREAD, &bytes) == 0 && bytes > 0;
}

Child::Reading Child::read_line(double seconds) {
  const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                           std::chrono::duration<double>(std::min(seconds, 1e9)));
  for (bool ended = false;;) {
    unread_.erase(0, unread_.find_first_not_of(blanks));
    const std::size_t end = unread_.find('\n');
    if (end != std::string::npos || (ended && !unread_.empty())) return take_line(end);
    if (ended) return {Event::ended, {}};
    if (unread_.size() > max_line_bytes) return {Event::overlong, unread_};
    if (Clock::now() >= deadline) return {Event::timeout, unread_};
    // What it wrote just before it ended is still to be read.
    ended = !pump(deadline - Clock::now()) && (!output_.is_open() || (has_ended() && !pump(0ms)));
  }
}

void Child::write_line(const std::string& line) {
  if (transcript_ != nullptr) transcript_->add_line(Transcript::Stream::to_bot, line);
  [[maybe_unused]] const ssize_t written =
      write(input_.get(), (line + '\n').data(), line.size() + 1);
}

void Child::let_finish() {
  input_.close();
  const auto deadline = Clock::now() + poll_interval;
  while ((output_.is_open() || errors_.is_open()) && Clock::now() < deadline && !has_ended()) {
    pump(std::min<Clock::duration>(deadline - Clock::now(), 5ms));
    unread_.clear();
  }
}

Message Child::describe_end() {
  let_finish();
  for (int i = 0; i < 20 && !has_ended(); ++i) std::this_thread::sleep_for(1ms);
  if (errors_.is_open()) pump(0ms);
  siginfo_t info{};
  waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
  Message how = msg("it closed its output");
  if (info.si_pid != 0) {
    how = info.si_code == CLD_EXITED ? msg("it exited with status {}", info.si_status)
                                     : msg("it was killed by signal {}", info.si_status);
  }
  constexpr std::size_t longest_complaint = 160;
  const std::vector<std::string_view> lines = words(last_errors_, "\r\n");
  return lines.empty() ? how : msg("{}, saying {}", how, quote(lines.back(), longest_complaint));
}

ChildReaper::ChildReaper() : earlier_children_(own_children()) {
  // If it were inherited as ignored, children would vanish before they could be asked how they
  // ended.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

void ChildReaper::sweep() {
  // Ending one orphan may make more.
  for (bool found = true; std::exchange(found, false);) {
    for (const pid_t id : own_children()) {
      if (earlier_children_.contains(id) || kill(id, SIGKILL) != 0) continue;
      waitpid(id, nullptr, 0);
      found = true;
    }
  }
}

}  // namespace bulls
