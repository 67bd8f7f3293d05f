scrollwork_part(QT
    USES
        core/base core/model core/edit core/art core/formats core/rip core/storage core/targets
        widgets/art widgets/attributes widgets/canvas widgets/common widgets/dialogs widgets/levels widgets/library
        widgets/import
        widgets/markup widgets/preview widgets/problems widgets/tools
    LINKS Qt6::Concurrent)
target_compile_definitions(app_editor PRIVATE SCROLLWORK_VERSION="${PROJECT_VERSION}")
