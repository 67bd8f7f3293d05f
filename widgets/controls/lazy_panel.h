#pragma once

#include <QWidget>

#include <functional>

namespace scrollwork {

/// Stands in for a panel until it is first seen, so that panels behind tabs cost the start of the program nothing.
class LazyPanel : public QWidget {
public:
    explicit LazyPanel(std::function<QWidget*()> make) : m_make(std::move(make)) {}

    /// Makes the panel now, if need be.
    template <class Panel = QWidget>
    Panel& panel() {
        build();
        return *static_cast<Panel*>(m_panel);
    }

    /// Hides the panel while another tab is in front, which stops its work.
    void setCovered(bool covered);

protected:
    // A dock behind a tab is "shown", but out of sight, so painting is the sign.
    void paintEvent(QPaintEvent* event) override;

private:
    void build();

    std::function<QWidget*()> m_make;
    QWidget* m_panel = nullptr;
    bool m_covered = false;
};

} // namespace scrollwork
