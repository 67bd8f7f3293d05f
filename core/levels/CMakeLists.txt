scrollwork_part(USES core/colours core/library core/model core/objects core/paint core/text)
