scrollwork_part(QT USES widgets/document widgets/theme)
