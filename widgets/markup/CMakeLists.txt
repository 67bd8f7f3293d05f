scrollwork_part(QT USES core/base core/levels core/video widgets/controls widgets/document widgets/painter widgets/theme
    widgets/view)
