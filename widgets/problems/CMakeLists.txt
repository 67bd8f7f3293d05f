scrollwork_part(QT USES core/model widgets/controls widgets/document widgets/painter widgets/theme widgets/view)
