scrollwork_part(QT USES core/levels core/paint core/storage core/targets widgets/controls widgets/document widgets/jobs
    widgets/painter widgets/theme)
