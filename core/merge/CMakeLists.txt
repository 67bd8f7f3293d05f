scrollwork_part(USES core/base core/model)
