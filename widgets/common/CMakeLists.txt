scrollwork_part(QT USES core/base core/model core/edit LINKS Qt6::Concurrent Qt6::Svg resources)
