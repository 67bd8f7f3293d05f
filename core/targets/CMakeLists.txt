scrollwork_part(USES core/base core/edit core/formats core/game core/gba core/model core/play core/video)
target_link_libraries(core_targets PRIVATE gba_player Qt6::Core)
