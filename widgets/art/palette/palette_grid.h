#pragma once

#include "core/art/palette_users.h"
#include "widgets/art/palette/swatches.h"

namespace scrollwork {

/// Swatches of which several can be chosen and dragged elsewhere. Unused and fixed entries are marked.
class PaletteGrid : public Swatches {
    Q_OBJECT

public:
    PaletteGrid(Document& document, PenSettings& pen);

    /// Always includes the left button's colour.
    const IndexSet& chosen() const { return m_chosen; }
    void choose(const IndexSet& entries, int current);
    /// Reorders the palette as one undo step, and updates the chosen entries and the pen's colours to match.
    void reorder(const QString& label, const IndexMap& order);
    void cancelDrag();

    const PaletteUse& use() const;
    /// Describes the combined usage of the chosen entries.
    QString describeChosen() const;

signals:
    void choiceChanged();

protected:
    QString describe(int index) const override {
        return Swatches::describe(index) + '\n' + describeUse(use()[index], index);
    }

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Choosing, Moving };

    QString describeUse(const EntryUse& entry, int lastIndex) const;
    void chooseUpTo(int index);
    void moveChosen(int by);
    void outline(QPainter& painter, const IndexSet& entries, const QColor& colour) const;

    IndexSet m_chosen;
    int m_anchor = 0;
    Drag m_drag = Drag::None;
    int m_dragFrom = 0;
    int m_dragBy = 0;

    // Counting reads all the art, so it is done on demand and stays cached across colour changes.
    mutable std::optional<PaletteUse> m_use;
    mutable IndexSet m_countedTogether;
    mutable EntryUse m_useTogether;
    Project m_counted;
};

} // namespace scrollwork
