#pragma once

#include "core/model/problem.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace scrollwork {

/// Lists problems, errors first. A click on one asks to go to its place.
class ProblemPanel : public QWidget {
    Q_OBJECT

public:
    ProblemPanel();

    void setProblems(std::vector<Problem> problems);

signals:
    void placeChosen(const scrollwork::Place& place);

private:
    QListWidget* m_list;
    QLabel* m_allClear;
    std::vector<Problem> m_problems;
};

} // namespace scrollwork
