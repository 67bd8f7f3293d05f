#include "widgets/art/sprites/role_names.h"

#include <QObject>

namespace scrollwork {

QString roleTitle(Role role) {
    static const QString titles[] = {
        QObject::tr("None"),      QObject::tr("Stand"),       QObject::tr("Idle"),           QObject::tr("Run"),
        QObject::tr("Rise"),      QObject::tr("Fall"),        QObject::tr("Rise, gun"),      QObject::tr("Fall, gun"),
        QObject::tr("Kick left"), QObject::tr("Kick right"),  QObject::tr("Draw gun"),       QObject::tr("Fire"),
        QObject::tr("Recoil"),    QObject::tr("Run, gun"),    QObject::tr("Bullet"),         QObject::tr("Panel"),
        QObject::tr("Life"),      QObject::tr("Points"),      QObject::tr("Walker"),         QObject::tr("Dead walker"),
        QObject::tr("Hopper"),    QObject::tr("Dead hopper"), QObject::tr("Climb"),          QObject::tr("Walk up"),
        QObject::tr("Walk down"), QObject::tr("Checkpoint"),  QObject::tr("Lit checkpoint"), QObject::tr("Exit"),
        QObject::tr("Warp")};
    static_assert(std::size(titles) == roleCount);
    return titles[int(role)];
}

} // namespace scrollwork
