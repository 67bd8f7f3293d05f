scrollwork_part(QT USES core/base core/levels core/model core/objects core/video widgets/controls widgets/document
    widgets/fields widgets/painter widgets/theme widgets/view)
