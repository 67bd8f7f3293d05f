#pragma once

#include <QLineEdit>

#include <optional>

namespace scrollwork {

/// A number that may have any count of decimals, or be blank. Up and Down step it.
class NumberEdit : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberEdit(const QString& name);

    /// `placeholder` shows while it is blank.
    void present(std::optional<double> number, const QString& placeholder = {});

signals:
    /// None when the user has cleared it.
    void edited(std::optional<double> number);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finish();

    std::optional<double> m_number;
};

} // namespace scrollwork
