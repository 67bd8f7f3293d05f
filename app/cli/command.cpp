#include "app/cli/command.h"

#include "core/formats/letter_case.h"

#include <QJsonDocument>

#include <iostream>

namespace scrollwork {
namespace {

std::string exportTargetNames() {
    std::string names;
    for (const ExportChoice& choice : exportTargets)
        names += concat(names.empty() ? "" : ", ", choice.name);
    return names;
}

void requireWhole(const std::filesystem::path& file, const std::vector<Problem>& notes) {
    printProblems(notes);
    if (Report{notes}.hasErrors())
        throw FileError(utf8Of(file), "nothing was done, since some of its files cannot be read");
}

} // namespace

std::filesystem::path Invocation::operand(int index) const {
    return pathOfUtf8(m_parser.positionalArguments().at(index).toStdString());
}

std::filesystem::path Invocation::pathOption(const char* name) const {
    const std::string path = m_parser.value(name).toStdString();
    if (path.empty())
        throw UsageError(concat("--", name, " needs a file name"));
    return pathOfUtf8(path);
}

Opened Invocation::open(int index) const {
    Opened opened = openFile(operand(index));
    requireWhole(operand(index), opened.notes);
    return opened;
}

const Level& Invocation::level(const Project& project) const {
    const int number = m_parser.value("level").toInt();
    if (number < 1 || number > project.levels.size())
        throw UsageError(concat("--level must be a number from 1 to ", project.levels.size()));
    return project.levels[number - 1];
}

const ExportChoice& Invocation::exportTarget() const {
    const std::string name = m_parser.value("target").toLower().toStdString();
    const ExportChoice* choice = std::ranges::find(exportTargets, name, &ExportChoice::name);
    if (choice == std::end(exportTargets))
        throw UsageError("--target must be one of: " + exportTargetNames());
    return *choice;
}

PartialProject::PartialProject(const Invocation& call) : m_file(call.operand(0)), m_opened(openFile(m_file)) {
    requireWholeWhere([this](const Problem& note) { return !m_opened.snapshot || !note.place.level; });
}

const Level& PartialProject::need(LevelId level) {
    requireWholeWhere([level](const Problem& note) { return note.place.level == level; });
    return project().levels[level];
}

void PartialProject::needAll() {
    requireWholeWhere([](const Problem&) { return true; });
}

void PartialProject::requireWholeWhere(const std::function<bool(const Problem&)>& concerns) {
    std::vector<Problem>& notes = m_opened.notes;
    std::vector<Problem> relevant;
    std::ranges::copy_if(notes, std::back_inserter(relevant), concerns);
    std::erase_if(notes, concerns);
    requireWhole(m_file, relevant);
}

QCommandLineOption levelOption() {
    return {"level", "The level, counting from 1.", "N", "1"};
}

QCommandLineOption targetOption() {
    return {"target", QString::fromStdString("One of: " + exportTargetNames() + '.'), "T"};
}

void requireFitPictureName(const std::filesystem::path& file) {
    if (!hasExtension(file, ".png"))
        throw UsageError("the picture's name must end in .png");
    const std::filesystem::path folder = std::filesystem::absolute(file).lexically_normal().parent_path();
    if (hasExtension(folder, artFolderExtension) && stampOf(file) &&
        stampOf(std::filesystem::path(folder).replace_extension(projectExtension)))
        throw UsageError("that picture is one of a project's sheets. Choose another name");
}

void requireNoSource(const std::filesystem::path& file, const Opened& opened) {
    for (const std::filesystem::path& source : opened.sources)
        if (std::error_code absent; std::filesystem::equivalent(file, source, absent))
            throw UsageError(utf8Of(file) + " holds art that is being read. Choose another name");
}

void printJson(const QJsonObject& json) {
    std::cout << QJsonDocument(json).toJson().toStdString();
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
