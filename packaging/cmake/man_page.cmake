# Writes scrollwork.1: TEMPLATE, filled in with what PROGRAM's --help says of itself and of each command.

# Sets `result` to what the program prints, as text for roff.
function(ask result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "--" "\\-\\-" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Sets `result` to the first group of `pattern` in `text`.
function(pick result pattern text)
    if(NOT text MATCHES "${pattern}")
        message(FATAL_ERROR "The program's help has nothing like '${pattern}':\n${text}")
    endif()
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

ask(version --version)
pick(VERSION "([^\n]+)" "${version}")
ask(overview --help)
pick(EXTENSIONS "FILE ends in one of: ([^\n]+)" "${overview}")
pick(EXIT_STATUS "Exit status: ([^\n]+)" "${overview}")

string(REGEX MATCHALL "\n  scrollwork [a-z]+" names "${overview}")
list(TRANSFORM names REPLACE ".* " "")
foreach(name IN LISTS names)
    ask(help ${name} --help)
    pick(usage "^Usage: scrollwork ${name} ([^\n]+)" "${help}")
    pick(details "\n\n(.+)\n$" "${help}")
    string(REGEX REPLACE "\n  ([^ ]+( [^ \n]+)?)  +" "\n.TP\n.B \\1\n" details "${details}")
    string(APPEND SYNOPSIS ".br\n.B scrollwork ${name}\n${usage}\n")
    string(APPEND COMMANDS ".SS ${name}\n${details}\n")
endforeach()
string(STRIP "${SYNOPSIS}" SYNOPSIS)
string(STRIP "${COMMANDS}" COMMANDS)
string(TIMESTAMP DATE "%Y-%m-%d" UTC)
configure_file(${TEMPLATE} scrollwork.1 @ONLY)
file(TOUCH scrollwork.1)
