scrollwork_part(QT USES core/art core/colours core/formats core/model core/paint core/sprites core/storage
    widgets/controls widgets/document widgets/jobs widgets/painter widgets/theme widgets/view)
