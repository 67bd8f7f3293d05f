scrollwork_test(QT LINKS app_editor)

foreach(scale 1.25 1.5 1.75)
    add_test(NAME ScreenScale.At${scale} COMMAND widgets_canvas_test --gtest_filter=ScreenScale.*)
    set_tests_properties(ScreenScale.At${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale} LABELS quick)
endforeach()
