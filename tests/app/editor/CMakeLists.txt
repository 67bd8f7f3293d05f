scrollwork_test(QT SLOW Monkey.* LINKS app_editor)
