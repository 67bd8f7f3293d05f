#include "app/cli/command.h"
#include "core/formats/wording.h"

#include <QJsonArray>

#include <iostream>

namespace scrollwork {
namespace {

QJsonObject jsonOfPlace(const Project& project, const Place& place) {
    QJsonObject json;
    if (place.level)
        json["level"] = project.levels.indexOf(place.level) + 1;
    if (place.layer)
        json["layer"] = *place.layer + 1;
    if (place.cell)
        json["cell"] = QJsonArray{place.cell->x, place.cell->y};
    if (const Library* library = project.libraries.find(place.library))
        json["library"] = QString::fromStdString(library->name);
    if (place.tile)
        json["tile"] = *place.tile;
    return json;
}

void printJsonReport(const Project& project, const Report& report) {
    QJsonArray problems;
    for (const Problem& problem : report.problems) {
        QJsonObject json = jsonOfPlace(project, problem.place);
        json["severity"] = problem.severity == Severity::Error ? "error" : "warning";
        json["message"] = QString::fromStdString(problem.message);
        problems.append(json);
    }
    QJsonArray budgets;
    for (const Budget& budget : report.budgets) {
        QJsonObject json = jsonOfPlace(project, {.level = budget.level});
        json["name"] = QString::fromStdString(budget.name);
        json["used"] = budget.used;
        json["limit"] = budget.limit;
        budgets.append(json);
    }
    printJson({{"ok", !report.hasErrors()}, {"problems", problems}, {"budgets", budgets}});
}

void printBudgets(const Project& project, const Report& report) {
    for (const Budget& budget : report.budgets) {
        if (const Level* level = project.levels.find(budget.level))
            std::cout << "Level " << project.levels.indexOf(level->id) + 1 << ' ' << inQuotes(level->name) << ": ";
        std::cout << budget.name << ' ' << budget.used << " of " << budget.limit << '\n';
    }
    if (report.problems.empty())
        std::cout << "No problems.\n";
}

ExitStatus runCheck(const Invocation& call) {
    std::optional<Target> target;
    if (call.options().isSet("target"))
        target = call.options().value("target").toLower() == "free" ? Target::Free : call.exportTarget().machine;
    const bool asJson = call.options().isSet("json");

    Opened opened;
    Report report;
    try {
        opened = openFile(call.operand(0));
        report = check(opened.project, target.value_or(opened.project.target));
        report.problems.insert(report.problems.begin(), opened.notes.begin(), opened.notes.end());
        if (opened.snapshot)
            std::ranges::move(opened.snapshot->unlistedLevels(), std::back_inserter(report.problems));
    } catch (const FileError& error) {
        if (asJson)
            printJsonReport(opened.project, {{{Severity::Error, error.what()}}});
        throw;
    }
    if (asJson) {
        printJsonReport(opened.project, report);
    } else {
        printProblems(report.problems);
        printBudgets(opened.project, report);
    }
    return report.hasErrors() ? ExitStatus::InputHasProblems : ExitStatus::Done;
}

} // namespace

Command checkCommand() {
    return {"check",
            "FILE [--target T] [--json]",
            "Lists problems and budgets, for FILE's own target unless told.",
            1,
            {targetOption(), {"json", "Prints one JSON object."}},
            runCheck};
}

} // namespace scrollwork
