# One library for each folder, linked only to those that it may include.
function(bulls_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(bulls_${name} STATIC ${sources})
  target_link_libraries(bulls_${name} PUBLIC ${ARGN})
endfunction()

find_package(Iconv REQUIRED)
bulls_library(support bulls_fmt Iconv::Iconv Threads::Threads)
target_link_libraries(bulls_support PRIVATE bulls_utf8proc nlohmann_json::nlohmann_json)
set_source_files_properties(support/format.cpp PROPERTIES COMPILE_DEFINITIONS "${BULLS_HEADER_ONLY}")
target_include_directories(bulls_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(bulls_support PUBLIC BULLS_VERSION="${PROJECT_VERSION}")

bulls_library(rules bulls_support)
add_library(bulls_data STATIC)
bulls_embed(bulls_data ${CMAKE_CURRENT_SOURCE_DIR}/solver/book/book.txt bulls built_in_book)
foreach(name english-secrets english-guesses french-secrets french-offensive)
  string(REPLACE - _ function ${name})
  bulls_embed(bulls_data ${PROJECT_SOURCE_DIR}/data/words/${name}.txt bulls ${function}_file)
endforeach()

bulls_library(words bulls_rules bulls_data)
bulls_library(notation bulls_rules)
bulls_library(game_file bulls_notation)
bulls_library(importer bulls_game_file)
bulls_library(verify bulls_notation)

bulls_library(solver bulls_rules bulls_data)
target_include_directories(bulls_solver SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
# Highway has this file include itself.
set_source_files_properties(solver/kernels/vector.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

bulls_library(game bulls_game_file)

bulls_library(analysis bulls_solver)

bulls_library(coach bulls_analysis)

bulls_library(play bulls_game bulls_coach)

bulls_library(progress bulls_game bulls_coach)

bulls_library(store bulls_game)
target_link_libraries(bulls_store PRIVATE SQLiteCpp SQLite3::SQLite3 nlohmann_json::nlohmann_json)

foreach(name words notation game_file importer game play progress store)
  bulls_optimise_lightly(bulls_${name})
endforeach()

add_library(bulls_core INTERFACE)
target_link_libraries(bulls_core INTERFACE bulls_importer bulls_play bulls_progress bulls_store bulls_verify
                                           bulls_words)
