# bulls_embed(TARGET FILE HEADER FUNCTION) builds FILE's bytes into TARGET, as the std::string_view
# that FUNCTION, declared in HEADER, returns. The build runs this same file as a script.

if(CMAKE_SCRIPT_MODE_FILE)
  if(INPUT MATCHES "\\.txt$")
    # Text goes in as it is, since escaping a megabyte would take CMake several seconds.
    file(READ "${INPUT}" text)
    set(literal "R\"embedded(${text})embedded\"")
  else()
    file(READ "${INPUT}" hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    set(literal "\"${bytes}\"")
  endif()
  file(WRITE "${OUTPUT}" "#include \"${HEADER}\"
std::string_view ${FUNCTION}() {
  static constexpr char bytes[] = ${literal};
  return {bytes, sizeof bytes - 1};
}
")
  return()
endif()

function(bulls_embed target input header function)
  get_filename_component(name ${input} NAME)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${output} -DHEADER=${header}
            -DFUNCTION=${function} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${input} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${output})
endfunction()
