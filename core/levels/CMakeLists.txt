scrollwork_part(USES core/colours core/library core/model core/paint core/text)
