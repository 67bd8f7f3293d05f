scrollwork_part(QT USES core/levels core/model widgets/actions widgets/controls widgets/document widgets/painter widgets/theme)
