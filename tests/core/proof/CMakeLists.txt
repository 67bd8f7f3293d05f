scrollwork_test(SLOW Samples.* ClassicLimits.* PlatformerLimits.* */Seeded.* LINKS core_game core_play core_proof core_storage)
