#include "app/cli/command.h"

#include "core/formats/wording.h"
#include "core/storage/disk.h"

#include <iostream>

namespace scrollwork {
namespace {

std::string exportTargetNames() {
    std::string names;
    for (const ExportChoice& choice : exportTargets)
        names += phrase(names.empty() ? "" : ", ", choice.name);
    return names;
}

} // namespace

std::filesystem::path Invocation::operand(int index) const {
    return pathOfUtf8(m_parser.positionalArguments().at(index).toStdString());
}

Project Invocation::openProject(int index) const {
    Opened opened = openFile(operand(index));
    printProblems(opened.notes);
    if (Report{opened.notes}.hasErrors())
        throw FileError(utf8Of(operand(index)), "nothing was done, since some of its files cannot be read");
    return std::move(opened.project);
}

const Level& Invocation::level(const Project& project) const {
    const int number = m_parser.value("level").toInt();
    if (number < 1 || number > project.levels.size())
        throw UsageError(phrase("--level must be a number from 1 to ", project.levels.size()));
    return project.levels[number - 1];
}

const ExportChoice& Invocation::exportTarget() const {
    const std::string name = m_parser.value("target").toLower().toStdString();
    const ExportChoice* choice = std::ranges::find(exportTargets, name, &ExportChoice::name);
    if (choice == std::end(exportTargets))
        throw UsageError("--target must be one of: " + exportTargetNames());
    return *choice;
}

QCommandLineOption levelOption() {
    return {"level", "The level, counting from 1.", "N", "1"};
}

QCommandLineOption targetOption() {
    return {"target", QString::fromStdString("One of: " + exportTargetNames() + '.'), "T"};
}

void printProblems(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) {
        std::cerr << (problem.severity == Severity::Error ? "error: " : "warning: ") << problem.message;
        if (const std::optional<CellPos> cell = problem.place.cell)
            std::cerr << " See column " << cell->x << ", row " << cell->y << '.';
        std::cerr << '\n';
    }
}

} // namespace scrollwork
