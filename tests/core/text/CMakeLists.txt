scrollwork_test(LINKS core_text)
