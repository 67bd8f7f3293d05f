#pragma once

#include "core/model/image.h"
#include "core/model/palette.h"

#include <QListView>
#include <QStringListModel>
#include <QTimer>

#include <functional>

namespace scrollwork {

/// A sequence of pictures, each produced on demand.
struct ImageSequence {
    int count = 0;
    std::function<Image(int)> pictureAt;
    Colours colours{};
    std::optional<std::uint8_t> transparent;
};

/// Thumbnails that the user can choose and drag to reorder. It only emits signals; its owner makes the edit.
class ThumbnailList : public QListView {
    Q_OBJECT

public:
    /// With `captioned`, each picture has its caption under it and not only in its tooltip.
    ThumbnailList(const QString& accessibleName, bool captioned);

    void setImages(ImageSequence images, const QStringList& captions, int current);
    /// Shown while there are no pictures.
    void setHint(const QString& hint) { m_hint = hint; }

signals:
    void chosen(int index);
    void moved(int from, int to);

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Ctrl with Left or Right moves the current picture.
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Delegate;

    ImageSequence m_images;
    QStringListModel* m_captions;
    QString m_hint;
    bool m_setting = false;
    std::optional<int> m_dropAt;
};

/// Plays an image sequence at about its size in the game. The timer runs only while the widget is visible.
class AnimationPreview : public QWidget {
    Q_OBJECT

public:
    /// With `tiled`, the picture repeats in all directions.
    explicit AnimationPreview(bool tiled);

    /// `stillIndex` is the picture to show while it is not playing.
    void setImages(ImageSequence images, std::function<int(int)> milliseconds, int stillIndex,
                   std::optional<Rgb> backdrop);
    void setPlaying(bool playing);
    int shownIndex() const { return m_timer->isActive() ? m_shown % m_images.count : m_stillIndex; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent*) override { updateTimer(); }
    void hideEvent(QHideEvent*) override { m_timer->stop(); }

private:
    void updateTimer();

    bool m_tiled;
    bool m_playing = true;
    ImageSequence m_images;
    std::function<int(int)> m_milliseconds;
    std::optional<Rgb> m_backdrop;
    int m_stillIndex = 0;
    int m_shown = 0;
    QTimer* m_timer;
};

} // namespace scrollwork
