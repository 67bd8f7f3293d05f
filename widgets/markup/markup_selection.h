#pragma once

#include "core/levels/events.h"
#include "core/levels/object_groups.h"
#include "widgets/document/document.h"

namespace scrollwork {

struct Pointer;

/// State shared by the object and room tools, their overlays and the inspector: the active tool, and the picked objects
/// or block.
class MarkupSelection : public QObject {
    Q_OBJECT

public:
    enum class Tool { None, Objects, Rooms };

    explicit MarkupSelection(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }
    BlockLattice lattice() const { return {m_document.level().rooms, m_document.project().screen}; }
    PixelRect levelPixels() const { return pixelsOf(m_document.level().bounds(), m_document.project().tileSize); }

    /// The object of the open level that a click there would hit.
    std::optional<int> objectUnder(const Pointer& pointer) const;

    const RoomEdges& edges() const;
    /// As one undo step.
    void setLocked(RoomEdge edge, bool locked);

    Tool tool() const { return m_tool; }
    void setToolActive(Tool tool, bool toolActive);

    /// These leave out anything that the open level no longer has. Objects go by their ids, so undo brings them back.
    const ObjectGroup& objectIndices() const;
    /// This and object() return nothing unless exactly one object is picked.
    std::optional<int> objectIndex() const;
    const Object* object() const;
    const HalfScreen* block() const;
    /// The picked trigger or block.
    std::optional<EventCause> cause() const;
    void pick(std::optional<EventCause> picked);
    void pickObjects(ObjectGroup group);
    /// The open level's objects, each with an id.
    const ObjectList& identified() const;

    /// Changes each picked object, as one undo step.
    void editObjects(const QString& label, const std::function<void(Object&)>& change);

    /// Shows the committed project with `change` made to the open level.
    void draft(const std::function<void(Level&)>& change);

signals:
    /// The tool, what it has picked, or the level's markup or look has changed.
    void changed();
    /// The picked object is a new text, which wants its words.
    void textPlaced();

private:
    Document& m_document;
    mutable Rooms m_roomsOfEdges;
    mutable RoomEdges m_edges;
    Tool m_tool = Tool::None;
    std::optional<BlockPos> m_block;
    std::vector<ObjectId> m_ids;
    mutable ObjectList m_seen; ///< What the next two were worked out from.
    mutable ObjectList m_identified;
    mutable ObjectGroup m_indices;
};

} // namespace scrollwork
