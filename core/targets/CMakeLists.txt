scrollwork_part(USES core/base core/edit core/formats core/model core/play core/video)
