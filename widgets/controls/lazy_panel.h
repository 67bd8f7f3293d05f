#pragma once

#include <QWidget>

#include <functional>

namespace scrollwork {

/// A placeholder that creates its panel when first seen, so that panels behind tabs add nothing to start-up time.
class LazyPanel : public QWidget {
public:
    explicit LazyPanel(std::function<QWidget*()> make) : m_make(std::move(make)) {}

    /// Makes the panel now, if need be.
    template <class Panel = QWidget>
    Panel& panel() {
        ensureCreated();
        return *static_cast<Panel*>(m_panel);
    }

    /// Hides the panel while another tab is in front, which stops its work.
    void setCovered(bool covered);

protected:
    // A dock behind a tab gets a show event too, so only a paint event tells that it is seen.
    void paintEvent(QPaintEvent* event) override;

private:
    void ensureCreated();

    std::function<QWidget*()> m_make;
    QWidget* m_panel = nullptr;
    bool m_covered = false;
};

} // namespace scrollwork
