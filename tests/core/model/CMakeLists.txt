scrollwork_test(LINKS core_model)
