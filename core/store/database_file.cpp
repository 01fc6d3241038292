#include "core/store/database_file.hpp"

#include "core/support/text.hpp"

namespace bulls {

namespace fs = std::filesystem;

fs::path database_file(const fs::path& folder) {
  const fs::path file = folder / "bulls.db";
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

Error unusable(const fs::path& file, const Message& cause) {
  return {Failure::system,
          msg("cannot use the saved games in {}: {}; 'bulls play --no-save' works without them",
              printable(file.string()), cause)};
}

}  // namespace bulls
