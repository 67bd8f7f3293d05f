scrollwork_part(QT USES core/model widgets/document widgets/theme widgets/view)
