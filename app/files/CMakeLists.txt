scrollwork_part(QT USES app/window core/export core/formats core/levels core/storage core/sync core/targets
    widgets/controls widgets/dialogs widgets/document widgets/jobs widgets/settings widgets/theme)
