#include "widgets/theme/theme.h"

#include "widgets/settings/settings.h"
#include "widgets/theme/flat_style.h"

#include <QApplication>
#include <QLabel>
#include <QSettings>
#include <QToolTip>

namespace scrollwork {
namespace {

const ThemeColours darkColours{.frame = 0x1b1d24,
                               .panel = 0x262932,
                               .field = 0x1f2129,
                               .button = 0x363a47,
                               .line = 0x444959,
                               .text = 0xe2e5ee,
                               .secondaryText = 0x9ba2b5,
                               .accent = 0x5aa9ff,
                               .onAccent = 0x0c1522,
                               .canvasBackground = 0x121318,
                               .emptyCell = 0x2c2f39,
                               .emptyCell2 = 0x313540,
                               .warning = 0xf2b84b,
                               .error = 0xff7070};

const ThemeColours lightColours{.frame = 0xdfe2e9,
                                .panel = 0xf3f4f7,
                                .field = 0xffffff,
                                .button = 0xe1e4eb,
                                .line = 0xbcc2cf,
                                .text = 0x20232c,
                                .secondaryText = 0x5c6375,
                                .accent = 0x1668d0,
                                .onAccent = 0xffffff,
                                .canvasBackground = 0xaab0be,
                                .emptyCell = 0xe9ebf0,
                                .emptyCell2 = 0xdfe2e9,
                                .warning = 0x9a6200,
                                .error = 0xc42626};

const ThemeColours* currentColours = &darkColours;

QColor mixed(const QColor& a, const QColor& b, double partOfB) {
    const auto mix = [partOfB](int from, int to) { return int(from + (to - from) * partOfB); };
    return {mix(a.red(), b.red()), mix(a.green(), b.green()), mix(a.blue(), b.blue())};
}

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.panel);
    palette.setColor(QPalette::Base, colours.field);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.frame);
    palette.setColor(QPalette::Highlight, mixed(colours.field, colours.accent, 0.3));
    palette.setColor(QPalette::PlaceholderText, colours.secondaryText);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::Mid, colours.line);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, mixed(colours.panel, colours.text, 0.35));
    }
    return palette;
}

} // namespace

const ThemeColours& themeColours() {
    return *currentColours;
}

Theme savedTheme() {
    return QSettings().value("lightTheme").toBool() ? Theme::Light : Theme::Dark;
}

void applyTheme(Theme theme) {
    if (theme != savedTheme())
        storeSetting("lightTheme", theme == Theme::Light);
    currentColours = theme == Theme::Light ? &lightColours : &darkColours;
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf(*currentColours));
    QToolTip::setPalette(QApplication::palette());
}

QLabel* hintLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace scrollwork
