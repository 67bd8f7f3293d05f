#include "core/levels/events.h"

#include <cmath>
#include <set>
#include <tuple>

namespace scrollwork {
namespace {

std::set<std::uint8_t> firedEvents(const Level& level) {
    std::set<std::uint8_t> events;
    for (const Object& object : level.objects)
        events.insert(object.event);
    for (const HalfScreen& block : level.rooms.blocks)
        events.insert(block.event);
    events.erase(0);
    return events;
}

} // namespace

std::uint8_t eventOf(const Level& level, EventCause cause) {
    const BlockPos* block = std::get_if<BlockPos>(&cause);
    return block ? findBlock(level.rooms, *block)->event : level.objects[std::get<int>(cause)].event;
}

void setEvent(Level& level, EventCause cause, std::uint8_t event) {
    const BlockPos* block = std::get_if<BlockPos>(&cause);
    (block ? findBlock(level.rooms, *block)->event : level.objects.edit().at(std::get<int>(cause)).event) = event;
}

std::vector<std::uint8_t> eventsInUse(const Level& level) {
    std::set<std::uint8_t> events = firedEvents(level);
    for (const EventAction& action : level.events)
        events.insert(action.event);
    return {events.begin(), events.end()};
}

std::uint8_t freeEvent(const Level& level) {
    const std::vector<std::uint8_t> used = eventsInUse(level);
    for (std::uint8_t event = 1; event <= maxEvent; ++event)
        if (!std::ranges::binary_search(used, event))
            return event;
    return 0;
}

bool addAction(Level& level, EventCause cause, EventAction action) {
    action.event = eventOf(level, cause) != 0 ? eventOf(level, cause) : freeEvent(level);
    if (action.event == 0)
        return false;
    setEvent(level, cause, action.event);
    level.events.push_back(action);
    return true;
}

PixelPos centreOf(const Level& level, EventCause cause, const BlockLattice& lattice) {
    const BlockPos* block = std::get_if<BlockPos>(&cause);
    return (block ? lattice.pixelsOf(*block) : level.objects[std::get<int>(cause)].bounds).centre();
}

RoomEdge likeliestLock(const Level& level, EventCause cause, const BlockLattice& lattice) {
    const PixelPos from = centreOf(level, cause, lattice);
    const std::uint8_t event = eventOf(level, cause);
    return std::ranges::min(edgesOf(level.rooms).locked, {}, [&](RoomEdge edge) {
        const bool opened = std::ranges::any_of(
            level.events, [&](const EventAction& action) { return action.event == event && opens(action, edge); });
        const bool own = cause == EventCause(edge.block) || cause == EventCause(edge.fromOtherSide().block);
        const PixelPos off = lattice.pixelsOf(edge).grown(1).nearest(from) - from;
        return std::tuple(opened, !own, std::hypot(off.x, off.y));
    });
}

void removeActionsIfUnfired(Level& level, std::uint8_t event) {
    if (!firedEvents(level).contains(event))
        std::erase_if(level.events, [event](const EventAction& action) { return action.event == event; });
}

} // namespace scrollwork
