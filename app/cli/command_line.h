#pragma once

#include <filesystem>
#include <optional>

namespace scrollwork {

enum class ExitStatus { Done = 0, InputHasProblems = 1, WrongUsage = 2 };

struct CommandLineResult {
    std::optional<ExitStatus> status;          ///< None when the arguments ask for the editor.
    std::optional<std::filesystem::path> file; ///< What the editor should open.
};

/// Runs a subcommand, --help or --version. It makes no Qt application, so it needs no display.
CommandLineResult runCommandLine(int argc, char** argv);

} // namespace scrollwork
