scrollwork_part(USES core/colours core/model core/objects core/paint core/text)
