#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "core/formats/wording.h"

#include <iomanip>
#include <iostream>

namespace scrollwork {
namespace {

std::vector<Command> commands() {
    return {
        importCommand(), exportCommand(), checkCommand(), renderCommand(),
        playCommand(),   proveCommand(),  diffCommand(),  mergeCommand(),
    };
}

void printOverview() {
    std::cout << "Scrollwork, a level editor for retro tile games.\n\n"
                 "  scrollwork [FILE]\n      Opens the editor.\n";
    for (const Command& command : commands())
        std::cout << "  scrollwork " << command.name << ' ' << command.usage << "\n      " << command.summary << '\n';
    std::cout << "  scrollwork [COMMAND] --help\n  scrollwork --version\n\nFILE ends in one of:";
    for (const std::string& extension : openableExtensions())
        std::cout << ' ' << extension;
    std::cout << "\nExit status: 0 done, 1 the input has problems, 2 wrong usage.\n";
}

void printHelp(const Command& command) {
    std::cout << "Usage: scrollwork " << command.name << ' ' << command.usage << "\n\n" << command.summary << '\n';
    for (const QCommandLineOption& option : command.options)
        std::cout << "  --" << std::left << std::setw(16)
                  << QString(option.names().front() + ' ' + option.valueName()).toStdString()
                  << option.description().toStdString() << '\n';
}

/// Tells whether the arguments ask for help.
bool parseArguments(QCommandLineParser& parser, const QStringList& arguments) {
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText().toStdString());
    if (parser.positionalArguments().contains(QString()))
        throw UsageError("a file name is empty");
    return parser.isSet("help");
}

ExitStatus runCommand(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    if (parseArguments(parser, arguments)) {
        printHelp(command);
        return ExitStatus::Done;
    }
    if (const qsizetype count = parser.positionalArguments().size();
        count < command.operandCount || (count > command.operandCount && !command.takesMoreOperands))
        throw UsageError(concat("expected: scrollwork ", command.name, ' ', command.usage));
    return command.run(Invocation(parser));
}

CommandLineResult dispatch(const QStringList& arguments) {
    for (const Command& command : commands())
        if (arguments.value(1) == command.name)
            return {runCommand(command, arguments.mid(1))};

    QCommandLineParser parser;
    parser.addOption(QCommandLineOption("version"));
    if (parseArguments(parser, arguments)) {
        printOverview();
        return {ExitStatus::Done};
    }
    if (parser.isSet("version")) {
        std::cout << "Scrollwork " SCROLLWORK_VERSION "\n";
        return {ExitStatus::Done};
    }
    if (parser.positionalArguments().empty())
        return {};
    const std::filesystem::path file = Invocation(parser).operand(0);
    if (!file.has_extension())
        throw UsageError(inQuotes(utf8Of(file)) + " is neither a command nor a file that Scrollwork opens");
    if (parser.positionalArguments().size() > 1)
        throw UsageError("the editor opens one file at a time");
    return {.file = file};
}

} // namespace

CommandLineResult runCommandLine(int argc, char** argv) {
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments.push_back(QString::fromLocal8Bit(argument));
    try {
        CommandLineResult result = dispatch(arguments);
        if (!std::cout.flush())
            throw FileError("standard output", "it cannot be written");
        return result;
    } catch (const UsageError& error) {
        std::cerr << "scrollwork: " << error.what() << "\nSee scrollwork --help.\n";
        return {ExitStatus::WrongUsage};
    } catch (const FileError& error) {
        std::cerr << "error: " << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "error: there is not enough memory for " << arguments.mid(1).join(' ').toStdString() << '\n';
    }
    return {ExitStatus::InputHasProblems};
}

} // namespace scrollwork
