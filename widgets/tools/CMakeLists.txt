scrollwork_part(QT USES core/formats core/levels core/library core/paint widgets/controls widgets/document
    widgets/painter widgets/theme widgets/view)
