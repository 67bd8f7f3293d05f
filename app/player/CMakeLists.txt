scrollwork_part(QT USES core/model widgets/application widgets/preview)
