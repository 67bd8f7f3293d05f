#pragma once

#include "widgets/markup/markup_selection.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// Draws rings at this level's warp destinations and the picked event's pan targets, and lines from that event to its
/// locks. The rings can be dragged while the object or room tool is active.
class DestinationMarks : public Overlay {
    Q_OBJECT

public:
    explicit DestinationMarks(MarkupSelection& selection);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

private:
    struct Destination {
        PixelPos at;
        std::optional<PixelPos> from; ///< None for a warp from another level.
        LevelId owner;
        int index = 0; ///< Into the owner's objects or, for a pan, its event actions.
        bool pan = false;
    };

    void findDestinations();
    const Destination* destinationAt(const Pointer& pointer) const;

    MarkupSelection& m_selection;
    std::vector<Destination> m_destinations;
    std::vector<std::pair<PixelPos, PixelPos>>
        m_unlocks; ///< Lines from the picked trigger or block to the middle of each lock.
    Destination m_dragged;
    PixelPos m_pressedAt;
};

} // namespace scrollwork
