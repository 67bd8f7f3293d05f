scrollwork_part(QT USES core/base core/model core/edit core/art core/formats core/storage widgets/common)
