#pragma once

#include <QProcess>
#include <QRect>
#include <QTemporaryDir>

#include <functional>
#include <memory>
#include <vector>

namespace scrollwork::test {

/// A display of its own, with a window manager and an empty home folder, on which programs are worked from outside with
/// real input events and judged by their pixels. Main windows fill it. Throws std::runtime_error when something waited
/// for does not come.
class Screen {
public:
    using Pixels = std::vector<std::uint32_t>;

    explicit Screen(QSize size);
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    QString home() const { return m_home.path(); }
    void writeInHome(const QString& path, const QByteArray& bytes) const;
    /// Starts a program in the home folder. It is killed when the result is let go.
    std::unique_ptr<QProcess> start(const QString& program, const QStringList& arguments = {}) const;

    /// Such as "Control_L+Shift_L+s", in the names of X's key symbols.
    void press(const QString& keys);
    void hold(const QString& key, bool down);
    void type(const QString& text);
    void moveTo(QPoint place);
    void holdButton(int button, bool down);
    void click(QPoint place, int button = 1);
    void drag(QPoint from, QPoint to, int button = 1);

    /// 0xRRGGBB, by rows.
    Pixels pixels(QRect area) const;
    /// Of the window that has the keyboard.
    QString title() const;

    static void waitUntil(const QString& what, const std::function<bool()>& holds, int restMicroseconds = 5000);
    void waitForTitle(const QString& part) const;
    /// Until the area has not changed for a while.
    void waitForQuiet(QRect area, int milliseconds = 200) const;

private:
    struct Connection;

    QTemporaryDir m_home;
    QString m_display;
    std::unique_ptr<QProcess> m_server;
    std::unique_ptr<QProcess> m_manager;
    std::unique_ptr<Connection> m_connection;
};

} // namespace scrollwork::test
