#include "widgets/problems/problem_panel.h"

#include "widgets/controls/tool_strip.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QListWidget>

namespace scrollwork {

ProblemPanel::ProblemPanel()
    : m_list(new QListWidget),
      m_allClear(hintLabel(tr("No problems. Whatever the target cannot hold will be listed here as you work."))) {
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->hide();
    m_allClear->setAlignment(Qt::AlignCenter);
    stackInto(this, {m_list, m_allClear}, m_list);

    const auto go = [this](QListWidgetItem* item) { emit placeChosen(Place(m_problems.at(m_list->row(item)).place)); };
    connect(m_list, &QListWidget::itemClicked, this, go);
    connect(m_list, &QListWidget::itemActivated, this, go);
}

void ProblemPanel::setProblems(std::vector<Problem> problems) {
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    if (problems == m_problems)
        return;
    m_problems = std::move(problems);
    m_list->clear();
    const QIcon icons[] = {themedIcon("error"), themedIcon("warning")};
    for (const Problem& problem : m_problems)
        new QListWidgetItem(icons[int(problem.severity)], QString::fromStdString(problem.message), m_list);
    m_list->setVisible(!m_problems.empty());
    m_allClear->setVisible(m_problems.empty());
}

} // namespace scrollwork
