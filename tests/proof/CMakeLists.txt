scrollwork_test(LINKS core_proof core_storage Qt6::Core)
add_dependencies(proof_test scrollwork)
