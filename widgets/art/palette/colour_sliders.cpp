#include "widgets/art/palette/colour_sliders.h"

#include "widgets/controls/form_dialog.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"
#include "widgets/view/overlay.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QSpinBox>

#include <cmath>

namespace scrollwork {

/// A slider with a gradient track, whose handle jumps to the pointer.
class ChannelSlider : public QSlider {
public:
    ChannelSlider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::StrongFocus); }

    void setTrack(const QGradientStops& stops) {
        m_stops = stops;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        QLinearGradient gradient(track().topLeft(), track().topRight());
        gradient.setStops(m_stops);
        painter.fillRect(track(), gradient);
        const int x = track().left() + (track().width() - 1) * value() / std::max(1, maximum());
        paintOutline(painter, QRectF(x - 1, 2, 3, height() - 4),
                     hasFocus() ? themeColours().accent : markColour::outline);
    }
    void mousePressEvent(QMouseEvent* event) override {
        setSliderDown(event->button() == Qt::LeftButton);
        mouseMoveEvent(event);
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (isSliderDown())
            setValue(qRound((event->position().x() - track().left()) * maximum() / (track().width() - 1)));
    }
    void mouseReleaseEvent(QMouseEvent*) override { setSliderDown(false); }

private:
    QRect track() const { return rect().adjusted(4, 2, -4, -2); }

    QGradientStops m_stops;
};

Rgb rgbOfColour(const QColor& colour) {
    return {std::uint8_t(colour.red()), std::uint8_t(colour.green()), std::uint8_t(colour.blue())};
}

Rgb mixedByHue(Rgb from, Rgb to, double along) {
    const QColor a(rgbOf(from));
    const QColor b(rgbOf(to));
    // A grey has no hue, and takes the other end's.
    const float first = a.hueF() < 0 ? std::max(0.F, b.hueF()) : a.hueF();
    const float turn = b.hueF() < 0 ? 0 : std::remainder(b.hueF() - first, 1.F);
    const auto part = float(along);
    return rgbOfColour(QColor::fromHsvF(std::fmod(first + turn * part + 1, 1.F),
                                        std::lerp(a.saturationF(), b.saturationF(), part),
                                        std::lerp(a.valueF(), b.valueF(), part)));
}

ColourSliders::ColourSliders() {
    const QString names[] = {tr("Red"), tr("Green"), tr("Blue"), tr("Hue"), tr("Saturation"), tr("Value")};
    const QString numberNames[] = {tr("Red level"), tr("Green level"),      tr("Blue level"),
                                   tr("Hue level"), tr("Saturation level"), tr("Value level")};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(2);
    grid->setRowMinimumHeight(Hue, 4);
    for (int channel = 0; channel < ChannelCount; ++channel) {
        ChannelSlider* slider = m_sliders[channel] = new ChannelSlider;
        QSpinBox* number = m_numbers[channel] = numberBox(0, highest(channel), 0);
        slider->setAccessibleName(names[channel]);
        number->setAccessibleName(numberNames[channel]);
        number->setKeyboardTracking(false);
        const int row = channel + (channel >= Hue);
        grid->addWidget(new QLabel(names[channel]), row, 0);
        grid->addWidget(slider, row, 1);
        grid->addWidget(number, row, 2);
        connect(slider, &QSlider::valueChanged, this, [this, channel](int level) { adjust(channel, level); });
        connect(number, &QSpinBox::valueChanged, this, [this, channel](int level) { adjust(channel, level); });
        connect(slider, &QSlider::sliderPressed, this, [this] { m_beforeDrag = m_levels; });
        connect(slider, &QSlider::sliderReleased, this, [this] {
            if (std::exchange(m_beforeDrag, std::nullopt))
                emit finished();
        });
    }
}

int ColourSliders::highest(int channel) const {
    return channel < Hue ? (1 << channelBits(m_target)) - 1 : channel == Hue ? 359 : 100;
}

ColourSliders::Levels ColourSliders::levelsOf(Rgb colour) const {
    const int lost = 8 - channelBits(m_target);
    const QColor hsv = QColor(rgbOf(colour)).toHsv();
    return {colour.red >> lost,
            colour.green >> lost,
            colour.blue >> lost,
            std::max(0, hsv.hue()),
            qRound(hsv.saturationF() * 100),
            qRound(hsv.valueF() * 100)};
}

Rgb ColourSliders::colourOf(const Levels& levels, int channel) const {
    const int lost = 8 - channelBits(m_target);
    const QColor colour =
        channel < Hue ? QColor(levels[Red] << lost, levels[Green] << lost, levels[Blue] << lost)
                      : QColor::fromHsvF(levels[Hue] / 360.F, levels[Saturation] / 100.F, levels[Value] / 100.F);
    return atDepthOf(m_target, rgbOfColour(colour));
}

void ColourSliders::setColour(Rgb colour, Target target) {
    m_target = target;
    // Many HSV values give the same colour at this depth. Keep the user's, or the handles would jump and stick.
    const Levels exact = levelsOf(colour);
    std::copy_n(exact.begin(), colourOf(m_levels, Hue) == colour ? Hue : ChannelCount, m_levels.begin());

    for (int channel = 0; channel < ChannelCount; ++channel) {
        const QSignalBlocker quietSlider(m_sliders[channel]);
        const QSignalBlocker quietNumber(m_numbers[channel]);
        m_sliders[channel]->setMaximum(highest(channel));
        m_sliders[channel]->setValue(m_levels[channel]);
        m_numbers[channel]->setMaximum(highest(channel));
        m_numbers[channel]->setValue(m_levels[channel]);

        constexpr int spans = 6;
        QGradientStops stops;
        Levels levels = m_levels;
        // The hues of a pale or dark colour would be too faint to aim at.
        if (channel == Hue)
            for (const int other : {Saturation, Value})
                levels[other] = std::max(levels[other], 60);
        for (int stop = 0; stop <= spans; ++stop) {
            levels[channel] = highest(channel) * stop / spans;
            stops.append({double(stop) / spans, QColor(rgbOf(colourOf(levels, channel)))});
        }
        m_sliders[channel]->setTrack(stops);
    }
}

void ColourSliders::adjust(int channel, int level) {
    const Levels before = m_beforeDrag.value_or(m_levels);
    const Rgb leader = colourOf(before, Red);
    const int by = level - before[channel];
    m_levels[channel] = level;
    emit adjusted([=, this](Rgb shown, double) {
        Levels levels = shown == leader ? before : levelsOf(shown);
        levels[channel] =
            channel == Hue ? floorMod(levels[Hue] + by, 360) : std::clamp(levels[channel] + by, 0, highest(channel));
        return by == 0 ? shown : colourOf(levels, channel);
    });
    if (!m_beforeDrag)
        emit finished();
}

void ColourSliders::cancelDrag() {
    m_beforeDrag.reset();
    for (ChannelSlider* slider : m_sliders)
        slider->setSliderDown(false);
}

} // namespace scrollwork
