scrollwork_part(QT USES core/levels core/model widgets/document widgets/painter widgets/theme widgets/view)
