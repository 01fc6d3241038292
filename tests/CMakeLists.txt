find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(bulls_testing STATIC main.cpp)
target_link_libraries(bulls_testing PUBLIC doctest::doctest rapidcheck bulls_core)
target_compile_definitions(bulls_testing PUBLIC BULLS_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
bulls_optimise_lightly(bulls_testing)
# There doctest would name each test by its line, and the files of one unit have lines in common.
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  target_compile_options(bulls_testing PUBLIC -DDOCTEST_COUNTER=__COUNTER__ -Wno-c2y-extensions)
endif()

# Under a sanitizer or without optimisation, whole proofs would take minutes.
if(NOT CMAKE_BUILD_TYPE MATCHES "^Rel")
  set(unit_test_options --test-suite-exclude=proofs)
endif()
# With no optimisation at all, so would the usual hundred cases of each property.
set(property_options "seed=1")
if(NOT CMAKE_BUILD_TYPE MATCHES "^Rel" AND NOT BULLS_SANITIZE)
  string(APPEND property_options " max_success=20")
endif()

add_custom_target(unit-tests)
function(bulls_unit_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;APART")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE bulls_testing ${arg_LIBRARIES})
  bulls_optimise_lightly(${name})
  add_dependencies(unit-tests ${name})
  set(properties PROPERTIES LABELS unit ENVIRONMENT "RC_PARAMS=${property_options}")
  # A slow file can be a test of its own, to run beside the rest.
  foreach(file ${arg_APART})
    add_test(NAME ${name}.${file} COMMAND ${name} ${unit_test_options} --source-file=*/${file}_test.cpp)
    set_tests_properties(${name}.${file} ${properties})
  endforeach()
  if(arg_APART)
    list(JOIN arg_APART "_test.cpp,*/" apart)
    list(APPEND unit_test_options --source-file-exclude=*/${apart}_test.cpp)
  endif()
  add_test(NAME ${name} COMMAND ${name} ${unit_test_options})
  set_tests_properties(${name} ${properties})
endfunction()

bulls_unit_tests(game-tests FOLDERS support rules coach game play store)
bulls_unit_tests(reading-tests FOLDERS reading)
bulls_unit_tests(screen-tests FOLDERS screen LIBRARIES bulls_cmd)
bulls_unit_tests(solver-tests FOLDERS solver check analysis verify APART totals search worst_case)

# Only the files with tests of threads, which saves building the others once more.
if(BULLS_SANITIZE STREQUAL "thread")
  add_executable(thread-tests check/check_test.cpp solver/checkpoint_test.cpp solver/search_test.cpp)
  target_link_libraries(thread-tests PRIVATE bulls_testing)
  add_test(NAME thread-tests COMMAND thread-tests --test-suite=threads)
  set_tests_properties(thread-tests PROPERTIES LABELS threads
                       ENVIRONMENT "RC_PARAMS=${property_options}")
endif()

add_library(bad-sectors MODULE cli/bad_sectors.cpp)
target_link_libraries(bad-sectors PRIVATE ${CMAKE_DL_LIBS})

set_target_properties(bulls-make-docs PROPERTIES EXCLUDE_FROM_ALL OFF)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
file(GLOB cli_tests CONFIGURE_DEPENDS cli/test_*.py)
foreach(file ${cli_tests})
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME cli.${name} COMMAND ${PYTEST} -q ${file})
  set_tests_properties(cli.${name} PROPERTIES LABELS cli TIMEOUT 600
                       ENVIRONMENT "BULLS_BUILD=${PROJECT_BINARY_DIR};PYTHONDONTWRITEBYTECODE=1")
endforeach()
