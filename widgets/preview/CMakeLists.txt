scrollwork_part(QT USES core/base core/flatten core/formats core/gba core/model core/play core/storage core/video widgets/actions
    widgets/controls widgets/document widgets/jobs widgets/keyboard widgets/painter widgets/theme widgets/view)
