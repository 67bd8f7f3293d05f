scrollwork_part(USES core/model core/text)
