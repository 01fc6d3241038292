# bulls_embed(TARGET FILE NAMESPACE FUNCTION) builds FILE's bytes into TARGET, as the std::string_view
# that NAMESPACE::FUNCTION returns. The build runs this same file as a script.
#
# A target with such a file is not compiled before all that it links to has been built. So these
# files have targets of their own, which link to nothing.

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
  file(WRITE "${OUTPUT}" "#include <string_view>
namespace ${NAMESPACE} {
std::string_view ${FUNCTION}() {
  static constexpr char bytes[] = ${literal};
  return {bytes, sizeof bytes - 1};
}
}
")
  return()
endif()

function(bulls_embed target input namespace function)
  get_filename_component(name ${input} NAME)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${output} -DNAMESPACE=${namespace}
            -DFUNCTION=${function} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${input} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_compile_options(${target} PRIVATE -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${output})
endfunction()
