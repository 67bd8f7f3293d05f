scrollwork_part(USES core/model)
