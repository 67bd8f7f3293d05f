scrollwork_part(QT)
