scrollwork_part(USES core/base core/game core/model core/play core/text)
