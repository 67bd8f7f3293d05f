#include "widgets/preview/pane.h"

#include "widgets/controls/tool_strip.h"
#include "widgets/preview/picture_scale.h"
#include "widgets/preview/run_status.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QMenu>
#include <QScreen>
#include <QSlider>

namespace scrollwork {
namespace {

/// Repainting the controls at every frame would cost more than the game does.
constexpr int framesBetweenRefreshes = 8;

} // namespace

PreviewPane::PreviewPane(PlayCommands& commands, QWidget* parent)
    : QWidget(parent), m_commands(commands), m_screen(new GameScreen(commands.playtest())),
      m_scrubber(new QSlider(Qt::Horizontal)), m_controls(controls()), m_status(new RunStatus(commands, *m_screen)) {
    setAccessibleName(tr("Preview"));
    setFocusProxy(m_screen);
    stackInto(this, {m_screen, m_controls, m_status}, m_screen);

    const QAction* fourByThree = commands.actions()["play.fourByThree"];
    m_screen->setFourByThree(fourByThree->isChecked());
    connect(fourByThree, &QAction::toggled, m_screen, &GameScreen::setFourByThree);
    connect(m_screen, &GameScreen::doubleClicked, &commands, &PlayCommands::fullScreenToggled);
    connect(m_screen, &GameScreen::focusChanged, this, &PreviewPane::refresh);

    Playtest& playtest = commands.playtest();
    connect(&playtest, &Playtest::changed, this, &PreviewPane::refresh);
    connect(&playtest, &Playtest::frameDrawn, this, [this, &playtest] {
        if (!playtest.isTicking() || std::abs(playtest.session()->frame() - m_refreshedFrame) >= framesBetweenRefreshes)
            refresh();
    });
    refresh();
}

PreviewPane::~PreviewPane() {
    // The screen emits focusChanged() while it is destroyed, which is too late for refresh().
    m_screen->disconnect(this);
    m_commands.playtest().disconnect(this);
}

QWidget* PreviewPane::controls() {
    const Actions& actions = m_commands.actions();
    QList<QAction*> buttons{actions["play.start"], actions["play.stop"], actions["play.pause"],
                            actions["play.step"],  actions["play.slow"], actions["play.arc"]};
    buttons.removeAll(nullptr);

    m_scrubber->setAccessibleName(tr("Time"));
    m_scrubber->setToolTip(tr("Drag to go back through the last ten minutes"));
    m_scrubber->setFocusPolicy(Qt::TabFocus);
    connect(m_scrubber, &QSlider::valueChanged, &m_commands.playtest(), &Playtest::seek);
    connect(m_scrubber, &QSlider::sliderPressed, this, [this] { m_commands.playtest().seek(m_scrubber->value()); });
    connect(m_scrubber, &QSlider::sliderReleased, this, qOverload<>(&QWidget::setFocus));

    auto* more = new QAction(themedIcon("play-more"), tr("Replays, keys, rules and more"), this);
    QWidget* moreButton = toolStrip({more});
    connect(more, &QAction::triggered, this, [moreButton, menu = actions.menu(Menu::Play)] {
        menu->popup(moreButton->mapToGlobal(moreButton->rect().bottomLeft()));
    });
    return widgetRow({toolStrip(buttons), m_scrubber, moreButton}, 0);
}

void PreviewPane::refresh() {
    const Playtest& playtest = m_commands.playtest();
    const PlaySession* session = playtest.isPlaying() ? playtest.session() : nullptr;
    m_refreshedFrame = session ? session->frame() : 0;
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setEnabled(session != nullptr);
    m_scrubber->setRange(session ? session->firstFrame() : 0, session ? session->lastFrame() : 0);
    m_scrubber->setPageStep(session ? session->framesPerSecond() : 1);
    m_scrubber->setValue(m_refreshedFrame);
    m_status->refresh();
}

void PreviewPane::becomeWindow() {
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Scrollwork Preview"));
    addActions(m_commands.actions().menu(Menu::Play)->actions());

    const PixelSize game = shownScreen(m_commands.playtest().project());
    const QSize controls = sizeHint() - m_screen->sizeHint();
    const QSize room = (screen()->availableSize() * 0.95 - QSize(0, controls.height()))
                           .boundedTo(QSize(game.width, std::max(game.width, game.height)) * 3);
    const QSize dots =
        shownSize(game, room * devicePixelRatio(), m_commands.actions()["play.fourByThree"]->isChecked());
    resize(QRectF(QPointF(), QSizeF(dots) / devicePixelRatio()).toAlignedRect().size() + QSize(0, controls.height()));
}

void PreviewPane::setFullScreen(bool full) {
    m_controls->setVisible(!full);
    m_status->setVisible(!full);
    m_screen->setCursor(full ? Qt::BlankCursor : Qt::ArrowCursor);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, full));
}

} // namespace scrollwork
