scrollwork_part(QT USES core/base core/model core/video core/play core/formats core/storage widgets/common)
