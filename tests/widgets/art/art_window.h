#pragma once

#include "tests/support/qt/art_editor_driver.h"
#include "tests/support/text_grid.h"
#include "widgets/art/art_panel.h"
#include "widgets/art/pixels/image_sequence.h"

#include <QDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <gmock/gmock.h>

namespace scrollwork::test {

/// A row of tiles 0, 1 and 0, where tile n is filled with index n + 1.
struct ArtWindow : testing::Test, ArtEditorDriver {
    ArtWindow() : ArtEditorDriver(projectOf({"010."})) {}

    const Library& library() const { return document.project().libraries[0]; }
    int pixelOfTile(int tile, PixelPos pixel) const { return library().tiles.at(tile).pixels->at(pixel); }

    /// Picks a command from one of the open editor's menus.
    void choose(const QString& text) {
        for (const ArtPanel* panel : window.findChildren<ArtPanel*>())
            for (QAction* action : panel->findChildren<QAction*>())
                if (panel->isVisible() && action->iconText().startsWith(text) && action->isEnabled())
                    return action->trigger();
        ADD_FAILURE() << "no command starts with " << text.toStdString();
    }

    /// Runs `answer` on the next dialog or popup of that kind that waits for the user.
    template <class Kind = QDialog>
    void whenAsked(const std::type_identity_t<std::function<void(Kind&)>>& answer) {
        auto* watch = new QTimer(&window);
        QObject::connect(watch, &QTimer::timeout, [=] {
            QWidget* popup = QApplication::activePopupWidget();
            if (auto* asking = qobject_cast<Kind*>(popup ? popup : QApplication::activeModalWidget())) {
                watch->stop();
                answer(*asking);
            }
        });
        watch->start(1);
    }
    void answerWithFile(const std::filesystem::path& file) {
        whenAsked<QFileDialog>([file](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(file.string()));
            dialog.accept();
        });
    }

    QPoint onFrame(int index) const {
        const auto& frames = shown<ThumbnailList>();
        return frames.viewport()->mapTo(&window, frames.visualRect(frames.model()->index(index, 0)).center());
    }
};

} // namespace scrollwork::test
