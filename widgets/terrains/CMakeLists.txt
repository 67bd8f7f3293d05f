scrollwork_part(QT USES core/model core/paint widgets/controls widgets/document widgets/painter widgets/theme
    widgets/view)
