scrollwork_part(USES core/gba core/model core/sprites)
