#include "core/store/database_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {

namespace fs = std::filesystem;

namespace {

constexpr const char* draft_suffix = ".new-";

fs::path folder_of(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

int open_folder_of(const fs::path& file) {
  return open(folder_of(file).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

// A repair that was killed may already have given the file its second name.
fs::path name_when_damaged(const fs::path& file) {
  fs::path name = file.string() + ".damaged";
  for (int number = 2; fs::exists(name) && !fs::equivalent(name, file); ++number)
    name = formatted("{}.damaged-{}", file.string(), number);
  return name;
}

// At every moment `file` is one of the two, whole, where the file system has hard links.
void swap_in(const fs::path& rebuilt, const fs::path& file, const fs::path& aside) {
  std::error_code has_no_links;
  fs::permissions(rebuilt, fs::status(file).permissions() | fs::perms::owner_write, has_no_links);
  fs::create_hard_link(file, aside, has_no_links);
  if (!fs::exists(aside)) fs::rename(file, aside);
  // Left in place, these would be applied to the new file.
  for (const char* suffix : {"-journal", "-wal", "-shm"}) {
    if (fs::exists(file.string() + suffix))
      fs::rename(file.string() + suffix, aside.string() + suffix);
  }
  fs::rename(rebuilt, file);
  // Games will be added to the new file, so a power cut must not bring back the old.
  const int folder = open_folder_of(file);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

fs::path database_file(const fs::path& folder) {
  const fs::path file = folder / database_name;
  std::error_code ignored;
  for (fs::path part = file; part.has_relative_path(); part = part.parent_path()) {
    if (fs::is_symlink(part, ignored) && !fs::exists(part, ignored))
      throw unusable(
          file,
          msg("the link {} leads to {}, which is not there; mount its disk, or remove the link",
              printable(part.string()), printable(fs::read_symlink(part).string())));
  }
  return fs::is_symlink(file, ignored) ? fs::canonical(file) : file;
}

bool is_empty_database(const fs::path& file) {
  std::error_code failure;
  return fs::file_size(file, failure) <= 1 && !failure;
}

Error unusable(const fs::path& file, const Message& cause) {
  return {Failure::system,
          msg("cannot use the saved games in {}: {}; 'bulls play --no-save' works without them",
              printable(file.string()), cause)};
}

std::string readable_bytes_of(const fs::path& file) {
  constexpr std::size_t block = 1 << 16;
  constexpr std::size_t sector = 512;
  if (!fs::exists(file)) return {};
  std::string bytes(fs::file_size(file), 0);
  const int descriptor = open(file.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    throw unusable(file, msg("it or its folder is read-only or cannot be opened"));
  const auto read_at = [&](std::size_t start, std::size_t most) {
    const std::size_t size = std::min(most, bytes.size() - start);
    return std::cmp_equal(pread(descriptor, &bytes[start], size, static_cast<off_t>(start)), size);
  };
  for (std::size_t start = 0; start < bytes.size(); start += block) {
    if (read_at(start, block)) continue;
    for (std::size_t at = start; at < std::min(start + block, bytes.size()); at += sector)
      read_at(at, sector);
  }
  close(descriptor);
  return bytes;
}

FolderLock::FolderLock(const fs::path& file, Kind kind) : folder_(open_folder_of(file)) {
  const int operation = (kind == Kind::shared ? LOCK_SH : LOCK_EX) | LOCK_NB;
  BusyHandler busy_handler(file);
  for (int tries = 0; flock(folder_, operation) != 0 && errno == EWOULDBLOCK; ++tries) {
    if (busy_handler.wait(tries)) continue;
    close(folder_);
    throw unusable(file, msg("another program keeps it locked"));
  }
}

FolderLock::~FolderLock() {
  if (folder_ >= 0) close(folder_);
}

fs::path replace_database(const fs::path& file, const std::function<void(const fs::path&)>& write) {
  const fs::path draft = formatted("{}{}{}", file.string(), draft_suffix, getpid());
  remove_drafts(file);
  try {
    write(draft);
    const fs::path aside = name_when_damaged(file);
    swap_in(draft, file, aside);
    return aside;
  } catch (const fs::filesystem_error& failure) {
    remove_drafts(file);
    throw unusable(file, printable(failure.code().message()));
  } catch (const Error&) {
    remove_drafts(file);
    throw;
  }
}

void remove_drafts(const fs::path& file) {
  const std::string prefix = file.filename().string() + draft_suffix;
  std::error_code ignored;
  // Without the file, a draft may be the best copy that there is.
  if (!fs::exists(file, ignored)) return;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_of(file), ignored)) {
    const std::string whole_name = entry.path().filename().string();
    const std::string_view name =
        std::string_view(whole_name).substr(0, whole_name.rfind("-journal"));
    if (name.starts_with(prefix) && parse_number<pid_t>(name.substr(prefix.size())))
      fs::remove(entry.path(), ignored);
  }
}

}  // namespace bulls
