#pragma once

#include "widgets/preview/playtest.h"

#include <QImage>
#include <QWidget>

namespace scrollwork {

/// The game's picture. While it has the focus, and only then, the keyboard plays the game.
class GameScreen : public QWidget {
    Q_OBJECT

public:
    explicit GameScreen(Playtest& playtest);
    ~GameScreen() override;

    void setFourByThree(bool corrected);
    /// Tells it that it is hidden although Qt counts it as visible, as behind another dock's tab.
    void setCovered(bool covered);
    /// The picture's place, in the display's real pixels.
    QRect pictureDots() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void escaped();
    void doubleClicked();
    void focusChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    QString banner() const;

    Playtest& m_playtest;
    bool m_fourByThree = false;
    PixelSize m_screen;
    QImage m_picture;
};

} // namespace scrollwork
