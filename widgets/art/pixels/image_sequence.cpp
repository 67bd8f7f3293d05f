#include "widgets/art/pixels/image_sequence.h"

#include "widgets/art/pen_settings.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"
#include "widgets/view/overlay.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <cmath>

namespace scrollwork {
namespace {

constexpr int thumbnailSide = 32;

QImage imageOf(const ImageSequence& images, int index) {
    return toQImage(images.pictureAt(index), images.colours, images.transparent);
}

/// The largest scale at which `picture` fits. Above 1 it is a whole number of the screen's dots.
double fittingScale(QSize picture, QSizeF room, double dotsPerUnit) {
    const double dots = dotsPerUnit * std::min(room.width() / std::max(1, picture.width()),
                                               room.height() / std::max(1, picture.height()));
    return (dots > 1 ? std::floor(dots) : dots) / dotsPerUnit;
}

/// Draws the picture centred on `room`'s bottom edge.
void drawBottomCentred(QPainter& painter, const QImage& picture, const QRect& room, double scale) {
    const QPoint feet(room.left() + room.width() / 2, room.top() + room.height());
    const QPoint corner(picture.width() / 2, picture.height());
    painter.drawImage(QRectF(QPointF(feet) - QPointF(corner) * scale, QSizeF(picture.size()) * scale), picture);
}

} // namespace

class ThumbnailList::Delegate : public QStyledItemDelegate {
public:
    Delegate(ThumbnailList& view, bool captioned)
        : QStyledItemDelegate(&view), m_view(view), m_font(view.font()), m_captioned(captioned) {
        m_font.setPointSizeF(m_font.pointSizeF() * 0.8);
    }

    QSize size() const {
        return m_captioned ? QSize(thumbnailSide + 18, thumbnailSide + 4 + QFontMetrics(m_font).height())
                           : QSize(thumbnailSide + 4, thumbnailSide + 4);
    }
    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return size(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool current = index == m_view.currentIndex();
        const QRect place = option.rect;
        const QRect room(place.left() + 2, place.top() + 2, place.width() - 4, thumbnailSide);
        if (current)
            painter->fillRect(place, themeColours().accent);
        painter->fillRect(room, chequerboard(4));
        const QImage picture = imageOf(m_view.m_images, index.row());
        drawBottomCentred(*painter, picture, room,
                          fittingScale(picture.size(), room.size(), m_view.devicePixelRatio()));
        if (!m_captioned)
            return;
        painter->setFont(m_font);
        painter->setPen(current ? themeColours().onAccent : themeColours().secondaryText);
        painter->drawText(place.adjusted(0, thumbnailSide + 2, 0, 0), Qt::AlignCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, place.width()));
    }

private:
    const ThumbnailList& m_view;
    QFont m_font;
    bool m_captioned;
};

ThumbnailList::ThumbnailList(const QString& accessibleName, bool captioned) : m_captions(new QStringListModel(this)) {
    auto* delegate = new Delegate(*this, captioned);
    setAccessibleName(accessibleName);
    setModel(m_captions);
    setItemDelegate(delegate);
    setGridSize(delegate->size());
    setFlow(LeftToRight);
    setWrapping(!captioned);
    setUniformItemSizes(true);
    setEditTriggers(NoEditTriggers);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    if (captioned) {
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFixedHeight(delegate->size().height() + horizontalScrollBar()->sizeHint().height());
    }
}

void ThumbnailList::setImages(ImageSequence images, const QStringList& captions, int current) {
    const QScopedValueRollback setting(m_setting, true);
    m_images = std::move(images);
    if (captions != m_captions->stringList())
        m_captions->setStringList(captions);
    if (currentIndex().row() != current)
        setCurrentIndex(m_captions->index(current));
    viewport()->update();
}

void ThumbnailList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QListView::currentChanged(current, previous);
    if (!m_setting && current.isValid())
        emit chosen(current.row());
}

