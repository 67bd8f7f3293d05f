#pragma once

#include "widgets/proof/proof_watch.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// Draws the open level's proof over it: the reach, the route and the findings.
class ProofMarks : public Overlay {
    Q_OBJECT

public:
    ProofMarks(const Document& document, ProofWatch& watch);

    void setShown(bool shown);
    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

private:
    const Document& m_document;
    const ProofWatch& m_watch;
    bool m_shown = false;
};

} // namespace scrollwork
