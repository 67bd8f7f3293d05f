scrollwork_part(QT USES core/model widgets/painter widgets/theme)
