add_library(bulls_spec STATIC spec/spec.cpp spec/command_table.cpp spec/flag_relations.cpp)
target_link_libraries(bulls_spec PUBLIC bulls_engine)
bulls_optimise_lightly(bulls_spec)

# The program is a library and a main function, so that tests can link its screens.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/cmd/((tools|spec)/[^/]*|main.cpp)$")
add_library(bulls_cmd STATIC ${sources})
target_link_libraries(
  bulls_cmd
  PUBLIC bulls_core bulls_spec
  PRIVATE CLI11::CLI11 bulls_libedit bulls_ncursesw bulls_translations bulls_build_name)
# CLI11 is slow to compile, and the headers of curses define macros with common names.
set_source_files_properties(cli/arguments.cpp ui/screen.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
bulls_optimise_lightly(bulls_cmd)

add_executable(bulls main.cpp)
target_link_libraries(bulls PRIVATE bulls_cmd)
bulls_optimise_lightly(bulls)
# A shared SQLiteCpp brings its own runtime, and an exception that passed between the two would abort.
get_target_property(sqlitecpp_type SQLiteCpp TYPE)
if(BULLS_FAST_START AND NOT APPLE AND sqlitecpp_type STREQUAL "STATIC_LIBRARY")
  target_link_options(bulls PRIVATE -static-libstdc++ -static-libgcc)
endif()

add_custom_command(
  OUTPUT fr.mo
  COMMAND ${MSGFMT} --check --no-hash --output-file=fr.mo ${CMAKE_CURRENT_SOURCE_DIR}/ui/fr.po
  DEPENDS ui/fr.po
  VERBATIM)
add_library(bulls_translations STATIC)
bulls_embed(bulls_translations ${CMAKE_CURRENT_BINARY_DIR}/fr.mo bulls::ui french_catalogue)

# The commit may change without any file changing, so every build asks for it.
set(build_name ${CMAKE_CURRENT_BINARY_DIR}/bulls_build_name.cpp)
add_custom_target(
  bulls_find_commit
  COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DSOURCE=${PROJECT_SOURCE_DIR} -DOUTPUT=${build_name} -P
          ${PROJECT_SOURCE_DIR}/scripts/cmake/build_name.cmake
  BYPRODUCTS ${build_name}
  VERBATIM)
add_library(bulls_build_name STATIC ${build_name})
set_target_properties(bulls_build_name PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
add_dependencies(bulls_build_name bulls_find_commit)

# These write files that are kept in the repository; scripts/generate runs them.
foreach(name book word_book)
  string(REPLACE _ - program bulls-make-${name})
  add_executable(${program} EXCLUDE_FROM_ALL tools/make_${name}.cpp)
  target_link_libraries(${program} PRIVATE bulls_core)
  bulls_optimise_lightly(${program})
endforeach()
add_executable(bulls-make-docs EXCLUDE_FROM_ALL tools/make_docs.cpp tools/manual.cpp
                                                tools/completions.cpp)
target_link_libraries(bulls-make-docs PRIVATE bulls_spec)
bulls_optimise_lightly(bulls-make-docs)
