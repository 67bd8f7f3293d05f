#pragma once

#include "core/base/cast.h"

#include <QColor>
#include <QString>

#include <vector>

namespace scrollwork {

/// How the editor presents one kind of object.
struct KindLook {
    ObjectKind kind;
    QString name;
    QString purpose;
    QString icon;
    QColor colour;
};

/// In the order of ObjectKind.
const std::vector<KindLook>& kindLooks();

inline const KindLook& lookOf(ObjectKind kind) {
    return kindLooks()[int(kind)];
}

constexpr bool canFace(ObjectKind kind) {
    return kind == ObjectKind::Start || kind == ObjectKind::Walker || kind == ObjectKind::Hopper;
}

} // namespace scrollwork
