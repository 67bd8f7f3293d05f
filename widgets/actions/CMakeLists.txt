scrollwork_part(QT USES widgets/settings widgets/theme)
