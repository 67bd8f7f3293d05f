#include "widgets/markup/markup_selection.h"

namespace scrollwork {

MarkupSelection::MarkupSelection(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::levelOpened, this, [this] { pick(std::nullopt); });
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        const LevelId level = m_document.levelId();
        const bool marked = std::ranges::any_of(changes.levels, &LevelChanges::markup);
        if (marked || changes.rules || changes.sprites || changes.levelList || changes.redrawsAllOf(level))
            emit changed();
    });
}

const RoomEdges& MarkupSelection::edges() const {
    if (const Rooms& rooms = m_document.level().rooms; rooms != m_roomsOfEdges) {
        m_roomsOfEdges = rooms;
        m_edges = edgesOf(rooms);
    }
    return m_edges;
}

void MarkupSelection::setLocked(RoomEdge edge, bool locked) {
    m_document.editLevel(locked ? tr("Lock Edge") : tr("Unlock Edge"),
                         [&](Level& level) { scrollwork::setLocked(level, edge, locked); });
}

void MarkupSelection::setToolActive(Tool tool, bool toolActive) {
    if (toolActive || m_tool == tool) {
        m_tool = toolActive ? tool : Tool::None;
        pick(std::nullopt);
    }
}

std::optional<int> MarkupSelection::objectIndex() const {
    const int* index = m_picked ? std::get_if<int>(&*m_picked) : nullptr;
    return index && *index < int(m_document.level().objects.size()) ? std::optional(*index) : std::nullopt;
}

ObjectGroup MarkupSelection::objectIndices() const {
    if (const std::optional<int> index = objectIndex())
        return {*index};
    return {m_several.begin(), std::ranges::lower_bound(m_several, int(m_document.level().objects.size()))};
}

const Object* MarkupSelection::object() const {
    const std::optional<int> index = objectIndex();
    return index ? &m_document.level().objects[*index] : nullptr;
}

const HalfScreen* MarkupSelection::block() const {
    const BlockPos* at = m_picked ? std::get_if<BlockPos>(&*m_picked) : nullptr;
    return at ? findBlock(m_document.level().rooms, *at) : nullptr;
}

std::optional<EventCause> MarkupSelection::cause() const {
    return block() || (object() && object()->kind == ObjectKind::Trigger) ? m_picked : std::nullopt;
}

void MarkupSelection::pick(std::optional<EventCause> picked) {
    m_picked = picked;
    m_several.clear();
    emit changed();
}

void MarkupSelection::pickObjects(ObjectGroup group) {
    std::ranges::sort(group);
    group.erase(std::unique(group.begin(), group.end()), group.end());
    if (group.size() == 1)
        return pick(group.front());
    m_picked.reset();
    m_several = std::move(group);
    emit changed();
}

void MarkupSelection::draft(const std::function<void(Level&)>& change) {
    m_document.draftEdit([&](Project& project) { change(project.levels.edit(m_document.levelId())); });
}

} // namespace scrollwork
