#include "core/formats/palette_file.h"
#include "core/formats/picture.h"
#include "widgets/art/art_files.h"
#include "widgets/art/palette/palette_editor.h"
#include "widgets/jobs/background_job.h"

#include <QAction>
#include <QFileDialog>

namespace scrollwork {

QList<QAction*> PaletteEditor::fileCommands() {
    QAction* load = addCommand("palette.load", tr("Load…"), "open", {}, [this] {
        loadFile(tr("Load Colours"), [this](Project& project, const QString&, std::span<const Rgb> colours) {
            return loadColours(project, paletteId(), colours, listOf(m_grid->chosen()).front());
        });
    });
    load->setWhatsThis(
        tr("Load colours from a GPL or JASC-PAL file, or from a picture. A short file starts at the chosen entry."));
    QAction* save = addCommand("palette.save", tr("Save…"), "save", {}, [this] { saveFile(); });
    save->setWhatsThis(tr("Save the palette as GPL or JASC-PAL"));
    QAction* loadAsNew = addCommand("palette.newPaletteFile", tr("&New Palette from File…"), {}, {}, [this] {
        loadFile(tr("New Palette"), [this](Project& project, const QString& name, std::span<const Rgb> colours) {
            return loadColours(project, duplicate(project, name.toStdString()), colours);
        });
    });
    QAction* snap = addCommand("palette.snapFileNearest", tr("&Snap to a File's Nearest Colours…"), {}, {}, [this] {
        loadFile(tr("Snap to Colours"), [this](Project& project, const QString&, std::span<const Rgb> colours) {
            snapToColours(project, paletteId(), colours);
            return 0;
        });
    });
    return {load, save, loadAsNew, snap};
}

void PaletteEditor::loadFile(const QString& title,
                             const std::function<int(Project&, const QString&, std::span<const Rgb>)>& use) {
    const QFileInfo file(QFileDialog::getOpenFileName(
        this, title, {}, tr("Palettes and pictures (*.gpl *.pal *.png *.pcx *.bmp *.gif);;All files (*)")));
    std::vector<Rgb> colours;
    const auto read = [&](Progress&) {
        colours = decodePaletteFile(readFile(file.filesystemFilePath(), maxPictureFileSize));
    };
    if (file.filePath().isEmpty() || !runJob(this, title, tr("The colours could not be read."), read))
        return;
    int first = 0;
    m_document.edit(title, [&](Project& project) { first = use(project, file.completeBaseName(), colours); });
    const int count = int(colours.size());
    const QString message =
        first > 0 ? tr("Read %n colour(s) from %2, starting at entry %1.", nullptr, count).arg(first)
        : m_document.project().target == Target::Dos
            ? tr("Read %n colour(s) from %1. Entries 0 to 31 stay as the DOS game fixes them.", nullptr, count)
            : tr("Read %n colour(s) from %1.", nullptr, count);
    emit m_document.notice(message.arg(file.fileName()));
}

void PaletteEditor::saveFile() {
    Palette palette = m_document.project().palettes[paletteId()];
    std::copy_n(m_document.colours().begin(), fixedEntryCount(m_document.project().target), palette.colours.begin());
    saveArtFile(this, tr("Save Palette"), palette.name,
                {{tr("GIMP palette"), "gpl", [&] { return encodeGpl(palette); }},
                 {tr("JASC-PAL"), "pal", [&] { return encodeJascPal(palette); }}});
}

} // namespace scrollwork
