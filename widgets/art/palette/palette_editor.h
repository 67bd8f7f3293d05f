#pragma once

#include "widgets/art/art_panel.h"
#include "widgets/art/palette/colour_sliders.h"
#include "widgets/art/palette/palette_grid.h"

class QLabel;
class QLineEdit;

namespace scrollwork {

/// Edits the open level's palette.
class PaletteEditor : public ArtPanel {
    Q_OBJECT

public:
    PaletteEditor(Document& document, PenSettings& pen);

protected:
    void refresh() override;

private:
    using PaletteEdit = std::function<void(Project&, PaletteId)>;

    QWidget* makePaletteRow();
    QWidget* makeEntryRow();
    QWidget* makeCommandRow();
    PaletteId paletteId() const { return m_document.level().palette; }
    void edit(const QString& label, const PaletteEdit& change);
    void showChoice();

    void makeRamp(Rgb (*mix)(Rgb, Rgb, double));
    /// Applies `change` and tells the user how many entries it freed.
    void merge(const QString& label, const PaletteEdit& change);
    void copyColours();
    void pasteColours(const QString& text);
    /// Gives the level a copy of its palette, and returns that.
    PaletteId duplicate(Project& project, const std::string& name) const;

    // In palette_files.cpp.
    QList<QAction*> fileCommands();
    /// `use` gets the file's name and colours, and returns the entry that they start at.
    void loadFile(const QString& title, const std::function<int(Project&, const QString&, std::span<const Rgb>)>& use);
    void saveFile();

    PenSettings& m_pen;
    PaletteGrid* m_grid;
    ColourSliders* m_sliders;
    QComboBox* m_palettes;
    QLabel* m_entry;
    QLabel* m_use;
    QLineEdit* m_hex;
    QAction* m_delete = nullptr;
    QList<QAction*> m_needSeveral;
};

} // namespace scrollwork
