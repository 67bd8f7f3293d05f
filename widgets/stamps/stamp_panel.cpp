#include "widgets/stamps/stamp_panel.h"

#include "widgets/controls/tool_strip.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QLabel>
#include <QPainter>

namespace scrollwork {
namespace {

constexpr QSize stampPictureSize(56, 40);
constexpr int keyWidth = 20;

} // namespace

StampPanel::StampPanel(StampCommands& commands)
    : m_commands(commands), m_list(new NameList(tr("Stamps"))),
      m_advice(hintLabel(tr("Keep a brush that you will want again: press + below, or Ctrl and a digit. The digit "
                            "alone brings it back."))) {
    m_list->setIconSize(stampPictureSize + QSize(keyWidth, 0));
    m_list->setSpacing(1);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setMargin(12);
    m_advice->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    const auto addCommand = [this](const QString& icon, const QString& text, const std::function<void(int)>& run) {
        QAction* action = m_list->addAction(themedIcon(icon), text, [this, run] { run(m_list->currentRow()); });
        action->setEnabled(false);
        connect(m_list, &NameList::currentRowChanged, action, [action](int row) { action->setEnabled(row >= 0); });
        return action;
    };
    QAction* rename = addCommand("rename", tr("Rename Stamp"), [this](int) { m_list->renameCurrent(); });
    QAction* remove = addCommand("delete", tr("Delete Stamp"), [this](int row) {
        m_commands.editStamps(tr("Delete stamp"), [row](auto& all) { all.erase(all.begin() + row); });
    });
    stackInto(this, {m_list, m_advice, toolStrip({commands.storeAction(), rename, remove, nullptr})}, m_list);

    const auto recall = [this](QListWidgetItem* item) { m_commands.recall(m_list->row(item)); };
    connect(m_list, &NameList::itemClicked, this, recall);
    connect(m_list, &NameList::itemActivated, this, recall);
    connect(m_list, &NameList::renamed, this, [this](int row, const QString& name) {
        m_commands.editStamps(tr("Rename stamp"), [&](auto& all) { all.at(row).name = name.toStdString(); });
    });
    connect(m_list, &NameList::moved, this, [this](int from, int to) {
        m_commands.editStamps(tr("Reorder stamps"), [=](auto& all) { moveElement(all, from, to); });
    });
    connect(&commands.document(), &Document::levelOpened, this, &StampPanel::showStamps);
    commands.document().whenChanged({&Changes::brushes, &Changes::art}, this, [this] { showStamps(); });
    showStamps();
}

void StampPanel::showStamps() {
    const Document& document = m_commands.document();
    const QStringList names = namesOf(m_commands.stamps());
    m_list->setNames(names, std::min(m_list->currentRow(), int(names.size()) - 1));
    m_list->setVisible(!names.isEmpty());
    m_advice->setVisible(names.isEmpty());

    const QSignalBlocker notRenaming(m_list);
    for (int row = 0; row < m_list->count(); ++row) {
        const SavedStamp& stamp = m_commands.stamps()[row];
        QImage picture =
            m_painter.picture(document.project(), singleLayerLevel(stamp.cells, stamp.library, document.level()),
                              stamp.cells.bounds(), stampPictureSize * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        QPixmap icon(m_list->iconSize() * devicePixelRatio());
        icon.setDevicePixelRatio(devicePixelRatio());
        icon.fill(Qt::transparent);
        QPainter painter(&icon);
        painter.setPen(themeColours().secondaryText);
        painter.drawText(QRect(0, 0, keyWidth, stampPictureSize.height()), Qt::AlignCenter,
                         stamp.key ? QString::number(stamp.key) : QString());
        const QSize spare = (stampPictureSize - picture.deviceIndependentSize().toSize()) / 2;
        painter.drawImage(keyWidth + spare.width(), spare.height(), picture);
        painter.end();
        m_list->item(row)->setIcon(icon);
    }
}

} // namespace scrollwork
