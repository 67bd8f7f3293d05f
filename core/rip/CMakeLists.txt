scrollwork_part(USES core/base core/edit core/model)
