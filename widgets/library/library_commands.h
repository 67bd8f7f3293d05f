#pragma once

#include "core/library/library_edits.h"
#include "widgets/actions/actions.h"
#include "widgets/library/library_panel.h"
#include "widgets/library/renumber_job.h"

namespace scrollwork {

/// The commands that rearrange the current library. Those about tiles act on the brush's.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    LibraryCommands(Document& document, Brush& brush, Actions& actions, LibraryPanel& panel);

private:
    bool apply(const QString& label, const RenumberingPlan& plan);
    void setArranging(bool on);
    void insertRows();
    void duplicateTiles();
    void deleteTiles();
    void mergeDuplicates(bool flipped);
    void removeUnused();
    void packTiles();
    void resizeSheet();
    void convertTo(PixelFormat format);
    void editOffset();

    Document& m_document;
    Brush& m_brush;
    LibraryPanel& m_panel;
};

} // namespace scrollwork
