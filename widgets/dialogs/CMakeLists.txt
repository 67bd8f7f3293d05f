scrollwork_part(QT USES core/export core/levels core/paint core/storage core/targets widgets/controls widgets/document
    widgets/jobs widgets/painter widgets/theme)
