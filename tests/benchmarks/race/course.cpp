#include "tests/benchmarks/race/course.h"

#include <QImage>

#include <random>

namespace scrollwork::test {
namespace {

constexpr int sky = 1;
constexpr int ground = 2;
constexpr int firstLedge = 3;
constexpr int tileCount = 240;

void writeSheet(const Screen& screen) {
    std::mt19937 random(1);
    QImage sheet(320, 192, QImage::Format_RGB32);
    for (int y = 0; y < sheet.height(); ++y)
        for (int x = 0; x < sheet.width(); ++x) {
            const int tile = 1 + y / 16 * 20 + x / 16;
            const int grain = int(random() % 6) * 5;
            sheet.setPixel(x, y,
                           tile == sky      ? qRgb(30, 70 + grain, 220)
                           : tile == ground ? qRgb(30, 190 + grain, 40)
                                            : qRgb(200 + grain, tile % 24 * 4, 40));
        }
    sheet.save(screen.home() + "/tiles.png");
}

} // namespace

QString writeCourse(const Screen& screen, QSize cells) {
    writeSheet(screen);
    std::mt19937 random(cells.width());
    const QString size = QString(R"(width="%1" height="%2")").arg(cells.width()).arg(cells.height());
    QByteArray map = QString(R"(<map version="1.8" orientation="orthogonal" %1 tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="240" columns="20">
<image source="tiles.png" width="320" height="192"/></tileset>)")
                         .arg(size)
                         .toUtf8();

    for (const bool painted : {false, true}) {
        map += QString(R"(<layer name="%1" %2><data encoding="csv">)")
                   .arg(painted ? "Background" : "Distance", size)
                   .toUtf8();
        for (int y = 0; y < cells.height(); ++y)
            for (int x = 0; x < cells.width(); ++x) {
                const bool ledge = random() % 30 == 0;
                const int plain = !painted ? 0 : 5 * y < 4 * cells.height() ? sky : ground;
                map += QByteArray::number(
                    ledge && plain != ground ? int(firstLedge + random() % (tileCount - firstLedge)) : plain);
                map += x + 1 < cells.width() ? "," : y + 1 < cells.height() ? ",\n" : "";
            }
        map += "</data></layer>";
    }
    QString name = QString("course%1.tmx").arg(cells.width());
    screen.writeInHome(name, map + "</map>");
    return name;
}

bool isSky(std::uint32_t pixel) {
    return qBlue(pixel) > 170 && qRed(pixel) < 70 && qGreen(pixel) < 110;
}

bool isGround(std::uint32_t pixel) {
    return qGreen(pixel) > 150 && qRed(pixel) < 70 && qBlue(pixel) < 70;
}

} // namespace scrollwork::test
