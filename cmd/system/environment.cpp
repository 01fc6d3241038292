#include "cmd/system/environment.hpp"

#include <langinfo.h>
#include <sched.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/random.h>
#include <xlocale.h>
#endif

#include <algorithm>
#include <cerrno>
#include <clocale>
#include <cstdlib>
#include <thread>

#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace bulls {

std::optional<std::string> environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr || *value == 0 ? std::nullopt : std::optional<std::string>(value);
}

std::string locale_for(const char* category) {
  for (const char* name : {"LC_ALL", category, "LANG"}) {
    if (const auto value = environment(name)) return *value;
  }
  return {};
}

bool locale_is_utf8() {
  const auto names_utf8 = [](std::string_view name) {
    const std::string folded = fold(name);
    return folded.find("utf-8") != std::string::npos || folded.find("utf8") != std::string::npos;
  };
  // The name is believed even if the locale is not installed, as is usual over ssh.
  const std::string name = locale_for("LC_CTYPE");
  if (name.empty() || names_utf8(name)) return !name.empty();
  // It names another encoding, though musl would call it UTF-8.
  if (name.find('.') != std::string::npos) return false;
  // Some, such as en_IN, are UTF-8 without saying so.
  const locale_t locale = newlocale(LC_CTYPE_MASK, name.c_str(), nullptr);
  if (locale == nullptr) return false;
  const bool is_utf8 = names_utf8(nl_langinfo_l(CODESET, locale));
  freelocale(locale);
  return is_utf8;
}

std::filesystem::path data_folder() {
  if (const auto own = environment("BULLS_HOME")) return *own;
  // The XDG specification has a relative path ignored.
  if (const auto data = environment("XDG_DATA_HOME"); data && data->starts_with('/')) {
    return std::filesystem::path(*data) / "bulls";
  }
  if (const auto home = environment("HOME"))
    return std::filesystem::path(*home) / ".local/share/bulls";
  throw Error(Failure::system, msg("there is no folder for saved games; set BULLS_HOME or HOME"));
}

Instant now() {
  const std::optional<std::string> fixed = environment("BULLS_NOW");
  if (!fixed) return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  if (const std::optional<Instant> instant = parse_instant(*fixed)) return *instant;
  throw bad_input(msg("BULLS_NOW must look like 2026-03-01T23:59:00Z, not {}", quote(*fixed)));
}

std::uint64_t random_bits() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) {
    throw Error(Failure::system, msg("cannot get random numbers: {}", system_error_text()));
  }
  return bits;
}

std::size_t available_cores() {
#ifdef __linux__
  // A batch scheduler may have granted fewer cores than the machine has.
  cpu_set_t granted;
  if (sched_getaffinity(0, sizeof granted, &granted) == 0)
    return static_cast<std::size_t>(CPU_COUNT(&granted));
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

Message system_error_text() {
  // The C library translates these only where the locale is generated.
  switch (const int error = errno) {
    case ENOENT:
      return msg("no such file or folder");
    case EACCES:
      return msg("permission denied");
    case EISDIR:
      return msg("it is a folder");
    case ENOSPC:
      return msg("the disk is full");
    default:
      return std::generic_category().message(error);
  }
}

}  // namespace bulls
