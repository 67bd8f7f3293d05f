scrollwork_part(USES core/base core/colours core/flatten core/formats core/game core/gba core/levels core/merge core/model core/objects core/paint
    core/play core/sprites core/text core/video)
target_link_libraries(core_targets PRIVATE gba_player Qt6::Core)
