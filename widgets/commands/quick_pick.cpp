#include "widgets/commands/quick_pick.h"

#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace scrollwork {
namespace {

class PickDialog : public QDialog {
public:
    PickDialog(QWidget* window, const QString& prompt, const std::vector<QuickPickItem>& picks)
        : QDialog(window, Qt::Popup), m_picks(picks) {
        m_search->setPlaceholderText(prompt);
        m_search->setAccessibleName(prompt);
        m_search->setTextMargins(4, 4, 4, 4);
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setFocusProxy(m_search);
        m_list->setAccessibleName(QObject::tr("Matches"));
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(8, 8, 8, 8);
        layout->addWidget(m_search);
        layout->addWidget(m_list);
        setBackgroundRole(QPalette::Button);
        resize(560, 380);
        move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 70)));

        connect(m_search, &QLineEdit::textChanged, this, &PickDialog::applyFilter);
        connect(m_search, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
        applyFilter({});
        m_search->setFocus();
    }

    const QuickPickItem* chosen() const {
        return m_list->currentItem() ? m_shown[m_list->currentIndex().row()] : nullptr;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        const int step = key == Qt::Key_Down       ? 1
                         : key == Qt::Key_Up       ? -1
                         : key == Qt::Key_PageDown ? 10
                         : key == Qt::Key_PageUp   ? -10
                                                   : 0;
        if (step == 0 || m_shown.empty())
            return QDialog::keyPressEvent(event);
        m_list->setCurrentItem(
            m_list->topLevelItem(std::clamp(m_list->currentIndex().row() + step, 0, int(m_shown.size()) - 1)));
    }

private:
    void applyFilter(const QString& typed) {
        m_shown.clear();
        for (const QuickPickItem& pick : m_picks)
            if (matchesWords(pick.name + ' ' + pick.place, typed))
                m_shown.push_back(&pick);
        std::ranges::stable_sort(m_shown, {}, [&](const QuickPickItem* pick) {
            return pick->name.startsWith(typed.trimmed(), Qt::CaseInsensitive) ? 0
                   : matchesWords(pick->name, typed)                           ? 1
                                                                               : 2;
        });

        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        m_list->clear();
        for (const QuickPickItem* pick : m_shown) {
            auto* item = new QTreeWidgetItem(m_list, {pick->name, pick->place, pick->keys});
            item->setIcon(0, pick->icon.isNull() ? blank : pick->icon);

            item->setForeground(1, themeColours().secondaryText);
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    const std::vector<QuickPickItem>& m_picks;
    std::vector<const QuickPickItem*> m_shown;
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace

bool matchesWords(const QString& text, const QString& typed) {
    return std::ranges::all_of(typed.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void quickPick(QWidget* window, const QString& prompt, const std::vector<QuickPickItem>& picks) {
    PickDialog dialog(window, prompt, picks);
    if (dialog.exec() == QDialog::Accepted && dialog.chosen())
        dialog.chosen()->run();
}

} // namespace scrollwork
