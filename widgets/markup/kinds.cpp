#include "widgets/markup/kinds.h"

#include <QObject>

namespace scrollwork {

const std::vector<ObjectKindInfo>& objectKindInfos() {
    static const std::vector<ObjectKindInfo> infos = {
        {ObjectKind::Start, QObject::tr("Start"), QObject::tr("Where the player enters the level."), "object-start",
         0x5be37d},
        {ObjectKind::Checkpoint, QObject::tr("Checkpoint"),
         QObject::tr("Once touched, the player returns here after a death."), "object-checkpoint", 0x4fd8e8},
        {ObjectKind::Walker, QObject::tr("Walker"), QObject::tr("An enemy that walks and turns at walls."),
         "object-walker", 0xff8470},
        {ObjectKind::Hopper, QObject::tr("Hopper"), QObject::tr("An enemy that hops."), "object-hopper", 0xffa45c},
        {ObjectKind::Exit, QObject::tr("Exit"), QObject::tr("Leads to the next level in the list."), "object-exit",
         0xffd84d},
        {ObjectKind::Warp, QObject::tr("Warp"), QObject::tr("Sends the player to the ring. Drag the ring to move it."),
         "object-warp", 0xc79bff},
        {ObjectKind::Trigger, QObject::tr("Trigger"), QObject::tr("Fires an event when the player touches it."),
         "object-trigger", 0xff8fd0},
        {ObjectKind::Marker, QObject::tr("Marker"), QObject::tr("A named place for your own use. Play ignores it."),
         "object-marker", 0xc9d1dc},
    };
    return infos;
}

} // namespace scrollwork
