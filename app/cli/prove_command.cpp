#include "app/cli/command.h"
#include "core/formats/keys.h"
#include "core/formats/letter_case.h"
#include "core/formats/wording.h"
#include "core/proof/wording.h"

#include <QJsonArray>
#include <QtConcurrentRun>

#include <iostream>

namespace scrollwork {
namespace {

std::optional<CellPos> chosenCell(const Invocation& call) {
    if (!call.options().isSet("to"))
        return {};
    const QStringList numbers = call.options().value("to").split(',');
    bool hasColumn = false;
    bool hasRow = false;
    const CellPos cell{numbers.front().toInt(&hasColumn), numbers.back().toInt(&hasRow)};
    if (numbers.size() != 2 || !hasColumn || !hasRow)
        throw UsageError("--to must be a column and a row, such as 12,7");
    return cell;
}

std::vector<const Level*> chosenLevels(const Invocation& call, PartialProject& source, std::optional<CellPos> to) {
    const Project& project = source.project();
    std::vector<const Level*> levels;
    // A cell or a replay belongs to one level.
    if (call.options().isSet("level") || to || call.options().isSet("replay"))
        levels.push_back(&source.need(call.level(project).id));
    else
        for (const Level& level : project.levels)
            levels.push_back(&level);
    if (std::ssize(levels) == project.levels.size() || !staysInLevel(*levels.front(), to))
        source.needAll();
    if (to && !levels.front()->bounds().contains(*to))
        throw UsageError(concat("--to lies outside the level, which has ", levels.front()->size(), " cells"));
    return levels;
}

QJsonArray jsonOfCell(CellPos cell) {
    return {cell.x, cell.y};
}

QJsonObject jsonOfProof(const Proof& proof, const std::string& explanation, int tileSize) {
    QJsonObject json{{"verdict", nameOf(proof.verdict).data()}, {"message", QString::fromStdString(explanation)}};
    if (proof.verdict == Verdict::Route)
        json["frames"] = int(proof.replay.size());
    if (proof.verdict == Verdict::Undecided)
        json["reason"] = nameOf(proof.reason).data();
    if (proof.nearest)
        json["nearest"] = jsonOfCell(*proof.nearest);

    QJsonArray missed;
    for (const Missed& one : proof.missed)
        missed.append(QJsonObject{{"kind", one.isExit ? "exit" : "collectable"},
                                  {"cell", jsonOfCell(one.cells.corner())},
                                  {"proved", one.proved}});
    QJsonArray traps;
    for (const std::vector<CellPos>& trap : proof.traps)
        traps.append(jsonOfCell(trap.front()));
    QJsonArray jumps;
    for (const PixelPos feet : proof.tightJumps)
        jumps.append(jsonOfCell(cellAt(feet - PixelPos{0, 1}, tileSize)));
    json["outOfReach"] = missed;
    json["traps"] = traps;
    json["tightJumps"] = jumps;
    return json;
}

void printProof(const Proof& proof, const std::string& explanation, const Project& project, const Level& level) {
    std::cout << "Level " << project.levels.indexOf(level.id) + 1 << ' ' << inQuotes(level.name) << ": "
              << nameOf(proof.verdict) << ". " << explanation;
    if (proof.nearest)
        std::cout << " The nearest point reached is column " << proof.nearest->x << ", row " << proof.nearest->y << '.';
    std::cout << std::endl;
    printProblems(findingsOf(proof, level, project.tileSize));
}

/// A slip between FILE and OUT must not put a replay in the place of someone's work.
void requireReplaceableByReplay(const std::filesystem::path& file) {
    if ((hasExtension(file, ".keys") && !isLink(file)) || stampOf(file).value_or(FileStamp()).size == 0)
        return;
    try {
        if (!decodeKeys(readFile(file, maxKeysBytes)).empty())
            return;
    } catch (const FileError&) {
        // Refused below.
    }
    throw UsageError("--replay would replace " + utf8Of(file) + ", which is no replay. Give a name that ends in .keys");
}

void saveReplay(const Proof& proof, const std::string& file) {
    if (proof.verdict == Verdict::Route)
        writeFile(pathOfUtf8(file), encodeKeys(proof.replay));
    else
        printProblems({{Severity::Warning, concat(inQuotes(file), " was not written, since no route was found.")}});
}

ExitStatus proveLevels(const Invocation& call) {
    const std::optional<CellPos> to = chosenCell(call);
    if (call.options().isSet("replay"))
        requireReplaceableByReplay(call.pathOption("replay"));
    PartialProject source(call);
    const Project& project = source.project();
    const bool asJson = call.options().isSet("json");

    QJsonArray levels;
    Verdict worst = Verdict::Route;
    const std::vector<const Level*> chosen = chosenLevels(call, source, to);
    // A large level's proof takes hundreds of megabytes.
    constexpr int mostAtOnce = 4;
    QThreadPool threads;
    threads.setMaxThreadCount(std::min(mostAtOnce, QThread::idealThreadCount()));
    std::vector<QFuture<Proof>> proofs;
    proofs.reserve(chosen.size());
    for (const Level* level : chosen)
        proofs.push_back(QtConcurrent::run(&threads, [&project, level, to] {
            return prove(project, {level->id, to});
        }));

    for (std::size_t index = 0; index < chosen.size(); ++index) {
        const Level* level = chosen[index];
        const Proof proof = proofs[index].takeResult();
        if (proof.verdict != Verdict::Route && worst != Verdict::NoRoute)
            worst = proof.verdict;

        const std::string explanation = explanationOf(proof, project.rules, to);
        if (!asJson)
            printProof(proof, explanation, project, *level);
        if (call.options().isSet("replay"))
            saveReplay(proof, call.options().value("replay").toStdString());
        QJsonObject json = jsonOfProof(proof, explanation, project.tileSize);
        json["level"] = project.levels.indexOf(level->id) + 1;
        json["name"] = QString::fromStdString(level->name);
        levels.append(json);
    }
    if (asJson)
        printJson({{"verdict", nameOf(worst).data()}, {"levels", levels}});
    return worst == Verdict::Route ? ExitStatus::Done : ExitStatus::InputHasProblems;
}

ExitStatus runProve(const Invocation& call) {
    try {
        return proveLevels(call);
    } catch (const FileError& error) {
        if (call.options().isSet("json"))
            printJson(
                {{"verdict", nameOf(Verdict::Undecided).data()}, {"levels", QJsonArray()}, {"error", error.what()}});
        throw;
    }
}

} // namespace

Command proveCommand() {
    return {
        "prove",
        "FILE [--level N] [--to COL,ROW] [--replay OUT] [--json]",
        "Finds out whether each level can be finished. --to and --replay are for one level: the first, unless told.",
        1,
        {levelOption(),
         {"to", "Seeks this cell instead of an exit.", "COL,ROW"},
         {"replay", "Saves the route as a KEYS file.", "OUT"},
         {"json", "Prints one JSON object."}},
        runProve};
}

} // namespace scrollwork
