#pragma once

#include <QIcon>
#include <QString>

#include <functional>
#include <vector>

class QWidget;

namespace scrollwork {

struct QuickPickItem {
    QString name;
    QString place; ///< Shown as secondary text, and searched too.
    QString keys;
    QIcon icon;
    std::function<void()> run;
};

/// Whether every word of `typed` is somewhere in `text`, in any case.
bool matchesWords(const QString& text, const QString& typed);

/// Pops up a list that narrows as the user types, and runs the entry that they choose.
void quickPick(QWidget* window, const QString& prompt, const std::vector<QuickPickItem>& picks);

} // namespace scrollwork
