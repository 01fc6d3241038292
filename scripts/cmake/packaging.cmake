include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# Libraries from outside the system's folders, such as conda's, must still be found when installed.
set_target_properties(bulls PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS bulls)
install(DIRECTORY man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 FILES_MATCHING PATTERN *.1)
install(DIRECTORY man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man5 FILES_MATCHING PATTERN *.5)
install(FILES completions/bulls.bash DESTINATION ${data}/bash-completion/completions RENAME bulls)
install(FILES completions/bulls.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES cmd/bulls.desktop DESTINATION ${data}/applications)
# This makes bulls the handler of bulls:// links. A staged install leaves that to its package.
install(CODE "
  find_program(update_database update-desktop-database)
  if(update_database AND \"\$ENV{DESTDIR}\" STREQUAL \"\")
    execute_process(COMMAND \${update_database} \"\${CMAKE_INSTALL_PREFIX}/${data}/applications\")
  endif()
")
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES data/words/README.md data/words/SCOWL-NOTICE DESTINATION ${CMAKE_INSTALL_DOCDIR}/data/words)
# Debian's zsh looks in site-functions only under /usr/local.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL \"/usr\" AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${PROJECT_SOURCE_DIR}/completions/_bulls\"
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${data}/zsh/\${folder}\")
")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The bulls maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "code-breaking games, with a solver that proves the best move")
set(CPACK_PACKAGE_DESCRIPTION
    "Play Bulls and Cows or Mastermind in a terminal, take on the daily number,\nsend challenges, grade your games against proved best play, and script bots\nagainst the solver.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Its trigger makes the desktop entry known as the handler of bulls:// links.
set(CPACK_DEBIAN_PACKAGE_DEPENDS desktop-file-utils)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS wfrench)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, parallel, wamerican")

set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/scripts/cmake/finish_deb.cmake)
set(CPACK_BULLS_BUILT_IN libcli11-dev libfmt-dev libhwy-dev libsqlitecpp-dev nlohmann-json3-dev)
if(BULLS_FAST_START)
  list(APPEND CPACK_BULLS_BUILT_IN libbsd-dev libedit-dev libmd-dev libncurses-dev libutf8proc-dev)
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME bulls-${PROJECT_VERSION})
string(REGEX REPLACE "([][+.*?^$()|])" "\\\\\\1" source_pattern "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "([][+.*?^$()|])" "\\\\\\1" binary_pattern "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build|\\.git|\\.[a-z_]*cache)(/|$)"
                              "^${binary_pattern}(/|$)" "/__pycache__(/|$)")
include(CPack)
