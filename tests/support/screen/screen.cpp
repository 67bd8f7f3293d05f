#include "tests/support/screen/screen.h"

#include <QElapsedTimer>
#include <QThread>

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>

namespace scrollwork::test {

struct Screen::Connection {
    Display* display;

    Window root() const { return DefaultRootWindow(display); }

    /// A property's bytes; 32-bit values come as longs.
    QByteArray property(Window window, const char* name) const {
        Atom type = 0;
        int format = 0;
        unsigned long count = 0;
        unsigned long rest = 0;
        unsigned char* data = nullptr;
        XGetWindowProperty(display, window, XInternAtom(display, name, False), 0, 1024, False, AnyPropertyType, &type,
                           &format, &count, &rest, &data);
        QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(count * (format == 32 ? sizeof(long) : 1)));
        XFree(data);
        return bytes;
    }

    Window active() const {
        const QByteArray bytes = property(root(), "_NET_ACTIVE_WINDOW");
        return bytes.isEmpty() ? 0 : *reinterpret_cast<const Window*>(bytes.constData());
    }

    void key(KeySym symbol, bool down) const {
        XTestFakeKeyEvent(display, XKeysymToKeycode(display, symbol), down, 0);
        XFlush(display);
    }
};

Screen::Screen(QSize size) {
    m_server = start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0",
                              QString("%1x%2x24").arg(size.width()).arg(size.height())});
    if (!m_server->waitForReadyRead(60000))
        throw std::runtime_error("Xvfb did not start");
    m_display = ':' + QString(m_server->readLine()).trimmed();
    m_connection = std::make_unique<Connection>(Connection{XOpenDisplay(qPrintable(m_display))});
    if (!m_connection->display)
        throw std::runtime_error("Xvfb takes no connection");
    // A window may close between being found and being asked about.
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    writeInHome(".config/openbox/rc.xml", R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
        <application type="normal"><maximized>yes</maximized></application></applications></openbox_config>)");
    m_manager = start("openbox");
    waitUntil("the window manager",
              [this] { return !m_connection->property(m_connection->root(), "_NET_CURRENT_DESKTOP").isEmpty(); });
}

Screen::~Screen() {
    XCloseDisplay(m_connection->display);
    for (QProcess* process : {m_manager.get(), m_server.get()}) {
        process->terminate();
        process->waitForFinished();
    }
}

std::unique_ptr<QProcess> Screen::start(const QString& program, const QStringList& arguments) const {
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("ASAN_OPTIONS", qEnvironmentVariable("ASAN_OPTIONS"));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("DISPLAY", m_display);
    environment.insert("HOME", home());
    environment.insert("XDG_RUNTIME_DIR", home());
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(home());
    process->start(program, arguments);
    return process;
}

void Screen::writeInHome(const QString& path, const QByteArray& bytes) const {
    QFile file(m_home.filePath(path));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("could not write " + path.toStdString());
}

void Screen::hold(const QString& key, bool down) {
    m_connection->key(XStringToKeysym(qPrintable(key)), down);
}

void Screen::press(const QString& keys) {
    const QStringList names = keys.split('+');
    for (const QString& name : names)
        hold(name, true);
    std::for_each(names.rbegin(), names.rend(), [this](const QString& name) { hold(name, false); });
}

void Screen::type(const QString& text) {
    for (const QChar letter : text) {
        const KeySym symbol = letter.unicode();
        int count = 0;
        KeySym* unshifted =
            XGetKeyboardMapping(m_connection->display, XKeysymToKeycode(m_connection->display, symbol), 1, &count);
        const bool shifted = *unshifted != symbol;
        XFree(unshifted);
        if (shifted)
            hold("Shift_L", true);
        m_connection->key(symbol, true);
        m_connection->key(symbol, false);
        if (shifted)
            hold("Shift_L", false);
    }
}

void Screen::moveTo(QPoint place) {
    XTestFakeMotionEvent(m_connection->display, -1, place.x(), place.y(), 0);
    XFlush(m_connection->display);
}

void Screen::holdButton(int button, bool down) {
    XTestFakeButtonEvent(m_connection->display, button, down, 0);
    XFlush(m_connection->display);
}

void Screen::click(QPoint place, int button) {
    drag(place, place, button);
}

void Screen::drag(QPoint from, QPoint to, int button) {
    moveTo(from);
    holdButton(button, true);
    moveTo(to);
    holdButton(button, false);
}

Screen::Pixels Screen::pixels(QRect area) const {
    XImage* image = XGetImage(m_connection->display, m_connection->root(), area.x(), area.y(), area.width(),
                              area.height(), AllPlanes, ZPixmap);
    if (!image)
        throw std::runtime_error("that area is not on the screen");
    const auto* first = reinterpret_cast<const std::uint32_t*>(image->data);
    Pixels found(first, first + area.width() * area.height());
    XDestroyImage(image);
    for (std::uint32_t& pixel : found)
        pixel &= 0xffffff;
    return found;
}

QString Screen::title() const {
    return QString::fromUtf8(m_connection->property(m_connection->active(), "_NET_WM_NAME"));
}

void Screen::waitUntil(const QString& what, const std::function<bool()>& holds, int restMicroseconds) {
    QElapsedTimer clock;
    clock.start();
    for (; !holds(); QThread::usleep(restMicroseconds))
        if (clock.hasExpired(30000))
            throw std::runtime_error("waited in vain for " + what.toStdString());
}

void Screen::waitForTitle(const QString& part) const {
    waitUntil("a window called " + part, [&] { return title().contains(part); });
    // A window has its title before it is ready for keys.
    waitForQuiet({0, 0, 640, 480}, 500);
}

void Screen::waitForQuiet(QRect area, int milliseconds) const {
    Pixels last;
    QElapsedTimer quiet;
    waitUntil(
        "the screen to settle",
        [&] {
            if (Pixels now = pixels(area); now != last) {
                last = std::move(now);
                quiet.start();
            }
            return quiet.hasExpired(milliseconds);
        },
        20000);
}

} // namespace scrollwork::test
