scrollwork_part(USES core/base)
