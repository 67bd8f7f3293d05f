scrollwork_part(QT USES core/base core/model core/edit core/formats core/storage core/targets widgets/common)
