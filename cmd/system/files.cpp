#include "cmd/system/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>

#include "cmd/system/environment.hpp"
#include "cmd/system/log.hpp"
#include "core/support/error.hpp"
#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

Error unreadable(const std::string& name) {
  return bad_input(msg("cannot read {}: {}", name, system_error_text()));
}

Error unwritable(const std::string& path) {
  return {Failure::system, msg("cannot write {}: {}", printable(path), system_error_text())};
}

std::string resolved(const std::string& path) {
  std::error_code failure;
  const auto whole =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path, failure), failure);
  return failure ? path : whole.string();
}

// Such a path, like /dev/stdout or /dev/fd/3, must not be replaced: the shell opened that file, and
// would go on writing to the old one.
bool names_a_descriptor(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int links = 0; links < most_links && !path.empty(); ++links) {
    if (std::filesystem::equivalent(path.parent_path(), "/dev/fd", ignored)) return true;
    if (!std::filesystem::is_symlink(path, ignored)) break;
    path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
  }
  return false;
}

using FileId = std::pair<dev_t, ino_t>;

// Nothing for a device or a pipe, which has nothing to lose.
std::optional<FileId> regular_file(const struct stat& status) {
  return S_ISREG(status.st_mode) ? std::optional(FileId{status.st_dev, status.st_ino})
                                 : std::nullopt;
}

std::optional<FileId> regular_file(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 ? regular_file(status) : std::nullopt;
}

std::optional<FileId> regular_file(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? regular_file(status) : std::nullopt;
}

enum class Use { read, written };

// Throws if this run both reads and writes the file, whichever comes first.
void note_use(const std::optional<FileId>& file, Use use, const std::string& name) {
  static std::map<std::optional<FileId>, Use> uses{{regular_file(STDOUT_FILENO), Use::written}};
  if (file && uses.try_emplace(file, use).first->second != use)
    throw bad_input(
        msg("{} is read by this command, and cannot be written by it too; write to another file",
            name));
}

std::size_t read_some(int descriptor, std::span<char> buffer, const std::string& name) {
  while (true) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    // A standard input that is closed, or whose terminal has gone, has simply ended.
    if (descriptor == STDIN_FILENO && (errno == EBADF || errno == EIO)) return 0;
    if (errno != EINTR && errno != EAGAIN) throw unreadable(name);
    pollfd waiting{descriptor, POLLIN, 0};
    poll(&waiting, 1, -1);
  }
}

void refuse_if_too_large(int descriptor, const std::string& name) {
  struct stat status {};
  if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
      std::cmp_greater(status.st_size, max_file_bytes)) {
    throw bad_input(file_too_large()).at(name);
  }
}

ByteSource bytes_of_file(const std::string& path, const std::string& name) {
  const auto file = std::make_shared<Descriptor>(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file->is_open()) throw unreadable(name);
  refuse_if_too_large(file->get(), name);
  return [file, name](std::span<char> buffer) { return read_some(file->get(), buffer, name); };
}

}  // namespace

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
      continue;
    }
    if (errno != EINTR && errno != EAGAIN) return false;
    pollfd waiting{descriptor, POLLOUT, 0};
    poll(&waiting, 1, -1);
  }
  return true;
}

ByteSource standard_input() {
  return [](std::span<char> buffer) { return read_some(STDIN_FILENO, buffer, "-"); };
}

bool input_is_redirected() {
  struct stat status {};
  return fstat(STDIN_FILENO, &status) == 0 &&
         (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode) || S_ISSOCK(status.st_mode));
}

bool input_is_waiting() {
  int bytes = 0;
  return input_is_redirected() && ioctl(STDIN_FILENO, FIONREAD, &bytes) == 0 && bytes > 0;
}

NamedSource open_bytes(std::string_view path, std::string input_name) {
  if (path == "-") {
    refuse_if_too_large(STDIN_FILENO, input_name);
    note_use(regular_file(STDIN_FILENO), Use::read, input_name);
    return {standard_input(), std::move(input_name)};
  }
  constexpr std::size_t longest_path_shown = 512;
  const std::string name = path.size() > longest_path_shown ? quote(path) : printable(path);
  note_use(regular_file(std::string(path)), Use::read, name);
  log_line("reading: " + name);
  return {bytes_of_file(std::string(path), name), name};
}

void reserve_for_reading(const std::string& path) {
  note_use(regular_file(path), Use::read, printable(path));
}

void reserve_for_writing(const std::string& path) {
  note_use(regular_file(path), Use::written, printable(path));
}

bool names_a_folder(const std::string& operand) {
  std::error_code ignored;
  return operand != "-" && std::filesystem::is_directory(operand, ignored);
}

std::vector<std::string> files_in(const std::string& folder) try {
  std::vector<std::string> paths;
  for (std::filesystem::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      paths.push_back(entry->path().string());
    }
  }
  std::ranges::sort(paths);
  return paths;
} catch (const std::filesystem::filesystem_error& error) {
  throw bad_input(msg("cannot read {}: {}", quote(error.path1().string()), error.code().message()));
}

bool is_same_file(const std::string& path, const std::string& other) {
  std::error_code ignored;
  return std::filesystem::equivalent(path, other, ignored) || resolved(path) == resolved(other);
}

OutputFile::OutputFile(const std::string& path) : name_(path), target_(resolved(path)) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  replaces_a_file_ = exists && S_ISREG(old.st_mode) && !names_a_descriptor(path);
  if (exists && !replaces_a_file_) {
    file_ = Descriptor(open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  } else if (!exists || access(path.c_str(), W_OK) == 0) {
    draft_ = formatted("{}.part-{:08x}", target_, random_bits() >> 32);
    const mode_t mode = exists ? old.st_mode & 0777 : 0666;
    file_ = Descriptor(open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
  }
  if (!file_.is_open()) throw unwritable(name_);
}

OutputFile::~OutputFile() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (!write_all(file_.get(), bytes)) throw unwritable(name_);
}

void OutputFile::commit() {
  if (draft_.empty()) return;
  if (fsync(file_.get()) != 0 || std::rename(draft_.c_str(), target_.c_str()) != 0)
    throw unwritable(name_);
  draft_.clear();
}

std::optional<std::string> read_if_present(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0 && errno == ENOENT) return std::nullopt;
  if (!S_ISREG(status.st_mode) || names_a_descriptor(path))
    throw bad_input(msg("{} is not an ordinary file", printable(path)));
  const ByteSource source = bytes_of_file(path, printable(path));
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t count = source(buffer)) bytes.append(buffer.data(), count);
  return bytes;
}

void replace_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace bulls
