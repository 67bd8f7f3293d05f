scrollwork_part(USES core/base core/formats core/storage core/targets)
