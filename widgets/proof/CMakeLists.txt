scrollwork_part(QT USES core/model core/proof widgets/document widgets/painter widgets/theme widgets/view)
