scrollwork_part(QT USES core/model core/objects widgets/controls widgets/document widgets/fields widgets/painter
    widgets/theme)
