#include "widgets/preview/game_screen.h"

#include "widgets/preview/picture_scale.h"

#include <QKeyEvent>
#include <QPainter>

namespace scrollwork {
namespace {

constexpr QColor surround(12, 13, 17);

} // namespace

GameScreen::GameScreen(Playtest& playtest) : m_playtest(playtest), m_screen(shownScreen(playtest.project())) {
    setAccessibleName(tr("Game screen"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&playtest, &Playtest::changed, this, qOverload<>(&QWidget::update));
    connect(&playtest, &Playtest::frameDrawn, this, [this] {
        if (std::exchange(m_screen, m_playtest.renderer().window().size()) != m_playtest.renderer().window().size()) {
            updateGeometry();
            update();
        }
        const QRect dots = pictureDots();
        update(QRectF(QPointF(dots.topLeft()) / devicePixelRatio(), QSizeF(dots.size()) / devicePixelRatio())
                   .toAlignedRect());
    });
}

GameScreen::~GameScreen() {
    m_playtest.setShownBy(this, false);
}

void GameScreen::setFourByThree(bool corrected) {
    m_fourByThree = corrected;
    updateGeometry();
    update();
}

void GameScreen::setCovered(bool covered) {
    m_playtest.setShownBy(this, !covered && isVisible());
}

QRect GameScreen::pictureDots() const {
    const QSize room(int(width() * devicePixelRatio()), int(height() * devicePixelRatio()));
    const QSize size = shownSize(m_screen, room, m_fourByThree);
    return {QPoint(room.width() - size.width(), room.height() - size.height()) / 2, size};
}

QSize GameScreen::sizeHint() const {
    const QSize dots = shownSize(m_screen, QSize(400, 300) * devicePixelRatio(), m_fourByThree);
    return QRectF(QPointF(), QSizeF(dots) / devicePixelRatio()).toAlignedRect().size();
}

QSize GameScreen::minimumSizeHint() const {
    return sizeHint();
}

bool GameScreen::takeKey(QKeyEvent& event) {
    GameKeys& keys = m_playtest.keys();
    if (event.type() == QEvent::KeyRelease) {
        if (!event.isAutoRepeat())
            keys.release(event);
        return m_playtest.isPlaying();
    }
    const bool escape = event.key() == Qt::Key_Escape;
    if (!escape && !(m_playtest.isPlaying() && keys.claims(event)))
        return false;
    if (event.type() == QEvent::KeyPress && !event.isAutoRepeat()) {
        if (escape)
            emit escaped();
        else
            keys.press(event);
    }
    return true;
}

bool GameScreen::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (takeKey(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusOut: m_playtest.keys().releaseAll(); [[fallthrough]];
    case QEvent::FocusIn: emit focusChanged(); break;
    case QEvent::Show:
    case QEvent::Hide: m_playtest.setShownBy(this, event->type() == QEvent::Show); break;
    case QEvent::MouseButtonDblClick: emit doubleClicked(); return true;
    default: break;
    }
    return QWidget::event(event);
}

QString GameScreen::banner() const {
    if (!m_playtest.isPlaying())
        return {};
    if (m_playtest.isRewinding())
        return tr("Rewinding");
    if (m_playtest.session()->status().finished)
        return tr("Finished!");
    if (m_playtest.runState() != Playtest::RunState::Running)
        return tr("Paused");
    return m_playtest.isWatching() ? tr("Replay") : QString();
}

void GameScreen::paintEvent(QPaintEvent* event) {
    const QRect dots = pictureDots();
    if (m_picture.size() != dots.size())
        m_picture = QImage(dots.size(), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(devicePixelRatio());
    enlarge(m_playtest.renderer().surface(), m_playtest.renderer().window(), m_playtest.colours(), m_picture);

    QPainter painter(this);
    const QRectF place(QPointF(dots.topLeft()) / devicePixelRatio(), m_picture.deviceIndependentSize());
    for (const QRect& margin : event->region() - place.toRect().adjusted(1, 1, -1, -1))
        painter.fillRect(margin, surround);
    painter.drawImage(place.topLeft(), m_picture);

    if (const QString text = banner(); !text.isEmpty()) {
        QRectF pill(QPointF(), QSizeF(fontMetrics().size(0, text)) + QSizeF(16, 6));
        pill.moveTopRight(place.topRight() + QPointF(-6, 6));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 170));
        painter.drawRoundedRect(pill, 5, 5);
        painter.setPen(Qt::white);
        painter.drawText(pill, Qt::AlignCenter, text);
    }
}

} // namespace scrollwork
