#pragma once

#include "widgets/preview/game_keys.h"

#include <QDialog>

namespace scrollwork {

/// Rebinds the game's keys. Each change counts at once.
class GameKeysDialog : public QDialog {
    Q_OBJECT

public:
    explicit GameKeysDialog(GameKeys& keys, QWidget* parent = nullptr);
};

} // namespace scrollwork
