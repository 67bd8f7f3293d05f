scrollwork_part(QT USES core/base core/model core/play core/proof widgets/common)
