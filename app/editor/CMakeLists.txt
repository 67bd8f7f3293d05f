# The editor wires all the other parts together, so it may use any of them.
scrollwork_parts_in(core_parts core)
scrollwork_parts_in(widget_parts widgets)
scrollwork_part(QT USES ${core_parts} ${widget_parts} app/files app/window)
target_compile_definitions(app_editor PRIVATE SCROLLWORK_VERSION="${PROJECT_VERSION}")

# Help > Tutorial shows the manual from inside the program, as :/docs.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/pictures/tutorial-*.png)
qt_add_resources(app_editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
