#include "core/art/palette_edits.h"
#include "core/art/sprite_edits.h"
#include "core/formats/file_error.h"
#include "core/formats/png.h"
#include "widgets/art/pixels/pixel_canvas.h"
#include "widgets/painter/pictures.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace scrollwork {
namespace {

/// An indexed PNG that keeps the palette indices. Other programs get a full-colour image as well.
constexpr const char* indexedPixelsType = "application/x-scrollwork-pixels";

/// Throws FileError.
Picture pictureOnClipboard() {
    const std::string name = PixelCanvas::tr("The clipboard").toStdString();
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (const QMimeData* data = clipboard.mimeData(); data && data->hasFormat(indexedPixelsType)) {
        const QByteArray png = data->data(indexedPixelsType);
        return decodePng({name, Bytes(png.begin(), png.end())});
    }
    const QImage image = clipboard.image().convertToFormat(QImage::Format_RGBA8888);
    if (image.isNull())
        throw FileError(name, PixelCanvas::tr("it holds no picture").toStdString());
    if (std::max(image.width(), image.height()) > maxSpriteSide)
        throw FileError(name, PixelCanvas::tr("its picture is over %1 pixels a side").arg(maxSpriteSide).toStdString());
    return pictureOfRgba({image.width(), image.height()}, Bytes(image.bits(), image.bits() + image.sizeInBytes()));
}

} // namespace

bool PixelCanvas::settle() {
    finishDrag();
    return !bounds().empty();
}

void PixelCanvas::commit(const QString& label, const Image& picture) {
    m_document.edit(m_subject.labelFor(label), [&](Project& project) { m_subject.redraw(project, picture); });
}

void PixelCanvas::turn(Flips flips) {
    if (!settle())
        return;
    const Image& picture = m_subject.picture;
    if (!m_marquee && flips.diagonal && picture.width() != picture.height() && !m_subject.mayChangeShape)
        return emit m_document.notice(tr("Only a square block can be rotated whole. Select the part to rotate."));
    commit(flips.diagonal ? tr("Rotate pixels") : tr("Flip pixels"),
           m_marquee ? m_marquee->turn(picture, flips) : picture.turned(flips));
}

void PixelCanvas::nudge(PixelPos by) {
    if (!settle())
        return;
    if (m_options.tool == PixelTool::Box) {
        if (const PixelRect box = m_subject.box.moved(by); box.intersected(bounds()) == box)
            m_document.edit(m_subject.labelFor(tr("Move box")),
                            [&](Project& project) { m_subject.setBox(project, box); });
    } else if (m_marquee && m_options.tool != PixelTool::Shift) {
        commit(tr("Move pixels"), m_marquee->move(m_subject.picture, by));
    } else {
        commit(tr("Shift pixels"), shiftedWithin(m_subject.picture, m_marquee ? m_marquee->area() : bounds(), by));
    }
}

void PixelCanvas::clear() {
    if (!settle())
        return;
    // Make a new marquee, since the erase colour may have changed since the old one was made.
    Marquee cleared =
        m_marquee && m_marquee->floats() ? *m_marquee : marqueeOf(m_marquee ? m_marquee->area() : bounds());
    commit(tr("Clear pixels"), cleared.clear(m_subject.picture));
    putDown();
}

void PixelCanvas::copy() {
    if (!settle())
        return;
    const Picture picture{m_marquee ? m_marquee->contents(m_subject.picture) : m_subject.picture,
                          shownColours(m_document.project(), m_document.level()), m_subject.transparent};
    const Bytes png = encodePng(picture);
    auto* copied = new QMimeData;
    copied->setImageData(toQImage(picture.image, picture.colours, picture.transparent));
    copied->setData(indexedPixelsType, QByteArray(asText(png).data(), std::ssize(png)));
    QGuiApplication::clipboard()->setMimeData(copied);
}

void PixelCanvas::paste() {
    if (!settle())
        return;
    try {
        const Picture picture = pictureOnClipboard();
        const Image pixels =
            matchedTo({{}, picture.image, picture.colours, picture.transparent},
                      shownColours(m_document.project(), m_document.level()), m_subject.transparent, vacant());
        // Pixels that were transparent in the source are not pasted, even into an opaque tile.
        const bool seeThrough = picture.transparent && !m_subject.transparent &&
                                std::ranges::count(pixels.pixels(), vacant()) ==
                                    std::ranges::count(picture.image.pixels(), *picture.transparent);
        const PixelPos corner = m_marquee ? bounds().nearest(m_marquee->area().corner()) : PixelPos{};
        m_marquee.emplace(PixelRect::at(corner), vacant(), seeThrough ? vacant() : m_subject.transparent);
        commit(tr("Paste pixels"), m_marquee->paste(m_subject.picture, pixels));
    } catch (const FileError& error) {
        emit m_document.notice(QString::fromUtf8(error.what()));
    }
}

void PixelCanvas::selectAll() {
    if (settle())
        m_marquee = marqueeOf(bounds());
}

void PixelCanvas::escape() {
    if (m_drag)
        cancelDrag();
    else
        putDown();
}

} // namespace scrollwork
