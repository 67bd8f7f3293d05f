scrollwork_part(QT USES widgets/settings LINKS Qt6::Svg resources)
