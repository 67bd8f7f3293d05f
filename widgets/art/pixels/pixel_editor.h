#pragma once

#include "core/colours/colour_fitting.h"
#include "widgets/art/art_panel.h"
#include "widgets/art/palette/swatches.h"
#include "widgets/art/pixels/image_sequence.h"
#include "widgets/art/pixels/pixel_canvas.h"

class QActionGroup;
class QLabel;

namespace scrollwork {

/// What the tile and sprite editors share: the tools, the colours, the canvas, a preview and a row of frames.
class PixelEditor : public ArtPanel {
    Q_OBJECT

signals:
    /// Asks to open the palette editor at the left button's colour.
    void paletteWanted();

protected:
    enum class Kind { Tiles, Sprites };

    PixelEditor(Document& document, PenSettings& pen, Kind kind);

    /// Puts `rows` under the preview, `frameControls` beside the frames, and `extraTools` at the tool row's far end.
    void layOut(const QList<QWidget*>& rows, const QList<QWidget*>& frameControls, const QList<QAction*>& extraTools);
    /// `title` shows while the pointer is not over the picture.
    void showImage(EditedImage image, const QString& title);
    std::optional<Rgb> backdrop() const;
    /// Replaces a colour in the whole library or sprite list that the picture is from.
    virtual void replaceEverywhere(Project& project, Pixel from, Pixel to) const = 0;

    PixelCanvas* m_canvas;
    ThumbnailList* m_frames;
    AnimationPreview* m_player;
    QAction* m_play = nullptr;

private:
    QAction* addTool(PixelTool tool, const QString& id, const QString& text, const QString& icon, const QString& keys,
                     const QString& tip);
    QAction* addOption(bool CanvasOptions::*option, const QString& id, const QString& text, const QString& icon,
                       const QString& keys);
    QList<QAction*> toolCommands();
    QList<QAction*> otherCommands();
    QWidget* makeToolRow(const QList<QAction*>& extraTools);
    void replaceInAll();
    void stepFrame(int by);

    PenSettings& m_pen;
    Kind m_kind;
    Swatches* m_swatches;
    PenColourButton* m_colourButton;
    QLabel* m_readout;
    QActionGroup* m_tools;
    QAction* m_select = nullptr;
    QAction* m_chooseColour = nullptr;
    PixelFormat m_format = PixelFormat::Indexed;
    QString m_title;
    QString m_pointerInfo;
};

} // namespace scrollwork
