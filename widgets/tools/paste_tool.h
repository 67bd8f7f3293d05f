#pragma once

#include "core/levels/clips.h"
#include "widgets/tools/tool.h"

namespace scrollwork {

/// Carries a paste of several layers or with objects, which no brush could hold. Each click puts down a copy.
class PasteTool : public Tool {
    Q_OBJECT

public:
    explicit PasteTool(const ToolContext& context);

    void hold(Paste paste);
    /// False when there is no paste in hand.
    bool turn(Flips flips);

    void setCurrent(bool current) override;
    std::optional<Project> ghost(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPressed(const QKeyEvent&) override { emit finished(); }

signals:
    /// The user let go of the paste, or it no longer fits the level's layers and art.
    void finished();

protected:
    CellRect footprintAt(const Pointer& pointer) const override;

private:
    std::optional<Paste> m_paste;
};

} // namespace scrollwork
