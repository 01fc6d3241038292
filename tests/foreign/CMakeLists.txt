# The tests of kernels and searches alone, for scripts/test-foreign. They need few libraries that
# are not headers, and so little that is built for the other processor.
cmake_minimum_required(VERSION 3.22)
project(bulls_foreign CXX)

get_filename_component(root ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
file(GLOB_RECURSE sources ${root}/core/support/*.cpp ${root}/core/rules/*.cpp ${root}/core/solver/*.cpp
     ${root}/core/notation/*.cpp)
add_executable(solver-tests ${sources} ${root}/tests/main.cpp ${root}/tests/solver/kernels_test.cpp
                            ${root}/tests/solver/search_test.cpp
                            ${root}/tests/solver/multisets_test.cpp no_book.cpp)
set_target_properties(solver-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)
set_source_files_properties(
  ${root}/core/solver/kernels/vector.cpp ${root}/core/solver/kernels/portable.cpp
  ${root}/tests/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(solver-tests PRIVATE ${root})
target_compile_definitions(solver-tests PRIVATE FMT_HEADER_ONLY BULLS_VERSION="foreign"
                                                BULLS_TEST_DATA="${root}/tests/data")
target_compile_options(solver-tests PRIVATE -O1 -Wall -Wextra -Wno-restrict -Wno-psabi -Werror
                                            -idirafter /usr/include)
target_link_libraries(solver-tests PRIVATE ${ARCHIVES} -static -pthread)
