# One source serves every target: each executable picks its parser by its own name.
add_library(bulls_fuzzing OBJECT parsers.cpp)
target_link_libraries(bulls_fuzzing PUBLIC bulls_core)

add_custom_target(fuzz-targets)
foreach(name rules codes answers game_files challenges strategies jobs)
  add_executable(fuzz-${name})
  target_link_libraries(fuzz-${name} PRIVATE bulls_fuzzing)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzz-targets fuzz-${name})
endforeach()
