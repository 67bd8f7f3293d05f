scrollwork_part(QT USES core/model widgets/common widgets/preview)
