scrollwork_part(QT USES core/base core/model core/edit core/rip widgets/common LINKS Qt6::Concurrent)
