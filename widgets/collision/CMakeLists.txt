scrollwork_part(QT USES core/levels widgets/controls widgets/document widgets/painter widgets/theme widgets/view)
