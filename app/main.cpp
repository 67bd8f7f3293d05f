#include "app/cli/command_line.h"
#include "app/editor/editor.h"

int main(int argc, char** argv) {
    using namespace scrollwork;
    const CommandLineResult result = runCommandLine(argc, argv);
    return result.status ? int(*result.status) : runEditor(argc, argv, result.file);
}
