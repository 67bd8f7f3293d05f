scrollwork_part(QT USES core/levels widgets/actions widgets/controls widgets/document widgets/painter widgets/theme)