void ThumbnailList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(themeColours().secondaryText);
    if (m_images.count == 0)
        painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignVCenter | Qt::TextWordWrap, m_hint);
    if (m_dropAt) {
        const QRect place = visualRect(m_captions->index(*m_dropAt));
        const int x = *m_dropAt < currentIndex().row() ? place.left() : place.right() - 2;
        painter.fillRect(QRect(x, place.top(), 3, place.height()), markColour::highlight);
    }
}

void ThumbnailList::keyPressEvent(QKeyEvent* event) {
    const int from = currentIndex().row();
    const int to = from + arrowStep(*event).x;
    if (isWrapping() || to == from || !(event->modifiers() & Qt::ControlModifier))
        QListView::keyPressEvent(event);
    else if (from >= 0 && to >= 0 && to < m_images.count)
        emit moved(from, to);
}

void ThumbnailList::wheelEvent(QWheelEvent* event) {
    if (isWrapping())
        return QListView::wheelEvent(event);
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().x() - event->angleDelta().y());
}

void ThumbnailList::mouseMoveEvent(QMouseEvent* event) {
    if (isWrapping() || event->buttons() != Qt::LeftButton || !currentIndex().isValid())
        return;
    const int x = int(event->position().x()) + horizontalOffset();
    const int place = std::clamp(x / gridSize().width(), 0, m_images.count - 1);
    m_dropAt = place == currentIndex().row() ? std::nullopt : std::optional(place);
    scrollTo(m_captions->index(place));
    viewport()->update();
}

void ThumbnailList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    if (const std::optional<int> to = std::exchange(m_dropAt, std::nullopt); to && *to < m_images.count)
        emit moved(currentIndex().row(), *to);
    viewport()->update();
}

AnimationPreview::AnimationPreview(bool tiled) : m_tiled(tiled), m_timer(new QTimer(this)) {
    setAccessibleName(tiled ? tr("Tiled preview") : tr("Playback"));
    setToolTip(accessibleName());
    setMinimumSize(48, 48);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_timer->setSingleShot(true);
    m_timer->setTimerType(Qt::PreciseTimer);
    connect(m_timer, &QTimer::timeout, this, [this] {
        m_shown = (m_shown + 1) % m_images.count;
        updateTimer();
    });
}

void AnimationPreview::setImages(ImageSequence images, std::function<int(int)> milliseconds, int stillIndex,
                                 std::optional<Rgb> backdrop) {
    m_images = std::move(images);
    m_milliseconds = std::move(milliseconds);
    m_stillIndex = stillIndex;
    m_backdrop = backdrop;
    updateTimer();
}

void AnimationPreview::setPlaying(bool playing) {
    m_playing = playing;
    updateTimer();
}

void AnimationPreview::updateTimer() {
    constexpr int shortestFrame = 10;
    if (!m_playing || m_images.count < 2 || !isVisible())
        m_timer->stop();
    else if (!m_timer->isActive())
        m_timer->start(std::max(shortestFrame, m_milliseconds(m_shown % m_images.count)));
    update();
}

void AnimationPreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), m_backdrop ? QBrush(QColor(rgbOf(*m_backdrop))) : chequerboard());
    if (m_images.count == 0)
        return;
    const QImage picture = imageOf(m_images, shownIndex());
    const double dot = 1 / devicePixelRatio();
    if (m_tiled) {
        QBrush tiles(picture);
        const double scale = std::max(dot, fittingScale(picture.size(), QSizeF(size()) / 3, devicePixelRatio()));
        tiles.setTransform(QTransform::fromScale(scale, scale));
        painter.fillRect(rect(), tiles);
    } else {
        // One scale for all the frames, or the figure would pulse.
        const QRect room = rect().adjusted(4, 4, -4, -4);
        const PixelSize model = m_images.pictureAt(m_stillIndex).size();
        drawBottomCentred(painter, picture, room,
                          std::min(4.0, fittingScale({model.width, model.height}, room.size(), devicePixelRatio())));
    }
}

} // namespace scrollwork
