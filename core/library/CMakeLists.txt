scrollwork_part(USES core/base core/colours core/model core/objects core/paint core/text)
