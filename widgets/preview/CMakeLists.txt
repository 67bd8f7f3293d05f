scrollwork_part(QT USES core/base core/gba core/model core/video core/play core/formats core/storage widgets/common)
