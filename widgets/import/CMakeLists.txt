scrollwork_part(QT USES core/levels core/library core/model core/paint core/rip widgets/controls widgets/document
    widgets/jobs widgets/painter widgets/theme widgets/view)
