#pragma once

#include "core/levels/clipboard_content.h"
#include "widgets/tools/tool.h"

namespace scrollwork {

/// Places a paste that has several layers or objects, and so cannot become the brush. Each click places a copy.
class PasteTool : public Tool {
    Q_OBJECT

public:
    explicit PasteTool(const ToolContext& context);

    void setPaste(Paste paste);
    /// Returns false if there is no paste.
    bool turn(Flips flips);

    void setCurrent(bool current) override;
    std::optional<Project> ghost(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPressed(const QKeyEvent&) override { emit finished(); }

signals:
    /// The user dismissed the paste, or it no longer fits the level's layers and art.
    void finished();

protected:
    CellRect footprintAt(const Pointer& pointer) const override;

private:
    std::optional<Paste> m_paste;
};

} // namespace scrollwork
