#include "app/editor/features.h"
#include "widgets/preview/arc_marks.h"
#include "widgets/preview/engine_view.h"
#include "widgets/preview/player_mark.h"
#include "widgets/preview/preview_windows.h"
#include "widgets/preview/rules_panel.h"
#include "widgets/preview/screen_outline.h"
#include "widgets/preview/trail_marks.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace scrollwork {
namespace {

void followDocument(Playtest& playtest, const Document& document, const Canvas& canvas) {
    QObject::connect(&document, &Document::changed, &playtest, [&] { playtest.setProject(document.project()); });
    QObject::connect(&document, &Document::replaced, &playtest,
                     [&] { playtest.replaceProject(document.project(), document.levelId()); });
    QObject::connect(&document, &Document::levelOpened, &playtest, [&] {
        playtest.setProject(document.project());
        playtest.setLevel(document.levelId());
    });
    QObject::connect(&canvas, &Canvas::pointOfInterestChanged, &playtest, &Playtest::follow);
}

void returnToEditing(Playtest& playtest, Canvas& canvas) {
    playtest.stop();
    canvas.activateWindow();
    canvas.setFocus();
}

/// After painting during play, an arrow key means the hero and not the view.
class ArrowsToGame : public QObject {
public:
    ArrowsToGame(PlayCommands& commands, Canvas& canvas) : QObject(&canvas), m_commands(commands) {
        canvas.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* canvas, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || m_commands.playtest().runState() != Playtest::RunState::Running)
            return false;
        if (const auto& key = static_cast<QKeyEvent&>(*event); key.modifiers() || arrowStep(key) == CellPos{})
            return false;
        emit m_commands.keyboardWanted();
        QWidget* game = QApplication::focusWidget();
        return game && game != canvas && QApplication::sendEvent(game, event);
    }

private:
    PlayCommands& m_commands;
};

void addStartAndStop(PlayCommands& commands, Canvas& canvas) {
    Actions& actions = commands.actions();
    Playtest& playtest = commands.playtest();
    QAction* here =
        actions.add({"play.here", Menu::Play, QObject::tr("Play from the P&ointer"), "play-here", "Shift+F5"}, [&] {
            // From the menu there is no pointer on the canvas, and the preview shows the last spot.
            playtest.play(canvas.pointer().value_or(playtest.stillCentre()));
            emit commands.keyboardWanted();
        });
    QAction* stop = actions.add({"play.stop", Menu::Play, QObject::tr("S&top"), "stop"},
                                [&] { returnToEditing(playtest, canvas); });
    stop->setIconText(QObject::tr("Stop (Esc)"));
    stop->setEnabled(false);
    actions.menu(Menu::Play)->insertActions(actions["play.pause"], {here, stop});
    QObject::connect(&playtest, &Playtest::changed, stop,
                     [&playtest, stop] { stop->setEnabled(playtest.isPlaying()); });
    QObject::connect(&canvas, &Canvas::escaped, stop, &QAction::trigger);
}

void explainMissingStart(Document& document) {
    const ObjectList& objects = document.level().objects;
    if (document.project().rules.set != RuleSet::Classic &&
        std::ranges::count(objects, ObjectKind::Start, &Object::kind) == 0)
        emit document.notice(
            QObject::tr("This level has no start yet. Place one with the object tool, or play from the pointer."));
}

