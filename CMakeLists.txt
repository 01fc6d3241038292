cmake_minimum_required(VERSION 3.22)
project(
  bulls
  VERSION 1.3.0
  DESCRIPTION "Bulls and Cows and Mastermind, with a solver that proves the best move"
  LANGUAGES C CXX)

option(BULLS_FAST_START "Build libraries into the program; loading them would double its start-up" ON)
option(BULLS_WERROR "Turn on strict warnings, as errors" OFF)
option(BULLS_TESTS "Build the tests" OFF)
option(BULLS_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(CMAKE_UNITY_BUILD "Compile several files at once, which halves a full build" ON)
# Most of a unit's time goes to the standard templates that it uses, so a few large units are quickest.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 42 CACHE STRING "How many files to compile at once")
set(BULLS_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Looking for warnings takes a twentieth of the build, which someone who only wants to play is spared.
if(BULLS_WERROR)
  add_compile_options(-Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                      -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises this falsely inside std::string whenever a literal is prepended.
    add_compile_options(-Wno-restrict)
  endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # By default GCC collects its garbage from 128 MB on, which slows large units. Each may now take 1 GB.
  add_compile_options(--param=ggc-min-heapsize=786432)
endif()
if(BULLS_SANITIZE)
  add_compile_options(-fsanitize=${BULLS_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${BULLS_SANITIZE})
endif()
if(BULLS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# For code with no hot loop, where full optimisation would only lengthen the wait for the first build.
# GCC's analysis of pointers takes a twentieth of the time at -O1, and gains nothing there.
set(BULLS_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-O1> $<$<CXX_COMPILER_ID:GNU>:-fno-tree-pta>)
function(bulls_optimise_lightly target)
  target_compile_options(${target} PRIVATE ${BULLS_LIGHT_OPTIMISATION})
endfunction()

include(scripts/cmake/dependencies.cmake)
include(scripts/cmake/embed.cmake)
# Ninja starts the units in this order, and the longest should not be left until last.
add_subdirectory(cmd)
add_subdirectory(core)
include(scripts/cmake/packaging.cmake)

if(BULLS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BULLS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
