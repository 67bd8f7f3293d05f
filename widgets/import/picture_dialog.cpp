#include "widgets/import/picture_dialog.h"

#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace scrollwork {
namespace {

QTabWidget* titledPane() {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tabs->setMinimumSize(200, 200);
    return tabs;
}

} // namespace

PictureDialog::PictureDialog(const QString& title, const QString& okText, PixelSize picture, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_source(new SourceView), m_results(titledPane()),
      m_summary(hintLabel()), m_bar(new QProgressBar) {
    setWindowTitle(title);
    resize(1120, 640);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    m_ok->setText(okText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_summary->setAccessibleName(tr("Result"));
    m_summary->setForegroundRole(QPalette::WindowText);
    m_bar->setFixedWidth(140);
    m_bar->setRange(0, 0);
    m_bar->hide();

    auto* settings = new QWidget;
    settings->setLayout(m_form);
    settings->setFixedWidth(fontMetrics().averageCharWidth() * 50);
    m_form->setContentsMargins(0, 0, 8, 0);
    m_form->setVerticalSpacing(8);
    QTabWidget* before = titledPane();
    before->addTab(m_source, tr("Before"));
    const bool wide = picture.width > 3 * picture.height / 2;
    auto* views = new QBoxLayout(wide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    views->addWidget(before, 1);
    views->addWidget(m_results, 1);
    auto* panes = new QHBoxLayout;
    panes->addWidget(settings);
    panes->addLayout(views, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_summary, 1);
    foot->addWidget(m_bar);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->addLayout(panes, 1);
    layout->addLayout(foot);

    m_progressDelay.setSingleShot(true);
    m_progressDelay.setInterval(200);
    connect(&m_progressDelay, &QTimer::timeout, m_bar, &QWidget::show);
}

ResultView* PictureDialog::addResult(const QString& title) {
    auto* view = new ResultView(title);
    if (m_results->addTab(view, title) == 0)
        view->follow(*m_source);
    return view;
}

QComboBox* PictureDialog::colourFitBox(const QString& ownPaletteText) {
    auto* box = new QComboBox;
    box->addItems({tr("Add to the palette's free entries"), tr("Match to the palette as it is"), ownPaletteText,
                   tr("Keep them exactly, in true colour")});
    return box;
}

QString PictureDialog::remarkOnColours(int approximate, bool reduced) {
    if (reduced)
        return tr("The colours are reduced to a palette, and partly clear pixels become clear or opaque.");
    return approximate == 0 ? tr("Every colour is kept.")
                            : tr("Colours that take the nearest entry: %1.").arg(approximate);
}

void PictureDialog::watchFields() {
    for (QComboBox* box : findChildren<QComboBox*>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::currentIndexChanged, this, &PictureDialog::restartJob);
    }
    for (const QSpinBox* spin : findChildren<QSpinBox*>())
        connect(spin, &QSpinBox::valueChanged, this, &PictureDialog::restartJob);
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::toggled, this, &PictureDialog::restartJob);
    restartJob();
}

void PictureDialog::restartJob() {
    m_working = true;
    m_ok->setEnabled(true);
    m_progressDelay.start();
    m_job.request(0, [job = makeJob()](Progress& progress) -> Outcome {
        try {
            return {job(progress)};
        } catch (const std::length_error& error) {
            return {{}, QString::fromUtf8(error.what())};
        }
    });
}

void PictureDialog::finish(const Outcome& outcome) {
    m_working = false;
    m_progressDelay.stop();
    m_bar->hide();
    m_summary->setText(outcome.display ? outcome.display() : outcome.refusal);
    m_ok->setEnabled(bool(outcome.display));
    for (int tab = 0; tab < m_results->count() && !outcome.display; ++tab)
        static_cast<ResultView*>(m_results->widget(tab))->clear();
    if (std::exchange(m_accepting, false))
        accept();
}

void PictureDialog::accept() {
    if (m_working)
        m_accepting = true;
    else if (m_ok->isEnabled())
        QDialog::accept();
}

} // namespace scrollwork
