#pragma once

#include "widgets/preview/half_screen_view.h"
#include "widgets/preview/page_view.h"
#include "widgets/preview/playtest.h"

#include <QWidget>

namespace scrollwork {

/// Shows how each frame of the preview is made.
class EngineView : public QWidget {
    Q_OBJECT

public:
    explicit EngineView(const Playtest& playtest, QWidget* parent = nullptr);

    /// The last frame's work in words.
    QString summary() const;

    QSize sizeHint() const override { return {700, 260}; }
    QSize minimumSizeHint() const override { return {300, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString legend() const;

    const Playtest& m_playtest;
    PageView m_pages;
    HalfScreenView m_halfScreens;
};

} // namespace scrollwork
