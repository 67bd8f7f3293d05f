#include "widgets/stamps/stamp_commands.h"

#include "core/model/unused_name.h"

namespace scrollwork {
namespace {
constexpr int lastStampKey = 9;
}

StampCommands::StampCommands(Document& document, Brush& brush, Actions& actions)
    : QObject(&actions), m_document(document), m_brush(brush),
      m_store(actions.add({"stamp.keep", Menu::Brush, tr("&Keep as a Stamp"), "add"}, [this] { store(0); })) {
    for (int key = 1; key <= lastStampKey; ++key) {
        const QString digit = QString::number(key);
        actions.add({"stamp.store" + digit,
                     Menu::Brush,
                     tr("Store Stamp &%1").arg(key),
                     {},
                     "Ctrl+" + digit,
                     tr("&Store Stamp")},
                    [this, key] { store(key); });
        actions.add(
            {"stamp.recall" + digit, Menu::Brush, tr("Recall Stamp &%1").arg(key), {}, digit, tr("Re&call Stamp")},
            [this, key] {
                if (const int index = indexOfKey(key); index >= 0)
                    recall(index);
                else
                    emit m_document.notice(tr("There is no stamp %1 yet. Ctrl+%1 stores the brush there.").arg(key));
            });
    }
}

int StampCommands::indexOfKey(int key) const {
    const auto found = std::ranges::find(stamps(), key, &SavedStamp::key);
    return found == stamps().end() ? -1 : int(found - stamps().begin());
}

void StampCommands::editStamps(const QString& label, const std::function<void(Stamps&)>& change) {
    m_document.edit(label, [&](Project& project) { change(project.stamps.edit()); });
}

void StampCommands::store(int key) {
    for (int digit = 1; digit <= lastStampKey && key == 0; ++digit)
        key = indexOfKey(digit) < 0 ? digit : 0;
    const SavedStamp stamp{unusedName(stamps(), tr("Stamp %1").arg(key ? key : stamps().size() + 1).toStdString()), key,
                           m_document.libraryId(), m_brush.stamp()};
    const int replaced = key ? indexOfKey(key) : -1;
    editStamps(tr("Keep stamp"), [&](Stamps& all) {
        if (replaced < 0)
            all.push_back(stamp);
        else
            all[replaced] = {all[replaced].name, key, stamp.library, stamp.cells};
    });
    emit m_document.notice(key ? tr("Stored. Press %1 to take up this brush again.").arg(key)
                               : tr("Kept in the Stamps panel."));
}

void StampCommands::recall(int index) {
    const SavedStamp stamp = stamps().at(index);
    const std::vector<Layer>& layers = m_document.level().layers;
    if (m_document.libraryId() != stamp.library) {
        const auto user = std::ranges::find(layers, stamp.library, &Layer::library);
        const int background = m_document.level().backgroundLayer();
        // Where no layer is the library's own, the stamp paints in the current one.
        if (user != layers.end() && user->kind == LayerKind::Tiles && !m_document.layer().uses(stamp.library))
            m_document.selectLayer(layers[background].library == stamp.library ? background
                                                                               : int(user - layers.begin()));
        m_document.selectLibrary(stamp.library);
    }
    m_brush.setStamp(stamp.cells);
    emit recalled();
}

} // namespace scrollwork
