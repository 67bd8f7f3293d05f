# Runs on cpack's staged files. Debian wants a changelog in each package, and that and the man page compressed.
foreach(component PROGRAM LIBRARY)
    string(TOLOWER ${component} folder)
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${folder}/usr/share)
    set(changelog ${share}/doc/${CPACK_DEBIAN_${component}_PACKAGE_NAME}/changelog)
    configure_file(${CPACK_SCROLLWORK_CHANGELOG} ${changelog} COPYONLY NO_SOURCE_PERMISSIONS)
    file(GLOB pages ${share}/man/*/*)
    execute_process(COMMAND gzip -9n ${changelog} ${pages} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
