scrollwork_part(USES core/colours core/model core/paint core/text)
