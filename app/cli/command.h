#pragma once

#include "app/cli/command_line.h"
#include "core/storage/open.h"
#include "core/targets/target.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace scrollwork {

/// The command line makes no sense, whatever the files hold.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One subcommand's arguments, already parsed and counted. Its functions throw UsageError and FileError.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser) : m_parser(parser) {}

    const QCommandLineParser& options() const { return m_parser; }
    std::filesystem::path operand(int index) const;

    /// Opens an operand, and prints the notes. Placeholders will not do.
    Opened open(int index) const;
    /// The file that an option names.
    std::filesystem::path pathOption(const char* name) const;
    /// The level that --level names, or else the first.
    const Level& level(const Project& project) const;
    /// What --target names.
    const ExportChoice& exportTarget() const;

private:
    const QCommandLineParser& m_parser;
};

/// A command's first operand, for work on single levels. Damage in the others is no obstacle.
class PartialProject {
public:
    /// Prints the notes. Placeholders for art will not do.
    explicit PartialProject(const Invocation& call);

    const Opened& opened() const { return m_opened; }
    const Project& project() const { return m_opened.project; }

    /// Each prints the notes on what it is asked for, and throws FileError for a placeholder.
    const Level& need(LevelId level);
    void needAll();

private:
    void requireWholeWhere(const std::function<bool(const Problem&)>& concerns);

    std::filesystem::path m_file;
    Opened m_opened; ///< Keeps the notes that have not been printed.
};

struct Command {
    const char* name;
    const char* usage; ///< What follows the name.
    const char* summary;
    int operandCount;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Invocation&);
    bool takesMoreOperands = false;
};

QCommandLineOption levelOption();
QCommandLineOption targetOption();

/// Throws UsageError unless the name ends in .png, and is not that of a project's sheet.
void requireFitPictureName(const std::filesystem::path& file);

/// Throws UsageError if `file` is one that `opened` was made from.
void requireNoSource(const std::filesystem::path& file, const Opened& opened);

void printJson(const QJsonObject& json);
/// One line each, on standard error.
void printProblems(const std::vector<Problem>& problems);

/// Each is defined in a file of its own and listed in command_line.cpp.
Command importCommand();
Command exportCommand();
Command checkCommand();
Command renderCommand();
Command diffCommand();
Command mergeCommand();
Command playCommand();
Command proveCommand();

} // namespace scrollwork
