scrollwork_part()
