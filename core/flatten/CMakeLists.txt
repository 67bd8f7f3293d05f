scrollwork_part(USES core/base core/colours core/game core/model core/text core/video)
