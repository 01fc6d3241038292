#include "core/store/check_mark.hpp"

#include <cstdio>
#include <ctime>
#include <memory>

#include "core/support/format.hpp"
#include "core/support/text.hpp"

namespace bulls {
namespace {

constexpr std::int64_t seconds_a_day = std::int64_t{24} * 60 * 60;

struct Close {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Close>;

}  // namespace

CheckMark::CheckMark(std::filesystem::path database)
    : database_(std::move(database)), file_(database_.string() + "-checked") {}

std::string CheckMark::state() const {
  std::error_code ignored;
  const auto written = std::filesystem::last_write_time(database_, ignored);
  return formatted("{}/{}", std::uint64_t{std::filesystem::file_size(database_, ignored)},
                   static_cast<std::int64_t>(written.time_since_epoch().count()));
}

std::pair<std::int64_t, std::string> CheckMark::read() const {
  std::string text(80, ' ');
  const File file(std::fopen(file_.c_str(), "re"));
  text.resize(file ? std::fread(text.data(), 1, text.size(), file.get()) : 0);
  const std::vector<std::string_view> parts = words(text);
  if (parts.size() != 2) return {};
  return {parse_number<std::int64_t>(parts[0]).value_or(0), std::string(parts[1])};
}

void CheckMark::write(std::int64_t checked) {
  if (const File file{std::fopen(file_.c_str(), "we")})
    static_cast<void>(std::fputs(formatted("{} {}", checked, state()).c_str(), file.get()));
}

bool CheckMark::holds() const {
  const auto [checked, then] = read();
  const std::int64_t now = std::time(nullptr);
  return then == state() && checked <= now && checked > now - seconds_a_day;
}

void CheckMark::set_after_check() {
  write(std::time(nullptr));
}

void CheckMark::follow_write() {
  write(read().first);
}

void CheckMark::remove() {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

}  // namespace bulls
