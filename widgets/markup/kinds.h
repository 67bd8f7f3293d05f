#pragma once

#include "core/base/roles.h"

#include <QColor>
#include <QString>

#include <vector>

namespace scrollwork {

struct ObjectKindInfo {
    ObjectKind kind;
    QString name;
    QString purpose;
    QString icon;
    QColor colour;
};

/// In the order of ObjectKind.
const std::vector<ObjectKindInfo>& objectKindInfos();

inline const ObjectKindInfo& kindInfo(ObjectKind kind) {
    return objectKindInfos()[int(kind)];
}

constexpr bool canFace(ObjectKind kind) {
    return kind == ObjectKind::Start || kind == ObjectKind::Walker || kind == ObjectKind::Hopper;
}

} // namespace scrollwork
