scrollwork_part(QT USES core/model)
