# CPack runs this on the files of the Debian package, to make them what Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/bulls)

# That cache belongs to the whole system, and the trigger of desktop-file-utils keeps it.
file(REMOVE ${share}/applications/mimeinfo.cache)

# The notices are those of the very libraries that were built in.
file(WRITE ${doc}/copyright
     "No licence has been chosen for bulls itself.\n\n"
     "The program holds code from the libraries below. Their notices follow, as Debian gives them.\n")
foreach(package ${CPACK_BULLS_BUILT_IN})
  if(NOT EXISTS /usr/share/doc/${package}/copyright)
    message(FATAL_ERROR "The notice of ${package} is missing from /usr/share/doc; reinstall that package with its documents.")
  endif()
  file(READ /usr/share/doc/${package}/copyright notice)
  file(APPEND ${doc}/copyright "\n==== ${package} ====\n\n${notice}")
endforeach()

file(READ ${doc}/data/words/SCOWL-NOTICE notice)
file(APPEND ${doc}/copyright "\n==== The English word lists ====\n\n${notice}")

file(GLOB pages ${share}/man/*/*.[1-9])
execute_process(COMMAND gzip --best --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/bulls COPYONLY)
