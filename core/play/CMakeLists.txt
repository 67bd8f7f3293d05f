scrollwork_part(USES core/base core/model core/game core/video)
