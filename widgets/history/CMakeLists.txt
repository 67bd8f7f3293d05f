scrollwork_part(QT USES core/base core/model core/edit widgets/common)
