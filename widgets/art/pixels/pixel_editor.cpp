#include "widgets/art/pixels/pixel_editor.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/tool_strip.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QToolButton>

namespace scrollwork {

PixelEditor::PixelEditor(Document& document, PenSettings& pen, Kind kind)
    : ArtPanel(document), m_canvas(new PixelCanvas(document, pen)), m_frames(new ThumbnailList(tr("Frames"), true)),
      m_player(new AnimationPreview(kind == Kind::Tiles)),

      m_pen(pen), m_kind(kind), m_swatches(new Swatches(document, pen)),
      m_colourButton(new PenColourButton(document, pen)), m_readout(new ElidedLabel), m_tools(new QActionGroup(this)) {
    m_play = addToggle("pixels.loopFrames", tr("Loop the Frames"), "play", "Return; Enter", true,
                       [this](bool on) { m_player->setPlaying(on); });
    m_chooseColour = addCommand("pixels.chooseColour", tr("Choose Any Colour…"), "palette", "Shift+C",
                                [this] { m_pen.chooseTrueColour(Qt::LeftButton, this); });
    m_chooseColour->setEnabled(false);
    setFocusTarget(m_canvas);
    setAccessibleName(kind == Kind::Tiles ? tr("Tile editor") : tr("Sprite editor"));
    interceptKeysOf(m_canvas);
    interceptKeysOf(m_frames);
    m_colourButton->setToolTip(tr("The colours of the left and right buttons. Click to swap them."));
    m_readout->setAccessibleName(tr("Position"));
    m_readout->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(m_colourButton, &PenColourButton::clicked, &pen, &PenSettings::swapColours);
    connect(m_swatches, &Swatches::doubleClicked, this, &PixelEditor::paletteWanted);
    connect(m_canvas, &PixelCanvas::pointerInfoChanged, this, [this](const QString& description) {
        m_pointerInfo = description;
        m_readout->setText(description.isEmpty() ? m_title : description);
    });
}

QAction* PixelEditor::addTool(PixelTool tool, const QString& id, const QString& text, const QString& icon,
                              const QString& keys, const QString& tip) {
    QAction* action = addToggle(id, text, icon, keys, tool == PixelTool::Pencil, [this, tool](bool on) {
        if (on)
            m_canvas->setOption(&CanvasOptions::tool, tool);
    });
    action->setWhatsThis(tip);
    return m_tools->addAction(action);
}

QAction* PixelEditor::addOption(bool CanvasOptions::*option, const QString& id, const QString& text,
                                const QString& icon, const QString& keys) {
    return addToggle(id, text, icon, keys, m_canvas->options().*option,
                     [this, option](bool on) { m_canvas->setOption(option, on); });
}

QList<QAction*> PixelEditor::toolCommands() {
    QList<QAction*> tools{addTool(PixelTool::Pencil, "pixels.pencil", tr("Pencil"), "pencil", "B",
                                  tr("Shift+click draws a line from the last pixel. Ctrl+click picks a colour.")),
                          addTool(PixelTool::Eraser, "pixels.pixelEraser", tr("Pixel Eraser"), "eraser", "E",
                                  tr("An opaque tile gets the right button's colour.")),
                          addTool(PixelTool::Line, "pixels.pixelLine", tr("Pixel Line"), "line", "L",
                                  tr("Shift keeps to multiples of 45 degrees.")),
                          addTool(PixelTool::Rectangle, "pixels.pixelRectangle", tr("Pixel Rectangle"), "rectangle",
                                  "P; U", tr("Shift draws a square.")),
                          addTool(PixelTool::Ellipse, "pixels.pixelEllipse", tr("Pixel Ellipse"), "ellipse",
                                  "Shift+P; Shift+U", tr("Shift draws a circle.")),
                          addTool(PixelTool::Fill, "pixels.fillPixels", tr("Fill Pixels"), "bucket", "F; G",
                                  tr("Fills the joined pixels of one colour.")),
                          addTool(PixelTool::Replace, "pixels.replaceColour", tr("Replace Colour"), "replace-colour",
                                  "Shift+F", tr("Changes every pixel of the colour that you click.")),
                          addTool(PixelTool::Pick, "pixels.pickColour", tr("Pick Colour"), "pipette", "I",
                                  tr("Each button picks its own.")),
                          m_select =
                              addTool(PixelTool::Select, "pixels.selectMove", tr("Select and Move"), "select", "R; M",
                                      tr("Drag the selection or press the arrows to move it. Ctrl+drag copies.")),
                          addTool(PixelTool::Shift, "pixels.shiftWrap", tr("Shift with Wrap"), "wrap", "W",
                                  tr("Drag, or press the arrows."))};
    if (m_kind == Kind::Sprites)
        tools << addTool(PixelTool::Box, "pixels.boundingBox", tr("Bounding Box"), "body-box", "C",
                         tr("Drag out the body that collides. The arrows move it."));
    return tools;
}

QList<QAction*> PixelEditor::otherCommands() {
    const auto stepColour = [this](int by) {
        m_pen.setColourIndex(Qt::LeftButton, std::uint8_t(m_pen.colourIndex() + by));
    };
    return {
        addCommand("pixels.cut", tr("Cu&t"), {}, "Ctrl+X",
                   [this] {
                       m_canvas->copy();
                       m_canvas->clear();
                   }),
        addCommand("pixels.copy", tr("&Copy"), {}, "Ctrl+C", [this] { m_canvas->copy(); }),
        addCommand("pixels.paste", tr("&Paste"), {}, "Ctrl+V",
                   [this] {
                       m_select->trigger();
                       m_canvas->paste();
                   }),
        addCommand("pixels.clear", tr("C&lear"), {}, "Del; Backspace", [this] { m_canvas->clear(); }),
        addCommand("pixels.selectAll", tr("Select &All"), {}, "Ctrl+A",
                   [this] {
                       m_select->trigger();
                       m_canvas->selectAll();
                   }),
        addCommand("pixels.deselect", tr("&Deselect"), {}, "Esc; Ctrl+Shift+A", [this] { m_canvas->escape(); }),
        nullptr,
        addCommand("pixels.replaceInAll",
                   m_kind == Kind::Tiles ? tr("&Replace the Right Colour with the Left in the Whole Library")
                                         : tr("&Replace the Right Colour with the Left in the Whole List"),
                   {}, {}, [this] { replaceInAll(); }),
        addCommand("pixels.swapColours", tr("&Swap Colours"), {}, "S", [this] { m_pen.swapColours(); }),
        addCommand("pixels.previousColour", tr("Previous Colour"), {}, "[", [stepColour] { stepColour(-1); }),
        addCommand("pixels.nextColour", tr("Next Colour"), {}, "]", [stepColour] { stepColour(1); }),
        addCommand("pixels.previousFrame", tr("Previous Frame"), {}, ",", [this] { stepFrame(-1); }),
        addCommand("pixels.nextFrame", tr("Next Frame"), {}, ".", [this] { stepFrame(1); }),
        nullptr,
        addCommand("pixels.keyCursor", tr("&Keyboard Cursor"), {}, "Ctrl+K", [this] { m_canvas->startKeyCursor(); }),
        addOption(&CanvasOptions::grid, "pixels.grid", tr("&Grid"), {}, "Ctrl+G"),
        addCommand("pixels.zoomIn", tr("Zoom &In"), {}, "+; =; Ctrl++; Ctrl+=", [this] { m_canvas->zoomBy(1); }),
        addCommand("pixels.zoomOut", tr("Zoom &Out"), {}, "-; Ctrl+-", [this] { m_canvas->zoomBy(-1); }),
        addCommand("pixels.fit", tr("&Fit"), {}, "Ctrl+/; Ctrl+0", [this] { m_canvas->fit(); })};
}

QWidget* PixelEditor::makeToolRow(const QList<QAction*>& extraTools) {
    const auto addTurn = [this](const QString& id, const QString& text, const QString& icon, const QString& keys,
                                Flips flips) {
        return addCommand(id, text, icon, keys, [this, flips] { m_canvas->turn(flips); });
    };
    QWidget* tools = toolStrip(toolCommands());
    QWidget* penOptions =
        toolStrip({addOption(&CanvasOptions::pixelPerfect, "pixels.pixelPerfectPencil", tr("Pixel-Perfect Pencil"),
                             "pixel-perfect", {}),
                   addOption(&CanvasOptions::filled, "pixels.fillShapes", tr("Fill Shapes"), "filled", {}),
                   addOption(&CanvasOptions::symmetric, "pixels.drawSymmetrically", tr("Draw Symmetrically"),
                             "mirror-across", "Shift+X")});
    QWidget* turns =
        toolStrip({addTurn("pixels.flipAcross", tr("Flip Pixels Horizontally"), "flip-across", "X", mirrored),
                   addTurn("pixels.flipDown", tr("Flip Pixels Vertically"), "flip-down", "Y", upsideDown),
                   addTurn("pixels.rotatePixelsLeft", tr("Rotate Pixels Left"), "turn-left", "Shift+Z", turnedLeft),
                   addTurn("pixels.rotatePixelsRight", tr("Rotate Pixels Right"), "turn-right", "Z", turnedRight)});
    QList<QAction*> views{addOption(&CanvasOptions::onion, "pixels.onionSkin", tr("Onion Skin"), "onion", "O")};
    if (m_kind == Kind::Tiles)
        views << addOption(&CanvasOptions::tiled, "pixels.drawTiled", tr("Draw Tiled"), "tiled", "T");

    QWidget* row = widgetRow({tools, penSizeBox(m_pen), penOptions, turns, toolStrip(views),
                              menuButton(tr("More pixel commands"), otherCommands())},
                             0);
    static_cast<QBoxLayout*>(row->layout())->addWidget(m_readout, 1);
    row->layout()->addWidget(toolStrip(extraTools));
    return row;
}

void PixelEditor::layOut(const QList<QWidget*>& rows, const QList<QWidget*>& frameControls,
                         const QList<QAction*>& extraTools) {
    const auto column = [](const QList<QWidget*>& widgets, QWidget* growing) {
        auto* panel = new QWidget;
        stackInto(panel, widgets, growing);
        panel->layout()->setSpacing(3);
        return panel;
    };
    QWidget* side = column(QList<QWidget*>{m_player} + rows, m_player);
    side->setFixedWidth(fontMetrics().averageCharWidth() * 28);
    QToolButton* choose = toolButton(m_chooseColour, true);
    choose->hide();
    connect(m_chooseColour, &QAction::enabledChanged, choose, &QWidget::setVisible);
    QWidget* colours = column({m_swatches, m_colourButton, choose}, m_swatches);
    colours->setFixedWidth(Swatches::columns * 11);
    colours->setMaximumHeight(Swatches::columns * 22);

    QWidget* controls = column(frameControls, nullptr);
    controls->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    controls->layout()->setSpacing(0);
    QWidget* tools = makeToolRow(extraTools);
    // The row may be clipped, but must not set the window's minimum width.
    tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 0, 4, 4);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(3);
    grid->addWidget(tools, 0, 0, 1, 3);
    auto* atTop = new QVBoxLayout;
    atTop->addWidget(colours, 1);
    atTop->addStretch();
    grid->addLayout(atTop, 1, 0, 2, 1);
    grid->addWidget(m_canvas, 1, 1);
    grid->addWidget(side, 1, 2);
    grid->addWidget(widgetRow({m_frames, controls}), 2, 1, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
}

void PixelEditor::replaceInAll() {
    m_document.edit(tr("Replace colour everywhere"), [&](Project& project) {
        replaceEverywhere(project, m_pen.pixel(m_format, Qt::RightButton), m_pen.pixel(m_format));
    });
}

void PixelEditor::stepFrame(int by) {
    if (const int count = m_frames->model()->rowCount(); count > 0)
        m_frames->setCurrentIndex(m_frames->model()->index(floorMod(m_frames->currentIndex().row() + by, count), 0));
}

void PixelEditor::showImage(EditedImage image, const QString& title) {
    m_swatches->setTransparent(image.transparent);
    m_colourButton->setTransparent(image.transparent);
    m_format = image.picture.format();
    m_colourButton->setFormat(m_format);
    m_chooseColour->setEnabled(image.picture.isTrueColour());
    m_canvas->setImage(std::move(image));
    m_title = title;
    if (m_pointerInfo.isEmpty())
        m_readout->setText(title);
}

std::optional<Rgb> PixelEditor::backdrop() const {
    const std::optional<std::uint8_t> index = m_document.level().backdrop;
    return index ? std::optional(m_document.colours()[*index]) : std::nullopt;
}

} // namespace scrollwork
