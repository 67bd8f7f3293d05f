scrollwork_part(QT USES core/text widgets/keyboard widgets/theme)
