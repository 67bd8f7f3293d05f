scrollwork_part(USES core/base core/gba core/model core/sprites)
