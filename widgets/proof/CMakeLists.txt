scrollwork_part(QT USES core/model core/proof widgets/document widgets/jobs widgets/painter widgets/theme widgets/view)
