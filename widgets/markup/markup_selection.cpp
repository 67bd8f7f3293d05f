#include "widgets/markup/markup_selection.h"

#include "core/levels/objects.h"
#include "core/objects/owners.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

MarkupSelection::MarkupSelection(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::levelOpened, this, [this] { pick(std::nullopt); });
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        const LevelId level = m_document.levelId();
        const bool marked = std::ranges::any_of(changes.levels, &LevelChanges::markup);
        if (marked || changes.types || changes.rules || changes.sprites || changes.levelList ||
            changes.redrawsAllOf(level))
            emit changed();
    });
}

std::optional<int> MarkupSelection::objectUnder(const Pointer& pointer) const {
    return objectAt(m_document.project(), m_document.level(), pointer.place(), pointer.hitRadius);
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

const ObjectList& MarkupSelection::identified() const {
    const ObjectList& objects = m_document.level().objects;
    if (objects.sharesWith(m_seen))
        return m_identified;
    m_seen = objects;
    m_identified = objects.identified();
    const auto idAt = [this](int index) {
        return index < std::ssize(m_identified) ? m_identified[index].id : ObjectId();
    };
    if (std::ranges::equal(m_indices, m_ids, {}, idAt))
        return m_identified;
    std::vector<ObjectId> sorted = m_ids;
    std::ranges::sort(sorted);
    m_indices.clear();
    for (int index = 0; index < std::ssize(m_identified); ++index)
        if (std::ranges::binary_search(sorted, m_identified[index].id))
            m_indices.push_back(index);
    return m_identified;
}

const ObjectGroup& MarkupSelection::objectIndices() const {
    identified();
    return m_indices;
}

std::optional<int> MarkupSelection::objectIndex() const {
    return objectIndices().size() == 1 ? std::optional(m_indices.front()) : std::nullopt;
}

const Object* MarkupSelection::object() const {
    const std::optional<int> index = objectIndex();
    return index ? &m_document.level().objects[*index] : nullptr;
}

const HalfScreen* MarkupSelection::block() const {
    return m_block ? findBlock(m_document.level().rooms, *m_block) : nullptr;
}

std::optional<EventCause> MarkupSelection::cause() const {
    if (block())
        return m_block;
    return object() && object()->kind == ObjectKind::Trigger ? std::optional<EventCause>(objectIndex()) : std::nullopt;
}

void MarkupSelection::pick(std::optional<EventCause> picked) {
    if (const int* index = picked ? std::get_if<int>(&*picked) : nullptr)
        return pickObjects({*index});
    m_ids.clear();
    m_indices.clear();
    m_block = picked ? std::optional(std::get<BlockPos>(*picked)) : std::nullopt;
    emit changed();
}

void MarkupSelection::pickObjects(ObjectGroup group) {
    std::ranges::sort(group);
    group.erase(std::unique(group.begin(), group.end()), group.end());
    const ObjectList& objects = identified();
    m_ids.clear();
    for (const int index : group)
        m_ids.push_back(objects[index].id);
    m_indices = std::move(group);
    m_block.reset();
    emit changed();
}

void MarkupSelection::editObjects(const QString& label, const std::function<void(Object&)>& change) {
    m_document.dropDraft();
    if (const ObjectGroup group = objectIndices(); !group.empty())
        m_document.edit(label, [&](Project& project) {
            const ObjectList before = identified();
            std::vector<Object> objects = before.all();
            for (const int index : group)
                change(objects[index]);
            if (objects == before.all())
                return;
            project.levels.edit(m_document.levelId()).objects = objects;
            Object::forEachValue(objects[group.front()],
                                 [&](const Value& value) { identifyTargets(project, m_document.levelId(), value); });
        });
}

void MarkupSelection::draft(const std::function<void(Level&)>& change) {
    m_document.draftEdit([&](Project& project) { change(project.levels.edit(m_document.levelId())); });
}

} // namespace scrollwork
