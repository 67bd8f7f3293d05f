scrollwork_test(QT LINKS app_editor)
