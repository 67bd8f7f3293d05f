#pragma once

#include "widgets/document/document.h"

#include <QDir>

namespace scrollwork {

/// Lets the user point at the level. Each call ends the one before. `done` is not called once `asker` is gone.
class Picker {
public:
    virtual ~Picker() = default;

    /// In any level. The reference names its level.
    virtual void pickObject(QObject* asker, std::function<void(Reference)> done) = 0;
    /// Measured from `origin`. With `repeats`, each click gives a point until the user stops.
    virtual void pickPoint(QObject* asker, Vertex origin, bool repeats, std::function<void(Vertex)> done) = 0;
    virtual void showObject(Reference reference) = 0;
};

/// What the editors of values need to know of the window.
struct FieldContext {
    Document& document;
    Picker& picker;
    std::function<QDir()> projectFolder;
};

/// Where the values that are being edited are kept.
struct ValueHome {
    LevelId level; ///< None for the project, a type, a library or a tile.
    Vertex origin; ///< What points are measured from.
};

} // namespace scrollwork
