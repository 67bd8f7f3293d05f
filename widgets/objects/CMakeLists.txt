scrollwork_part(QT USES core/objects widgets/controls widgets/document widgets/jobs widgets/painter)
