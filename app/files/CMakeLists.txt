scrollwork_part(QT USES app/window core/formats core/levels core/merge core/storage core/targets widgets/controls
    widgets/dialogs widgets/jobs widgets/settings widgets/theme)
