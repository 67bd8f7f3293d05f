scrollwork_part(USES core/base core/game)
