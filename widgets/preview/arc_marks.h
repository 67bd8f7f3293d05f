#pragma once

#include "widgets/document/document.h"
#include "widgets/view/overlay.h"

#include <array>

namespace scrollwork {

/// Draws the arcs of a full running jump from the pointer, left and right, simulated with the game's rules.
class JumpArcMarks : public Overlay {
    Q_OBJECT

public:
    explicit JumpArcMarks(const Document& document, QObject* parent = nullptr);

    void setShown(bool shown);
    /// Leftward, then rightward.
    const std::array<std::vector<PixelPos>, 2>& arcs() const { return m_arcs; }

    void hover(const std::optional<Pointer>& pointer) override;
    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

private:
    void refresh();

    const Document& m_document;
    bool m_shown = false;
    std::optional<PixelPos> m_from; ///< Stays when the pointer leaves, so that a slider can be tuned against it.
    std::array<std::vector<PixelPos>, 2> m_arcs;
    PixelRect m_extent;
};

} // namespace scrollwork
