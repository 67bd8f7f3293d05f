scrollwork_part(QT USES widgets/actions widgets/controls widgets/theme)