void addPlayMarks(const Workbench& bench, PlayCommands& commands) {
    Playtest& playtest = commands.playtest();
    auto* outline = new ScreenOutline(playtest);
    auto* trail = new TrailMarks(playtest);
    auto* arcs = new JumpArcMarks(bench.document, &playtest);
    auto* player = new PlayerMark(playtest);
    for (Overlay* marks : std::initializer_list<Overlay*>{outline, trail, arcs, player})
        bench.canvas.addMarks(marks);
    QObject::connect(player, &PlayerMark::pausedAt, &bench.canvas, &Canvas::reveal);
    QObject::connect(player, &PlayerMark::dropped, &commands, &PlayCommands::keyboardWanted);

    bench.actions.separate(Menu::Play);
    bench.actions.addToggle({"play.arc", Menu::Play, QObject::tr("Show &Jump Arc"), "jump-arc", "J"}, false,
                            [arcs, &document = bench.document](bool shown) {
                                arcs->setShown(shown);
                                if (shown && document.project().rules.set == RuleSet::TopDown)
                                    emit document.notice(QObject::tr("The top-down rules have no jump."));
                            });
    const QAction* follows =
        bench.actions.addSetting({"play.follow", Menu::Play, QObject::tr("Follo&w the Player")}, true, [](bool) {});
    QObject::connect(player, &PlayerMark::moved, &bench.canvas, [follows, &canvas = bench.canvas](PixelRect body) {
        // The level must keep still under the hand that paints it.
        if (follows->isChecked() && !canvas.hasFocus())
            canvas.keepVisible(body, 0.25);
    });
    bench.actions.addSetting({"play.trail", Menu::Play, QObject::tr("Show Tra&il")}, true,
                             [trail](bool shown) { trail->setShown(shown); });
    bench.actions.addSetting({"play.outline", Menu::Play, QObject::tr("Show Screen Outli&ne")}, true,
                             [outline](bool shown) { outline->setShown(shown); });
}

} // namespace

PlayCommands& addPlaytest(Workbench& bench) {
    Document& document = bench.document;
    Actions& actions = bench.actions;
    // The window's children go in no fixed order, so what they all refer to outlives them, and falls silent first.
    auto* playtest = new Playtest(document.project(), document.levelId(), &document);
    QObject::connect(&bench.window, &QObject::destroyed, playtest, [playtest] { playtest->blockSignals(true); });
    auto* commands = new PlayCommands(*playtest, actions);
    followDocument(*playtest, document, bench.canvas);
    addStartAndStop(*commands, bench.canvas);

    QObject::connect(actions["play.start"], &QAction::triggered, &document,
                     [&document] { explainMissingStart(document); });
    new ArrowsToGame(*commands, bench.canvas);
    addPlayMarks(bench, *commands);

    auto* pane = new PreviewPane(*commands);
    auto* windows = new PreviewWindows(*commands, *pane);
    QAction* popOut = actions.add({"play.popOut", Menu::Play, QObject::tr("Pop O&ut Preview"), "pop-out"},
                                  [windows] { windows->popOut(); });

    actions.menu(Menu::Play)->insertAction(actions["play.fullScreen"], popOut);

    LazyPanel* rules = bench.addLazyDock(
        "rules", QObject::tr("Rules"), [&document] { return new RulesPanel(document); }, DockPlace::RightBottom);
    LazyPanel* engine = bench.addLazyDock(
        "engine", QObject::tr("Engine"), [playtest] { return new EngineView(*playtest); }, DockPlace::Bottom);
    actions.separate(Menu::Play);
    actions.add({"play.rules", Menu::Play, QObject::tr("Ru&les"), "rules"}, [rules] { Docks::reveal(rules); });
    actions.add({"play.engine", Menu::Play, QObject::tr("&Engine View"), "engine"},
                [&bench, engine] { bench.openEditor(*engine); });

    const QDockWidget* dock = bench.addDock("preview", QObject::tr("Preview"), pane, DockPlace::RightTop);

    QObject::connect(dock, &QDockWidget::visibilityChanged, pane,
                     [pane](bool visible) { pane->gameScreen().setCovered(!visible); });
    QObject::connect(windows, &PreviewWindows::dockWanted, pane, [pane] { Docks::reveal(pane); });
    QObject::connect(windows, &PreviewWindows::escaped, playtest,
                     [playtest, &canvas = bench.canvas] { returnToEditing(*playtest, canvas); });
    QObject::connect(commands, &PlayCommands::notice, &document, &Document::notice);
    return *commands;
}

} // namespace scrollwork
