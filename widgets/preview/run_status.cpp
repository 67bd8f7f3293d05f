#include "widgets/preview/run_status.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>

namespace scrollwork {
namespace {

const QString separator = QStringLiteral(" · ");

} // namespace

RunStatus::RunStatus(PlayCommands& commands, const QWidget& screen)
    : m_commands(commands), m_screen(screen), m_hint(new QLabel), m_progress(new QLabel), m_budget(new QLabel) {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    for (QLabel* label : {m_hint, m_progress, m_budget}) {
        label->setFont(small);
        label->setTextFormat(Qt::PlainText);
        label->setForegroundRole(QPalette::PlaceholderText);
    }
    m_hint->setForegroundRole(QPalette::WindowText);
    m_hint->setAccessibleName(tr("Keys"));
    m_progress->setAccessibleName(tr("Progress"));
    m_budget->setAccessibleName(tr("Destroyed blocks"));
    m_budget->setToolTip(
        tr("Broken and collected blocks that the game remembers. The Rules panel sets how many it can."));
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 0, 8, 4);
    grid->setVerticalSpacing(1);
    grid->addWidget(m_hint, 0, 0, 1, 2);
    grid->addWidget(m_progress, 1, 0);
    grid->addWidget(m_budget, 1, 1);
    grid->setColumnStretch(0, 1);
    connect(&commands.playtest().keys(), &GameKeys::rebound, this, &RunStatus::refresh);
}

void RunStatus::refresh() {
    m_hint->setText(hint());
    m_progress->setText(progress());
    showBudget();
}

QString RunStatus::hint() const {
    Playtest& playtest = m_commands.playtest();
    const GameKeys& keys = playtest.keys();
    QStringList parts;
    const auto offer = [&](const char* id, const QString& text) {
        if (const QAction* action = m_commands.actions()[id]; action && !action->shortcut().isEmpty())
            parts << text.arg(action->shortcut().toString(QKeySequence::NativeText));
    };
    const auto explain = [&](Control control, const QString& text) {
        if (const QString key = keys.nameOf(control); !key.isEmpty())
            parts << text.arg(key);
    };

    if (!playtest.isPlaying()) {
        offer("play.start", tr("%1 plays"));
        offer("play.here", tr("%1 plays from the pointer"));
    } else if (!m_screen.hasFocus()) {
        parts << tr("Click the picture to take the keys");
    } else if (playtest.session()->status().finished) {
        offer("play.start", tr("%1 plays again"));
        explain(Control::Rewind, tr("%1 rewinds"));
    } else if (playtest.runState() == Playtest::RunState::Paused) {
        offer("play.pause", tr("%1 goes on"));
        offer("play.step", tr("%1 steps"));
        explain(Control::Rewind, tr("%1 rewinds"));
    } else if (playtest.runState() == Playtest::RunState::Waiting || playtest.isWatching()) {
        parts << tr("Press a game key to play on from here");
    } else {
        const bool topDown = playtest.project().rules.set == RuleSet::TopDown;
        QString ways = keys.nameOf(Control::Left) + keys.nameOf(Control::Right);
        if (topDown)
            ways += keys.nameOf(Control::Up) + keys.nameOf(Control::Down);
        parts << tr("%1 move").arg(ways);
        if (!topDown)
            explain(Control::Jump, tr("%1 jump"));
        explain(Control::Shoot, tr("%1 shoot"));
        explain(Control::Kick, tr("%1 kick"));
        explain(Control::Rewind, tr("%1 rewind"));
        parts << tr("Esc");
    }
    return parts.join(separator);
}

QString RunStatus::progress() const {
    const Playtest& playtest = m_commands.playtest();
    const PlaySession* session = playtest.session();
    if (!session)
        return {};
    const int seconds = session->frame() / session->framesPerSecond();
    const QString time = QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
    const PlayStatus status = session->status();
    QStringList parts{playtest.isPlaying() ? time : tr("Last run %1").arg(time)};
    if (playtest.isPlaying() && session->level() != playtest.level())
        parts << QString::fromStdString(playtest.project().levels[session->level()].name);
    else if (playtest.isPlaying())
        parts << tr("score %1").arg(status.score);
    if (status.deaths > 0)
        parts << tr("%n death(s)", nullptr, status.deaths);
    return parts.join(separator);
}

void RunStatus::showBudget() {
    const PlaySession* session = m_commands.playtest().session();
    const PlayStatus status = session ? session->status() : PlayStatus{};
    const QString text = status.blocksFull ? tr("Block list full: %1/%2, %3 bytes") : tr("Blocks %1/%2, %3 bytes");
    m_budget->setText(session ? text.arg(status.blocksUsed).arg(status.blockCapacity).arg(status.blockBytes)
                              : QString());
    if (const auto role = status.blocksFull ? QPalette::Link : QPalette::PlaceholderText;
        role != m_budget->foregroundRole())
        m_budget->setForegroundRole(role);
}

} // namespace scrollwork
