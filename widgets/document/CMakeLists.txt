scrollwork_part(QT USES core/history core/levels core/library core/model core/paint)
