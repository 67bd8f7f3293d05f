#include "core/art/palette_edits.h"
#include "core/art/sprite_edits.h"
#include "core/formats/file_error.h"
#include "core/formats/png.h"
#include "core/model/true_colour.h"
#include "widgets/art/pixels/pixel_canvas.h"
#include "widgets/painter/pictures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace scrollwork {
namespace {

/// A PNG that keeps the palette indices, or the exact colours. Other programs get a full-colour image as well.
constexpr const char* indexedPixelsType = "application/x-scrollwork-pixels";

/// Throws FileError.
Picture pictureOnClipboard(TrueColours trueColours) {
    const std::string name = PixelCanvas::tr("The clipboard").toStdString();
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (const QMimeData* data = clipboard.mimeData(); data && data->hasFormat(indexedPixelsType)) {
        const QByteArray png = data->data(indexedPixelsType);
        return decodePng({name, Bytes(png.begin(), png.end())}, trueColours);
    }
    const QImage image = clipboard.image().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull())
        throw FileError(name, PixelCanvas::tr("it holds no picture").toStdString());
    if (std::max(image.width(), image.height()) > maxSpriteSide)
        throw FileError(name, PixelCanvas::tr("its picture is over %1 pixels a side").arg(maxSpriteSide).toStdString());
    return pictureOfRgba({image.width(), image.height()}, Bytes(image.bits(), image.bits() + image.sizeInBytes()),
                         trueColours);
}

} // namespace

bool PixelCanvas::prepareCommand() {
    finishDrag();
    return !bounds().empty();
}

void PixelCanvas::commit(const QString& label, const Image& picture) {
    m_document.edit(m_image.labelFor(label), [&](Project& project) { m_image.store(project, picture); });
}

void PixelCanvas::turn(Flips flips) {
    if (!prepareCommand())
        return;
    const Image& picture = m_image.picture;
    if (!m_marquee && flips.diagonal && picture.width() != picture.height() && !m_image.mayChangeShape)
        return emit m_document.notice(tr("Only a square block can be rotated whole. Select the part to rotate."));
    commit(flips.diagonal ? tr("Rotate pixels") : tr("Flip pixels"),
           m_marquee ? m_marquee->turn(picture, flips) : picture.turned(flips));
}

void PixelCanvas::nudge(PixelPos by) {
    if (!prepareCommand())
        return;
    if (m_options.tool == PixelTool::Box) {
        if (const PixelRect box = m_image.box.moved(by); box.intersected(bounds()) == box)
            m_document.edit(m_image.labelFor(tr("Move box")), [&](Project& project) { m_image.setBox(project, box); });
    } else if (m_marquee && m_options.tool != PixelTool::Shift) {
        commit(tr("Move pixels"), m_marquee->move(m_image.picture, by));
    } else {
        commit(tr("Shift pixels"), shiftedWithin(m_image.picture, m_marquee ? m_marquee->area() : bounds(), by));
    }
}

void PixelCanvas::clear() {
    if (!prepareCommand())
        return;
    // Make a new marquee, since the erase colour may have changed since the old one was made.
    Marquee cleared =
        m_marquee && m_marquee->floats() ? *m_marquee : marqueeOf(m_marquee ? m_marquee->area() : bounds());
    commit(tr("Clear pixels"), cleared.clear(m_image.picture));
    cancelAndDeselect();
}

void PixelCanvas::copy() {
    if (!prepareCommand())
        return;
    const Picture picture{m_marquee ? m_marquee->contents(m_image.picture) : m_image.picture, m_document.colours(),
                          m_image.transparent};
    const Bytes png = encodePng(picture);
    auto* copied = new QMimeData;
    copied->setImageData(toQImage(picture.image, picture.colours, picture.transparent));
    copied->setData(indexedPixelsType, QByteArray(asText(png).data(), std::ssize(png)));
    QGuiApplication::clipboard()->setMimeData(copied);
}

void PixelCanvas::paste() {
    if (!prepareCommand())
        return;
    try {
        const bool trueColour = m_image.picture.isTrueColour();
        const Picture picture = pictureOnClipboard(trueColour ? TrueColours::Keep : TrueColours::Reduce);
        const Image pixels = trueColour ? inTrueColour(picture.image, picture.colours, picture.transparent)
                                        : matchedTo({{}, picture.image, picture.colours, picture.transparent},
                                                    m_document.colours(), m_image.transparent, erasePixel());
        // Pixels that were transparent in the source are not pasted, even into an opaque tile.
        const bool seeThrough = picture.transparent && !isSeeThrough() &&
                                std::ranges::count(pixels.pixels(), erasePixel()) ==
                                    std::ranges::count(picture.image.pixels(), *picture.transparent);
        const PixelPos corner = m_marquee ? bounds().nearest(m_marquee->area().corner()) : PixelPos{};
        m_marquee.emplace(PixelRect::at(corner), erasePixel(),
                          seeThrough ? erasePixel() : std::optional<Pixel>(m_image.transparent));
        commit(tr("Paste pixels"), m_marquee->paste(m_image.picture, pixels));
    } catch (const FileError& error) {
        emit m_document.notice(QString::fromUtf8(error.what()));
    }
}

void PixelCanvas::selectAll() {
    if (prepareCommand())
        m_marquee = marqueeOf(bounds());
}

void PixelCanvas::escape() {
    if (m_drag)
        cancelDrag();
    else
        cancelAndDeselect();
}

} // namespace scrollwork
