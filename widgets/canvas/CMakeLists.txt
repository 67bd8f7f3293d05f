scrollwork_part(QT USES core/levels widgets/document widgets/painter widgets/theme widgets/view)
