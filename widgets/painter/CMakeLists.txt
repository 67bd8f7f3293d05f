scrollwork_part(QT USES core/base core/levels core/model core/paint core/video widgets/theme)
