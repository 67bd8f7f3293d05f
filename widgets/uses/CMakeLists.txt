scrollwork_part(QT USES core/library widgets/controls widgets/document widgets/jobs widgets/painter)
