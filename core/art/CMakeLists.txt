scrollwork_part(USES core/colours core/levels core/model core/paint core/sprites)
