find_package(Threads REQUIRED)
scrollwork_part(USES core/base LINKS Threads::Threads)
