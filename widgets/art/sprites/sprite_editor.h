#pragma once

#include "widgets/art/pixels/pixel_editor.h"

class QSpinBox;

namespace scrollwork {

/// Edits the project's sprite lists, in the open level's colours, and the set of them that the level plays with.
class SpriteEditor : public PixelEditor {
    Q_OBJECT

public:
    SpriteEditor(Document& document, PenSettings& pen, const QList<QAction*>& extraTools);

protected:
    void refresh() override;
    void replaceEverywhere(Project& project, Pixel from, Pixel to) const override;

private:
    using Frames = std::vector<SpriteFrame>;

    const SpriteList* list() const { return m_document.project().spriteLists.find(m_list); }
    const SpriteFrame& frame() const { return list()->frames[m_frame]; }
    void open(SpriteListId list, int frame);
    void showFrames(const SpriteList& list);

    QList<QWidget*> makeFrameControls();
    QList<QAction*> shapeCommands();
    void editFrames(const QString& label, int frameAfter, const std::function<void(Frames&)>& change);
    void editFrame(const QString& label, const std::function<void(SpriteFrame&)>& change);
    void addFrame(bool copied);
    void resizeFrames();

    // In sprite_lists.cpp.
    QWidget* makeListRow();
    QWidget* makeSetRow();
    void showLists();
    void addList(const SpriteList& list);
    void importSheet();
    void exportSheet();

    SpriteListId m_list;
    int m_frame = 0;
    LevelId m_level; ///< The level that was open when m_list was chosen.
    QComboBox* m_lists;
    QComboBox* m_sets;
    QComboBox* m_role;
    QSpinBox* m_rate;
    QAction* m_included = nullptr;
    QList<QAction*> m_needFrame;
    QList<QAction*> m_needList;
    QList<QAction*> m_needSet;
};

} // namespace scrollwork
