#include "widgets/preview/keys_dialog.h"

#include "widgets/controls/tool_strip.h"
#include "widgets/keyboard/key_position.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace scrollwork {
namespace {

/// Once clicked, it takes the next key. QKeySequenceEdit cannot serve, since it does not take Ctrl or Alt alone.
class KeyButton : public QPushButton {
public:
    KeyButton(GameKeys& keys, Control control, int slot) : m_keys(keys), m_control(control), m_slot(slot) {
        setCheckable(true);
        setAutoDefault(false);
        setMinimumWidth(110);
        connect(&keys, &GameKeys::rebound, this, &KeyButton::showKey);
        connect(this, &QPushButton::toggled, this, &KeyButton::showKey);
        showKey();
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::FocusOut)
            setChecked(false);
        if (event->type() != QEvent::KeyPress || !isChecked())
            return QPushButton::event(event);
        setChecked(false);
        if (const int key = keyByPosition(*static_cast<QKeyEvent*>(event)); key != Qt::Key_Escape)
            m_keys.bind(m_control, m_slot, key == Qt::Key_Delete ? 0 : key);
        return true;
    }

private:
    void showKey() {
        setText(isChecked() ? GameKeysDialog::tr("Press a key")
                            : GameKeys::nameOf(m_keys.binding(m_control)[m_slot]).replace('&', "&&"));
    }

    GameKeys& m_keys;
    Control m_control;
    int m_slot;
};

} // namespace

GameKeysDialog::GameKeysDialog(GameKeys& keys, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Game Keys"));
    const QString names[controlCount] = {tr("Left"), tr("Right"), tr("Up"),   tr("Down"),
                                         tr("Jump"), tr("Shoot"), tr("Kick"), tr("Rewind")};
    auto* grid = new QGridLayout(this);
    grid->addWidget(new QLabel(tr("Click a key, then press the new one. Delete clears it.\nKeys go by their places, "
                                  "and are named as on a US keyboard.")),
                    0, 0, 1, 3);
    for (int control = 0; control < controlCount; ++control) {
        grid->addWidget(new QLabel(names[control]), control + 1, 0);
        for (const int slot : {0, 1}) {
            auto* button = new KeyButton(keys, Control(control), slot);
            button->setAccessibleName(tr("%1, key %2").arg(names[control]).arg(slot + 1));
            grid->addWidget(button, control + 1, slot + 1);
        }
    }
    // In a QDialogButtonBox, Tab would skip the first of these.
    auto* restore = new QPushButton(tr("&Restore Defaults"));
    auto* close = new QPushButton(tr("Close"));
    restore->setAutoDefault(false);
    grid->addWidget(widgetRow({restore, nullptr, close}), controlCount + 1, 0, 1, 3);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(restore, &QPushButton::clicked, &keys, &GameKeys::restoreDefaults);
}

} // namespace scrollwork
