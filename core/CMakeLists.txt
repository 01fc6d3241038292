# Each unit compiles the same standard templates again, so the folders share two libraries instead of
# having one each. A test checks which folder may include which.
function(bulls_sources_in variable)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()
bulls_sources_in(engine_sources support rules solver check analysis coach)
bulls_sources_in(other_sources words notation game_file importer verify game play progress store)
# The engine has no use for JSON, and beside the store's its library is compiled only once.
list(REMOVE_ITEM engine_sources support/json.cpp)
list(APPEND other_sources support/json.cpp)

add_library(bulls_data STATIC)
bulls_embed(bulls_data ${CMAKE_CURRENT_SOURCE_DIR}/solver/book/book.txt bulls built_in_book)
bulls_embed(bulls_data ${CMAKE_CURRENT_SOURCE_DIR}/solver/book/word_book.txt bulls built_in_word_book)
foreach(name english-secrets english-guesses english-daily french-secrets french-offensive
             french-daily)
  string(REPLACE - _ function ${name})
  bulls_embed(bulls_data ${PROJECT_SOURCE_DIR}/data/words/${name}.txt bulls ${function}_file)
endforeach()

# The hot loops are all here.
find_package(Iconv REQUIRED)
add_library(bulls_engine STATIC ${engine_sources})
target_link_libraries(
  bulls_engine
  PUBLIC bulls_fmt Iconv::Iconv Threads::Threads
  PRIVATE bulls_data bulls_utf8proc)
target_include_directories(bulls_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(bulls_engine SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
target_compile_definitions(bulls_engine PUBLIC BULLS_VERSION="${PROJECT_VERSION}")
set_source_files_properties(support/format.cpp PROPERTIES COMPILE_DEFINITIONS "${BULLS_HEADER_ONLY}"
                                                          COMPILE_OPTIONS "${BULLS_LIGHT_OPTIMISATION}")
# GCC would move the kernels' scalars into vectors too, and wait for them to come back. It would also
# copy one of Highway's tables to the stack for every use, which makes AVX2 three times as slow.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(solver/kernels/vector.cpp
                              PROPERTIES COMPILE_OPTIONS "-fno-tree-slp-vectorize;-fmerge-all-constants")
  # It also vectorises std::next_permutation for lengths that no code has, and then warns of them.
  target_compile_options(bulls_engine PRIVATE -Wno-stringop-overflow)
endif()
# Unrolling every emulated vector would take long, and few processors need them. Under a sanitizer
# they take minutes to build and to run, and vector.cpp has the same source checked at each width.
set(portable_options $<$<CONFIG:Release>:-O2>)
if(BULLS_SANITIZE)
  set(portable_options -O2 -fno-sanitize=all)
endif()
set_source_files_properties(solver/kernels/portable.cpp PROPERTIES COMPILE_OPTIONS "${portable_options}")
# Each of these sets Highway up in its own way.
set_source_files_properties(solver/kernels/vector.cpp solver/kernels/portable.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_library(bulls_core STATIC ${other_sources})
target_link_libraries(
  bulls_core
  PUBLIC bulls_engine
  PRIVATE bulls_data SQLiteCpp SQLite3::SQLite3 nlohmann_json::nlohmann_json)
bulls_optimise_lightly(bulls_core)
