scrollwork_part(QT USES core/model widgets/actions widgets/controls widgets/document widgets/painter widgets/theme)
