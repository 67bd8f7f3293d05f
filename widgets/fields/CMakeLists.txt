scrollwork_part(QT USES core/model core/objects widgets/controls widgets/document widgets/theme)
