scrollwork_part(USES core/library core/model)
