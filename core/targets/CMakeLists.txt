scrollwork_part(USES core/base core/formats core/model core/play core/video)
