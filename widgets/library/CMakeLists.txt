scrollwork_part(QT USES core/library core/model core/paint widgets/actions widgets/controls widgets/document
    widgets/jobs widgets/painter widgets/theme widgets/view)
