#include "widgets/library/libraries_dialog.h"

#include "core/library/library_edits.h"
#include "core/model/unused_name.h"
#include "core/paint/stamps.h"
#include "widgets/controls/name_list.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/level_painter.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace scrollwork {
namespace {

class LibrariesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(scrollwork::LibrariesDialog)

public:
    LibrariesDialog(Document& document, QWidget* parent)
        : QDialog(parent), m_document(document), m_current(document.libraryId()) {
        setWindowTitle(tr("Libraries"));
        QAction* blank = addAction(themedIcon("add"), tr("Add a blank library"), [this] { addBlank(); });
        QAction* copy = addAction(themedIcon("duplicate"), tr("Duplicate the library"), [this] { duplicate(); });
        QAction* rename = addAction(themedIcon("rename"), tr("Rename the library"), m_list, &NameList::renameCurrent);
        m_delete = addAction(themedIcon("delete"), tr("Delete the library"), [this] { remove(); });
        auto* left = new QWidget;
        left->setFixedWidth(220);
        stackInto(left, {m_list, toolStrip({blank, copy, rename, nullptr, m_delete})}, m_list);
        m_picture->setFixedSize(pictureSize);
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setBackgroundRole(QPalette::Base);
        m_picture->setAutoFillBackground(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        m_use = buttons->addButton(tr("&Use on This Layer"), QDialogButtonBox::ActionRole);
        m_use->setAutoDefault(false);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(16, 16, 16, 12);
        layout->addWidget(widgetRow({left, m_picture}, 12));
        layout->addWidget(m_remark);
        layout->addWidget(buttons);

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_use, &QPushButton::clicked, this, [this] {
            m_document.editLevel(tr("Change the layer's library"),
                                 [&](Level& level) { level.layers[m_document.layerIndex()].setLibrary(m_current); });
            accept();
        });
        connect(m_list, &NameList::chosen, this, [this](int row) {
            m_current = libraries()[row].id;
            showLibrary();
        });
        connect(m_list, &NameList::renamed, this, [this](int row, const QString& name) {
            edit(tr("Rename library"),
                 [&](Project& project) { project.libraries.edit(row).name = name.toStdString(); });
        });
        connect(m_list, &NameList::moved, this, [this](int from, int to) {
            edit(tr("Move library"), [&](Project& project) { project.libraries.move(project.libraries[from].id, to); });
        });
        list();
    }

private:
    static constexpr QSize pictureSize{400, 320};

    const Catalogue<Library>& libraries() const { return m_document.project().libraries; }

    void edit(const QString& label, const Document::Edit& change) {
        m_document.edit(label, change);
        list();
    }

    void addBlank() {
        edit(tr("Add library"), [this](Project& project) {
            Library library{.name = unusedName(project.libraries, tr("Tiles").toStdString()),
                            .palette = m_document.level().palette,
                            .transparent = 0};
            for (int tile = 0; tile < 4 * library.columns; ++tile)
                library.tiles.push_back({blankPixels(library, project.tileSize)});
            m_current = addWithUid(project, std::move(library));
        });
    }

    void duplicate() {
        edit(tr("Duplicate library"), [this](Project& project) { m_current = duplicateLibrary(project, m_current); });
    }

    void remove() {
        if (firstLevelUsing(m_document.project(), m_current) &&
            !confirmDeletion(this, tr("Delete Library"),
                             m_remark->text() + ' ' + tr("Deleting it empties its layers.")))
            return;
        const int row = libraries().indexOf(m_current);
        edit(tr("Delete library"), [&](Project& project) {
            removeLibrary(project, m_current);
            m_current = project.libraries[std::max(0, row - 1)].id;
        });
    }

    void list() {
        m_list->setNames(namesOf(libraries()), libraries().indexOf(m_current));
        showLibrary();
    }

    void showLibrary() {
        const Project& project = m_document.project();
        const Library& library = libraries()[m_current];
        const Level sheet = singleLayerLevel(stampFromSheet(library, Region(CellRect::at({}, library.sheetSize()))),
                                             m_current, m_document.level());
        QImage picture = library.tiles.empty()
                             ? QImage()
                             : LevelPainter().picture(project, sheet, sheet.bounds(), pictureSize * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(QPixmap::fromImage(picture));
        const LevelId user = firstLevelUsing(project, m_current);
        m_remark->setText(
            user ? tr("“%1” is painted with this library.").arg(QString::fromStdString(project.levels[user].name))
                 : tr("No level is painted with this library."));
        m_delete->setEnabled(libraries().size() > 1);
        m_use->setEnabled(m_current != m_document.layer().library);
    }

    Document& m_document;
    LibraryId m_current;
    NameList* m_list = new NameList(tr("Libraries"));
    QLabel* m_picture = new QLabel;
    QLabel* m_remark = hintLabel();
    QAction* m_delete = nullptr;
    QPushButton* m_use = nullptr;
};

} // namespace

void editLibraries(Document& document, QWidget* parent) {
    LibrariesDialog(document, parent).exec();
}

bool confirmDeletion(QWidget* parent, const QString& title, const QString& consequence) {
    QMessageBox box(QMessageBox::Question, title, consequence, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* confirm = box.addButton(QDialog::tr("&Delete"), QMessageBox::DestructiveRole);
    box.exec();
    return box.clickedButton() == confirm;
}

} // namespace scrollwork
