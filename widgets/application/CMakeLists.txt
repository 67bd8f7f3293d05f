scrollwork_part(QT USES core/text widgets/theme)
