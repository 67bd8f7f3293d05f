scrollwork_part(QT USES core/model LINKS Qt6::Concurrent)
