// A library for LD_PRELOAD, under which some bytes of `bulls.db` cannot be read, as on a failing
// disk. BAD_SECTORS holds the inode of the file, and then the first and the last bad byte.

#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <sstream>

namespace {

bool is_bad(int descriptor, off_t start, std::size_t size) {
  const char* setting = std::getenv("BAD_SECTORS");
  std::istringstream numbers(setting != nullptr ? setting : "");
  ino_t inode = 0;
  off_t first = 0;
  off_t last = 0;
  struct stat status {};
  return numbers >> inode >> first >> last && fstat(descriptor, &status) == 0 &&
         status.st_ino == inode && start <= last && start + static_cast<off_t>(size) > first;
}

ssize_t read_unless_bad(const char* name, int descriptor, void* buffer, std::size_t size,
                        off_t start) {
  if (is_bad(descriptor, start, size)) {
    errno = EIO;
    return -1;
  }
  return reinterpret_cast<decltype(&pread)>(dlsym(RTLD_NEXT, name))(descriptor, buffer, size,
                                                                    start);
}

}  // namespace

// The labels give these the names of the C library's functions, whatever its headers rename.
extern "C" ssize_t failing_pread(int descriptor, void* buffer, std::size_t size,
                                 off_t start) __asm__("pread");
extern "C" ssize_t failing_pread64(int descriptor, void* buffer, std::size_t size,
                                   off_t start) __asm__("pread64");

ssize_t failing_pread(int descriptor, void* buffer, std::size_t size, off_t start) {
  return read_unless_bad("pread", descriptor, buffer, size, start);
}

ssize_t failing_pread64(int descriptor, void* buffer, std::size_t size, off_t start) {
  return read_unless_bad("pread64", descriptor, buffer, size, start);
}
