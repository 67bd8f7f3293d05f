#include "widgets/tools/clipboard.h"

#include "core/formats/file_error.h"
#include "core/formats/project/clip_data.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace scrollwork {
namespace {

constexpr const char* contentMimeType = "application/x-scrollwork-clip";

class ClipboardMimeData : public QMimeData {
public:
    explicit ClipboardMimeData(ClipboardContent content) : m_content(std::move(content)) {}

    const ClipboardContent& content() const { return m_content; }
    QStringList formats() const override { return {contentMimeType}; }

protected:
    QVariant retrieveData(const QString& type, QMetaType) const override {
        if (type != contentMimeType)
            return {};
        const Bytes bytes = encodeClipboardContent(m_content);
        return QByteArray(asText(bytes).data(), std::ssize(bytes));
    }

private:
    ClipboardContent m_content;
};

int tileCount(const Project& project) {
    int tiles = 0;
    for (const Library& library : project.libraries)
        tiles += library.tileCount();
    return tiles;
}

} // namespace

void putOnClipboard(ClipboardContent content) {
    QGuiApplication::clipboard()->setMimeData(new ClipboardMimeData(std::move(content)));
}

std::optional<ClipboardContent> clipboardContent() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const ClipboardMimeData*>(data))
        return own->content();
    if (!data || !data->hasFormat(contentMimeType))
        return std::nullopt;
    try {
        const QByteArray bytes = data->data(contentMimeType);
        return decodeClipboardContent(Bytes(bytes.begin(), bytes.end()));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

Block forClipboard(const ToolContext& context, Block block) {
    block.withObjects = context.selection.spansLayers();
    return block;
}

bool copySelection(const ToolContext& context) {
    std::optional<Block> block = context.selection.block(context.brush);
    if (!block) {
        emit context.document.notice(Tool::tr("Select some cells first."));
        return false;
    }
    // A locked layer can still be copied.
    if (block->layers.empty())
        block->layers = {context.document.layerIndex()};
    putOnClipboard(copyToClipboardContent(context.document.committed(), forClipboard(context, *block)));
    const CellSize size = block->region.frame().size();
    emit context.document.notice(Tool::tr("%1 × %2 cells are on the clipboard.").arg(size.width).arg(size.height));
    return true;
}

std::optional<Paste> receivePaste(const ToolContext& context, const QString& label,
                                  const std::function<void(Project&, const Paste&, CellPos)>& place) {
    Document& document = context.document;
    const std::optional<ClipboardContent> content = clipboardContent();
    if (!content) {
        emit document.notice(Tool::tr("The clipboard holds no cells."));
        return std::nullopt;
    }
    const int tilesBefore = tileCount(document.committed());
    Paste paste;
    document.edit(label, [&](Project& project) {
        paste = preparePaste(project, document.levelId(), document.layerIndex(), *content);
        paste.retilesTerrain = context.brush.options().retilesTerrain;
        place(project, paste, content->origin);
    });
    if (paste.lostTiles > 0)
        emit document.notice(Tool::tr("The library is full, so the paste lacks %n tile(s).", nullptr, paste.lostTiles));
    else if (const int added = tileCount(document.committed()) - tilesBefore; added > 0)
        emit document.notice(Tool::tr("The paste added %n tile(s) to the library.", nullptr, added));
    return paste;
}

} // namespace scrollwork
