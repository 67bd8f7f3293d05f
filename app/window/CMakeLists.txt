scrollwork_part(QT USES core/model core/targets widgets/actions widgets/canvas widgets/controls widgets/jobs
    widgets/library widgets/problems widgets/theme widgets/tools)
