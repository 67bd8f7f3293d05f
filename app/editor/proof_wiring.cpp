#include "app/editor/features.h"
#include "app/window/problem_watch.h"
#include "widgets/levels/level_panel.h"
#include "widgets/preview/commands.h"
#include "widgets/proof/proof_marks.h"
#include "widgets/theme/icons.h"

#include <QStatusBar>
#include <QToolButton>

namespace scrollwork {
namespace {

/// Null unless the open level is known to have a route as it is now.
const Proof* currentRoute(const ProofWatch& watch, const Document& document) {
    const Proof* proof = watch.proofOf(document.levelId());
    return watch.isUpToDate(document.levelId()) && proof->verdict == Verdict::Route ? proof : nullptr;
}

/// A route's last frame already shows the next level, which would otherwise look like a stop in the wrong place.
void announceArrival(const Playtest& playtest, const ProofWatch& watch, Document& document) {
    if (!playtest.isWatching() || playtest.runState() != Playtest::RunState::Waiting)
        return;
    const PlaySession& session = *playtest.session();
    const LevelId level = session.firstLevel();
    const bool finished = session.status().finished;
    if (!watch.isUpToDate(level) || session.replay() != watch.proofOf(level)->replay ||
        (!finished && session.level() == level))
        return;
    emit document.notice(
        finished ? ProofWatch::tr("The route reached the exit, which ends the game.")
                 : ProofWatch::tr("The route reached the exit. The preview waits at the start of the next level."));
}

QAction* addWatchCommand(Workbench& bench, const ProofWatch& watch, PlayCommands* commands) {
    QObject::connect(&commands->playtest(), &Playtest::changed, &watch, [commands, &watch, &document = bench.document] {
        announceArrival(commands->playtest(), watch, document);
    });
    return bench.actions.add({"play.watch", Menu::Play, ProofWatch::tr("&Watch Route"), "watch-route", "Shift+K"},
                             [commands, &watch, &document = bench.document] {
                                 if (const Proof* proof = currentRoute(watch, document)) {
                                     commands->playtest().watch(proof->replay);
                                     emit commands->keyboardWanted();
                                 }
                             });
}

/// The open level's verdict. A click shows what lies behind it.
QAction* addVerdictButton(Workbench& bench, ProofWatch& watch, QAction* reach) {
    auto* verdict = new QAction(&bench.window);
    QObject::connect(verdict, &QAction::triggered, &watch, [&bench, &watch, reach] {
        const LevelId level = bench.document.levelId();
        const Proof* proof = watch.proofOf(level);
        reach->setChecked(true);
        emit bench.document.notice(watch.badgeOf(level).explanation);
        if (proof && proof->nearest)
            bench.highlight.showCells(CellRect::at(*proof->nearest));
        else if (proof && !proof->traps.empty())
            bench.highlight.showCells(CellRect::at(proof->traps.front().front()));
    });
    QToolButton* button = toolButton(verdict, true);
    button->setAccessibleName(ProofWatch::tr("Verdict"));
    // Wide enough for every verdict, so that the status bar keeps still.
    verdict->setIcon(themedIcon("verdict-route"));
    verdict->setText(ProofWatch::tr("Has a route"));
    button->setMinimumWidth(button->sizeHint().width());
    bench.window.statusBar()->addPermanentWidget(button);
    return verdict;
}

} // namespace

void addProofs(Workbench& bench, ProblemWatch& problems, LevelPanel& levels, PlayCommands& play) {
    Document& document = bench.document;
    auto* watch = new ProofWatch(document, &document);
    QObject::connect(&bench.window, &QObject::destroyed, watch, [watch] { watch->blockSignals(true); });
    auto* marks = new ProofMarks(document, *watch);
    bench.canvas.addMarks(marks);

    bench.actions.separate(Menu::Play);
    QAction* reach = bench.actions.addSetting(
        {"play.reach", Menu::Play, ProofWatch::tr("Show Rea&ch and Route"), "reach", "K"}, false, [=](bool shown) {
            watch->setEager(shown);
            marks->setShown(shown);
        });
    QAction* watchRoute = addWatchCommand(bench, *watch, &play);
    bench.tools.addPermanent(toolStrip({reach, watchRoute}));
    QAction* verdict = addVerdictButton(bench, *watch, reach);

    const auto showOpenLevel = [=, &document] {
        const VerdictBadge badge = watch->badgeOf(document.levelId());
        verdict->setIcon(themedIcon(badge.icon));
        verdict->setText(badge.word);
        verdict->setToolTip(badge.explanation);
        watchRoute->setEnabled(currentRoute(*watch, document) != nullptr);
    };
    auto* rows = &levels.rows();
    QObject::connect(&document, &Document::levelOpened, verdict, showOpenLevel);
    QObject::connect(&document, &Document::replaced, rows, &LevelRow::clearBadges);
    QObject::connect(watch, &ProofWatch::changed, rows, [=, &problems](LevelId level) {
        const VerdictBadge badge = watch->badgeOf(level);
        rows->setBadge(level, {themedIcon(badge.icon), badge.explanation});
        showOpenLevel();
        problems.setFindings(watch->problems());
    });
    showOpenLevel();
}

} // namespace scrollwork
