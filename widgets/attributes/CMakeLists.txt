scrollwork_part(QT USES core/library widgets/actions widgets/controls widgets/document widgets/painter widgets/theme)
