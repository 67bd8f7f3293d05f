scrollwork_test(SLOW Terrain.EveryCell* LINKS core_levels core_library core_paint)
