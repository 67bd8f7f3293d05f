#include "widgets/preview/rules_panel.h"
#include "widgets/controls/form_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QWheelEvent>

namespace scrollwork {
namespace {

CameraStyle usualCamera(RuleSet set) {
    return set == RuleSet::Classic   ? CameraStyle::Page
           : set == RuleSet::TopDown ? CameraStyle::Centred
                                     : CameraStyle::DeadZone;
}

QString labelOfChange(const QString& rule) {
    //: An undo step. %1 is the name of a rule, as the panel shows it.
    return RulesPanel::tr("Change %1").arg(rule);
}

/// Scrolling through the panel must not change the rules that pass under the pointer.
template <class Control>
struct IgnoresWheel : Control {
    IgnoresWheel() { this->setFocusPolicy(Qt::TabFocus); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

struct RulesPanel::Number {
    int Rules::*field;
    QString name;
    std::function<QString(int)> reading;
    QList<RuleSet> shownUnder;
    QString meaning;
};

RulesPanel::RulesPanel(Document& document) : m_document(document) {
    auto* page = new QWidget;
    m_form = new QFormLayout(page);
    m_form->setVerticalSpacing(5);
    const QList<RuleSet> underClassic{RuleSet::Classic};
    const QList<RuleSet> underPlatformer{RuleSet::Platformer};
    const QList<RuleSet> unlessClassic{RuleSet::Platformer, RuleSet::TopDown};
    const QList<RuleSet> always = underClassic + unlessClassic;
    addChoice(tr("Rules"), &Rules::set,
              {{RuleSet::Platformer, tr("Platformer")},
               {RuleSet::TopDown, tr("Top-down")},
               {RuleSet::Classic, tr("Classic (1994)")}},
              always);
    addChoice(tr("Camera"), &Rules::camera,
              {{CameraStyle::DeadZone, tr("Dead zone")},
               {CameraStyle::Centred, tr("Centred")},
               {CameraStyle::FlipScreen, tr("Flip-screen")},
               {CameraStyle::Page, tr("Classic page")}},
              unlessClassic);
    addChoice(tr("Frame rate"), &Rules::classicRate,
              {{24, tr("24 a second")}, {35, tr("35 a second")}, {70, tr("70 a second")}}, underClassic);

    const auto tenths = [](int value) { return QLocale().toString(value / 10.0, 'f', 1); };
    const auto speed = [tenths](int value) { return tr("%1 tiles/s").arg(tenths(value)); };
    const auto tiles = [tenths](int value) { return tr("%1 tiles").arg(tenths(value)); };
    const auto frames = [](int value) { return tr("%n frame(s)", nullptr, value); };
    const auto blocks = [](int value) { return tr("%n block(s)", nullptr, value); };
    const Number numbers[] = {
        {&Rules::runSpeed, tr("Speed"), speed, unlessClassic, tr("The player's top speed")},
        {&Rules::jumpHeight, tr("Jump height"), tiles, underPlatformer, tr("How high a full jump rises")},
        {&Rules::jumpLength, tr("Jump length"), tiles, underPlatformer,
         tr("How far a full jump at top speed carries on level ground")},
        {&Rules::springHeight, tr("Spring height"), tiles, underPlatformer, tr("How high a spring throws the player")},
        {&Rules::runUpFrames, tr("Run-up"), frames, unlessClassic, tr("The time from standing to top speed")},
        {&Rules::coyoteFrames, tr("Coyote time"), frames, underPlatformer,
         tr("How long after leaving a ledge a jump still works")},
        {&Rules::bufferFrames, tr("Jump buffer"), frames, underPlatformer,
         tr("How long before landing a jump may be pressed")},
        {&Rules::blockCapacity, tr("Block list"), blocks, always,
         tr("How many broken and collected blocks the game remembers")},
    };
    for (const Number& number : numbers)
        addSlider(number);

    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Rules"));
    connect(&document, &Document::replaced, this, &RulesPanel::refresh);
    document.whenChanged({&Changes::rules}, this, [this] { refresh(); });
    refresh();
}

template <class Value>
void RulesPanel::addChoice(const QString& name, Value Rules::*field, const QList<std::pair<Value, QString>>& choices,
                           const QList<RuleSet>& shownUnder) {
    QComboBox* box = new IgnoresWheel<QComboBox>;
    box->setAccessibleName(name);
    for (const auto& [value, text] : choices)
        box->addItem(text, int(value));
    m_form->addRow(name, box);
    connect(box, &QComboBox::activated, this, [this, box, name, field] {
        m_document.edit(labelOfChange(name), [&](Project& project) {
            Rules& rules = project.rules;
            const bool usual = rules.camera == usualCamera(rules.set);
            const RuleSet before = rules.set;
            rules.*field = Value(box->currentData().toInt());
            if (usual && rules.set != before)
                rules.camera = usualCamera(rules.set);
        });
    });
    m_showRules.emplace_back([this, box, field, shownUnder](const Rules& rules) {
        box->setCurrentIndex(box->findData(int(rules.*field)));
        showRow(*m_form, box, shownUnder.contains(rules.set));
    });
}

void RulesPanel::addSlider(const Number& number) {
    const RuleRange& range = *std::ranges::find(ruleRanges, number.field, &RuleRange::field);
    QSlider* slider = new IgnoresWheel<QSlider>;
    slider->setOrientation(Qt::Horizontal);
    slider->setRange(range.least, range.most);
    slider->setPageStep(std::max(1, range.most / 20));
    slider->setAccessibleName(number.name);
    slider->setToolTip(number.meaning);
    auto* reading = new QLabel;
    reading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    reading->setMinimumWidth(reading->fontMetrics().horizontalAdvance(tr("%n block(s)", nullptr, 8888)));
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(slider, 1);
    layout->addWidget(reading);
    m_form->addRow(number.name, row);

    const QString label = labelOfChange(number.name);
    connect(slider, &QSlider::valueChanged, this, [this, slider, label, field = number.field](int value) {
        m_document.draftEdit([&](Project& project) { project.rules.*field = value; });
        if (!slider->isSliderDown())
            m_document.commitDraft(label);
    });
    connect(slider, &QSlider::sliderReleased, this, [this, label] { m_document.commitDraft(label); });
    m_showRules.emplace_back([this, slider, reading, row, number](const Rules& rules) {
        const int value = rules.*number.field;
        const QSignalBlocker quiet(slider);
        slider->setValue(value);
        reading->setText(number.reading(value));
        showRow(*m_form, row, number.shownUnder.contains(rules.set));
    });
}

void RulesPanel::refresh() {
    for (const auto& show : m_showRules)
        show(m_document.project().rules);
}

} // namespace scrollwork
