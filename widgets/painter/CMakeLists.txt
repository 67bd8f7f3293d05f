scrollwork_part(QT USES core/base core/model core/paint widgets/theme)
