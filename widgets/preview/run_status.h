#pragma once

#include "widgets/preview/commands.h"

#include <QWidget>

class QLabel;

namespace scrollwork {

/// Two short lines under the picture: key hints, and the run's progress.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    /// `screen` is the widget that has the keyboard during play.
    RunStatus(PlayCommands& commands, const QWidget& screen);

    void refresh();

private:
    QString hint() const;
    QString progress() const;
    void showBudget();

    PlayCommands& m_commands;
    const QWidget& m_screen;
    QLabel* m_hint;
    QLabel* m_progress;
    QLabel* m_budget;
};

} // namespace scrollwork
