# Writes to OUTPUT the name of the build: its VERSION and, where known, the commit of SOURCE. The file
# is touched only when the name changes, so a new commit costs one tiny unit and a link.

# `git archive` puts the commit here.
set(commit "$Format:%H$")
# A tarball may have been unpacked inside some other repository, whose commit would be wrong.
if(EXISTS "${SOURCE}/.git")
  execute_process(COMMAND git -C "${SOURCE}" rev-parse HEAD
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  execute_process(COMMAND git -C "${SOURCE}" --no-optional-locks status --porcelain --untracked-files=normal
                          -- CMakeLists.txt cmd core data scripts/cmake
                  OUTPUT_VARIABLE changes ERROR_QUIET)
endif()

set(name "${VERSION}")
if(commit MATCHES "^[0-9a-f]+$")
  string(SUBSTRING "${commit}" 0 12 commit)
  string(APPEND name " ${commit}")
  if(changes)
    string(APPEND name "-dirty")
  endif()
endif()
file(CONFIGURE OUTPUT "${OUTPUT}" CONTENT [[#include <string_view>
namespace bulls {
std::string_view build_name() {
  return "@name@";
}
}
]] @ONLY)
