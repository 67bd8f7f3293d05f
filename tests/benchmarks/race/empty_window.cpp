// The least that any Qt program can take to show a window.

#include <QApplication>
#include <QMainWindow>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setPalette(QColor(40, 80, 220));
    window.show();
    return QApplication::exec();
}
