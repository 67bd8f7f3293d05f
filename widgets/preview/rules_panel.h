#pragma once

#include "widgets/document/document.h"

#include <QScrollArea>

class QFormLayout;

namespace scrollwork {

/// Edits the project's rule set, camera and numbers. A slider drag shows in play at once and is one undo step. Clicks
/// do not take the focus from the game.
class RulesPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document);

private:
    struct Number;

    template <class Value>
    void addChoice(const QString& name, Value Rules::*field, const QList<std::pair<Value, QString>>& choices,
                   const QList<RuleSet>& shownUnder);
    void addSlider(const Number& number);
    void refresh();

    Document& m_document;
    QFormLayout* m_form;
    std::vector<std::function<void(const Rules&)>> m_showRules;
};

} // namespace scrollwork
