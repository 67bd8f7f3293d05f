scrollwork_part(USES core/base core/game core/model core/sprites core/text core/video)
