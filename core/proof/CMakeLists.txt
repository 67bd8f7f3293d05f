scrollwork_part(USES core/base core/formats core/game core/model core/play)
