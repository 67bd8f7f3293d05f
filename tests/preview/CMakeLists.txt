scrollwork_test(QT LINKS widgets_preview)
