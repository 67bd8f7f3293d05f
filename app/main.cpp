#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    using namespace scrollwork;
    const CommandLineResult result = runCommandLine(argc, argv);
    return int(result.status.value_or(ExitStatus::WrongUsage));
}
