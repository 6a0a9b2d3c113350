<abi-corpus version='2.1' soname='libcombgames.so.1'>
  <elf-function-symbols>
    <elf-symbol name='cbg_awale_best_move' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_board_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_board_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_board_seeds' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_classify' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_moves' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_moves_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_moves_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_options_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_options_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_options_set_overshoot' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_options_set_target' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_play' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_predecessors' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_priority' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_priority_move' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_quota' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_repeat' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_replay' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_solutions_count' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_solutions_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_solutions_get' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_solve' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_sowing_path' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_best_moves' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_boards' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_capacity' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_census' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_distance' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_grow' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_pits' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_reserve' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_awale_table_seeds' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_cancel' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_clear_cancel' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_error' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_memory_limit' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_memory_needed' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_new_with_allocator' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_set_memory_limit' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_set_progress' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_set_progress_interval' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_set_threads' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_set_time_limit' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_set_vector_limit' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_threads' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_time_limit' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_context_vector_level' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_components' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_coordinates' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_edge_count' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_extent' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_find_vertex' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_format_digraph6' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_format_dot' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_format_graph6' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_format_sparse6' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_girth' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_grid_width' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_grid_wraps' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_has_coordinates' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_in_neighbours' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_is_directed' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_label' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_layout' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_neighbours' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_new_directed' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_new_grid' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_new_labelled' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_new_named' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_options_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_options_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_options_set_directed' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_options_set_file_name' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_options_set_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_options_set_header' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_parse_next' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_text_is_stream' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_vertex_at' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_vertex_count' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_graph_warning' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_adjacent' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_best_move' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_can_win' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_destinations' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_drops' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_engine_best_move' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_engine_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_engine_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_fault_name' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_fault_text' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_format_svg' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_best_move' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_best_setup' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_comment' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_move' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_play' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_player' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_plies' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_position' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_set_player' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_set_up' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_state' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_game_undo' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_move_candidates' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_move_check' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_move_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_move_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_move_path' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_moves' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_neighbours' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_clock' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_depth' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_level' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_listener' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_nodes' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_repetition_penalty' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_seed' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_table_size' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_options_set_time' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_outline_check' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_path_check' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_path_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_path_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_paths' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_perft' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_perft_divide' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_play' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_playable_row' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_position_draw' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_position_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_position_from_rows' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_position_from_squares' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_position_hash' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_position_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_position_rotate' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_prove' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_reach' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_square_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_square_text' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_gyges_winner' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_board_columns' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_board_draw' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_board_edges' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_board_places' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_board_ply' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_board_ply_places' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_board_rows' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_board_token' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_box_rank' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_box_unrank' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_custom_add_heap' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_custom_add_move' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_custom_add_part' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_custom_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_custom_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_custom_solve' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_custom_winning_moves' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_family_example' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_family_summary' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_genus' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_mex' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_move_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_move_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_moves' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_nim_best_move' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_nim_product' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_nim_sum' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_options_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_options_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_options_set_misere' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_options_set_solver' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_options_set_values' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_play' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_describe' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_find' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_format' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_heaps' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_list' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_list_winning' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_parse' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_play' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_ply_solve' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_position_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_classes' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_format' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_format_class' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_last' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_losing' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_order' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_period' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_preperiod' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_quotient_product' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_format' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_heap_count' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_kind' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_new_digraph' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_new_function' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_new_graph' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_new_vectors' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_node_count' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_rules_traits' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_bytes' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_last' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_new_search' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_period' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_preperiod' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_rules' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_saltus' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sequence_values' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_solve' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_solver_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_solver_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_successors_add' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_successors_add_parts' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sum_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sum_parse' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sum_parse_on' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sum_position' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_sum_size' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_table_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_table_has_values' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_table_losing' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_table_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_table_size' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_table_values' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_impartial_winning_moves' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_best_move' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_contents' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_fit' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_from_bytes' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_histogram' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_probe' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_probe_move' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_seeds' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_size' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_endgames_to_bytes' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_engine_best_move' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_engine_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_engine_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_fault_name' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_fault_text' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_best_move' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_comment' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_ending' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_format' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_move' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_move_check' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_parse' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_play' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_plies' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_position' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_rules' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_score' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_set_comment' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_set_tag' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_state' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_tag' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_tag_count' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_tag_name' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_game_undo' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_house_text' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_move_check' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_moves' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_moves_parse' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_clock' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_depth' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_endgames' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_level' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_listener' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_nodes' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_seed' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_table_size' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_options_set_time' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_perft' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_play' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_position_draw' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_position_format' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_position_parse' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_position_seeds' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_rules_format' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_rules_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_rules_parse' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_oware_steps' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_census' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_census_by' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_cop_moves' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_cop_number' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_cops_win' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_damage' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_dismantle' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_drunk' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_explain' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_format_dot' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_format_reason' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_format_svg' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_grid_bound' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_grid_longest_route' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_grid_phases_left' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_grid_play' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_grid_rectangle' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_grid_start' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_is_captured' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_options_format_rules' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_options_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_options_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_options_set_lazy' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_options_set_rules' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_options_set_symmetry' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_play' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_robber_moves' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_rule_text' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_solution_capture_time' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_solution_cops' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_solution_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_solution_placement' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_solve' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_solve_fewest' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_strategy_cops' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_strategy_format' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_strategy_free' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_strategy_move_count' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_strategy_new' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_strategy_options' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_strategy_parse' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_strategy_verify' version='COMBGAMES_1.1' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_table_best_move' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_table_cops' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_table_free' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_table_new' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_table_play' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_table_turns_left' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_pursuit_throttle' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_status_text' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_version_number' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='cbg_version_text' version='COMBGAMES_1.0' is-default-version='yes' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-function-symbols>
  <abi-instr address-size='64' path='notation.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <class-decl name='cbg_awale_board' size-in-bits='544' is-struct='yes' visibility='default' id='3a6af14d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='pits' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='seeds' type-id='625d6c02' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__uint32_t' type-id='f0981eeb' id='62f1140c'/>
    <typedef-decl name='cbg_awale_board' type-id='3a6af14d' id='0dd7ce6a'/>
    <typedef-decl name='cbg_context' type-id='0a200521' id='7dafdc7a'/>
    <typedef-decl name='cbg_status' type-id='3ff5601b' id='6d9427e5'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='size_t' type-id='f0981eec' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='512' id='625d6c02'>
      <subrange length='16' type-id='f0981eec' id='848d0938'/>
    </array-type-def>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eeb'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eec'/>
    <pointer-type-def type-id='0dd7ce6a' size-in-bits='64' id='9a4fc08d'/>
    <pointer-type-def type-id='7dafdc7a' size-in-bits='64' id='7efa3df9'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='0dd7ce6a' const='yes' id='4f96bb9a'/>
    <pointer-type-def type-id='4f96bb9a' size-in-bits='64' id='fa497610'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
    <pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
    <class-decl name='cbg_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='0a200521'/>
    <function-decl name='cbg_awale_board_parse' mangled-name='cbg_awale_board_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_board_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='9a4fc08d' name='board'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_board_format' mangled-name='cbg_awale_board_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_board_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_moves_parse' mangled-name='cbg_awale_moves_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_moves_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='90421557' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_moves_format' mangled-name='cbg_awale_moves_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_moves_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='a6798dcc' name='moves'/>
      <parameter type-id='b59d7dce' name='move_count'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='replay.c' language='LANG_C11'>
    <class-decl name='cbg_awale_ending' size-in-bits='704' is-struct='yes' visibility='default' id='045fd43c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='moves' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='period' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='saved' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='board' type-id='0dd7ce6a' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint64_t' type-id='f0981eec' id='8910171f'/>
    <typedef-decl name='cbg_awale_ending' type-id='045fd43c' id='f308f841'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <pointer-type-def type-id='f308f841' size-in-bits='64' id='92712ffa'/>
    <function-decl name='cbg_awale_sowing_path' mangled-name='cbg_awale_sowing_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_sowing_path@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='8f92235e' name='move'/>
      <parameter type-id='90421557' name='pits'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_replay' mangled-name='cbg_awale_replay' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_replay@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='a6798dcc' name='moves'/>
      <parameter type-id='b59d7dce' name='move_count'/>
      <parameter type-id='92712ffa' name='ending'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_repeat' mangled-name='cbg_awale_repeat' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_repeat@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='a6798dcc' name='moves'/>
      <parameter type-id='b59d7dce' name='move_count'/>
      <parameter type-id='92712ffa' name='ending'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_priority' mangled-name='cbg_awale_priority' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_priority@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='90421557' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='92712ffa' name='ending'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='rules.c' language='LANG_C11'>
    <class-decl name='cbg_awale_predecessor' size-in-bits='576' is-struct='yes' visibility='default' id='91b00eb4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='board' type-id='0dd7ce6a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='move' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_awale_predecessor' type-id='91b00eb4' id='64e3f33f'/>
    <pointer-type-def type-id='64e3f33f' size-in-bits='64' id='910a1e82'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <function-decl name='cbg_awale_board_seeds' mangled-name='cbg_awale_board_seeds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_board_seeds@@COMBGAMES_1.0'>
      <parameter type-id='fa497610' name='board'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_awale_quota' mangled-name='cbg_awale_quota' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_quota@@COMBGAMES_1.0'>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='8f92235e' name='pit'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_awale_classify' mangled-name='cbg_awale_classify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_classify@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='8f92235e' name='pit'/>
      <parameter type-id='4aafb922' name='pit_class'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_moves' mangled-name='cbg_awale_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_moves@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='90421557' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_play' mangled-name='cbg_awale_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_play@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='8f92235e' name='move'/>
      <parameter type-id='9a4fc08d' name='after'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_priority_move' mangled-name='cbg_awale_priority_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_priority_move@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='90421557' name='move'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_predecessors' mangled-name='cbg_awale_predecessors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_predecessors@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='910a1e82' name='predecessors'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='solutions.c' language='LANG_C11'>
    <typedef-decl name='cbg_awale_solutions' type-id='30530bf1' id='c5f9f2c6'/>
    <pointer-type-def type-id='c5f9f2c6' size-in-bits='64' id='e3a71f09'/>
    <qualified-type-def type-id='c5f9f2c6' const='yes' id='ec73da96'/>
    <pointer-type-def type-id='ec73da96' size-in-bits='64' id='f66155f4'/>
    <type-decl name='void' id='48b5725f'/>
    <class-decl name='cbg_awale_solutions' is-struct='yes' visibility='default' is-declaration-only='yes' id='30530bf1'/>
    <function-decl name='cbg_awale_solutions_free' mangled-name='cbg_awale_solutions_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_solutions_free@@COMBGAMES_1.0'>
      <parameter type-id='e3a71f09' name='solutions'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_awale_solutions_count' mangled-name='cbg_awale_solutions_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_solutions_count@@COMBGAMES_1.0'>
      <parameter type-id='f66155f4' name='solutions'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_awale_solutions_get' mangled-name='cbg_awale_solutions_get' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_solutions_get@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='f66155f4' name='solutions'/>
      <parameter type-id='9c313c2d' name='index'/>
      <parameter type-id='90421557' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='solve.c' language='LANG_C11'>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='cbg_bounds' size-in-bits='128' is-struct='yes' visibility='default' id='945f3cd7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='lower' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='upper' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='cbg_awale_options' type-id='8e2ee94b' id='0250e764'/>
    <typedef-decl name='cbg_bounds' type-id='945f3cd7' id='4235e88e'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <pointer-type-def type-id='0250e764' size-in-bits='64' id='fb24fb8b'/>
    <pointer-type-def type-id='fb24fb8b' size-in-bits='64' id='fc381e73'/>
    <pointer-type-def type-id='e3a71f09' size-in-bits='64' id='83160419'/>
    <pointer-type-def type-id='4235e88e' size-in-bits='64' id='7e0b1c6f'/>
    <qualified-type-def type-id='0250e764' const='yes' id='f9098414'/>
    <pointer-type-def type-id='f9098414' size-in-bits='64' id='47fb2d9a'/>
    <class-decl name='cbg_awale_solutions' is-struct='yes' visibility='default' is-declaration-only='yes' id='30530bf2'/>
    <class-decl name='cbg_awale_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='8e2ee94b'/>
    <function-decl name='cbg_awale_options_new' mangled-name='cbg_awale_options_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_options_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fc381e73' name='options'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_options_free' mangled-name='cbg_awale_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_options_free@@COMBGAMES_1.0'>
      <parameter type-id='fb24fb8b' name='options'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_awale_options_set_target' mangled-name='cbg_awale_options_set_target' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_options_set_target@@COMBGAMES_1.0'>
      <parameter type-id='fb24fb8b' name='options'/>
      <parameter type-id='fa497610' name='target'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_options_set_overshoot' mangled-name='cbg_awale_options_set_overshoot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_options_set_overshoot@@COMBGAMES_1.0'>
      <parameter type-id='fb24fb8b' name='options'/>
      <parameter type-id='3ff5601b' name='allowed'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_solve' mangled-name='cbg_awale_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_solve@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='47fb2d9a' name='options'/>
      <parameter type-id='7e0b1c6f' name='length'/>
      <parameter type-id='83160419' name='solutions'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_best_move' mangled-name='cbg_awale_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_best_move@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='90421557' name='move'/>
      <parameter type-id='7e0b1c6f' name='length'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='queries.c' language='LANG_C11'>
    <class-decl name='cbg_awale_census' size-in-bits='320' is-struct='yes' visibility='default' id='e53a72e8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='boards' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_moves' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='boards_at_max' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='total_moves' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='priority_optimal' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_awale_census' type-id='e53a72e8' id='0a223861'/>
    <typedef-decl name='cbg_awale_table' type-id='0c075a41' id='90502cde'/>
    <pointer-type-def type-id='0a223861' size-in-bits='64' id='e19df51e'/>
    <qualified-type-def type-id='90502cde' const='yes' id='8626998e'/>
    <pointer-type-def type-id='8626998e' size-in-bits='64' id='d2c3dd2c'/>
    <class-decl name='cbg_awale_table' is-struct='yes' visibility='default' is-declaration-only='yes' id='0c075a41'/>
    <function-decl name='cbg_awale_table_pits' mangled-name='cbg_awale_table_pits' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_pits@@COMBGAMES_1.0'>
      <parameter type-id='d2c3dd2c' name='table'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_awale_table_seeds' mangled-name='cbg_awale_table_seeds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_seeds@@COMBGAMES_1.0'>
      <parameter type-id='d2c3dd2c' name='table'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_awale_table_distance' mangled-name='cbg_awale_table_distance' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_distance@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='d2c3dd2c' name='table'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='90421557' name='distance'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_table_best_moves' mangled-name='cbg_awale_table_best_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_best_moves@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='d2c3dd2c' name='table'/>
      <parameter type-id='fa497610' name='board'/>
      <parameter type-id='90421557' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_table_census' mangled-name='cbg_awale_table_census' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_census@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='d2c3dd2c' name='table'/>
      <parameter type-id='8f92235e' name='seeds'/>
      <parameter type-id='e19df51e' name='census'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_table_boards' mangled-name='cbg_awale_table_boards' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_boards@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='d2c3dd2c' name='table'/>
      <parameter type-id='8f92235e' name='seeds'/>
      <parameter type-id='8f92235e' name='distance'/>
      <parameter type-id='9a4fc08d' name='boards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='retrograde.c' language='LANG_C11'>
    <pointer-type-def type-id='90502cde' size-in-bits='64' id='c8eddd79'/>
    <pointer-type-def type-id='c8eddd79' size-in-bits='64' id='a17369a9'/>
    <function-decl name='cbg_awale_table_new' mangled-name='cbg_awale_table_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='pits'/>
      <parameter type-id='8f92235e' name='seeds'/>
      <parameter type-id='a17369a9' name='table'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_table_reserve' mangled-name='cbg_awale_table_reserve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_reserve@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='pits'/>
      <parameter type-id='8f92235e' name='seeds'/>
      <parameter type-id='a17369a9' name='table'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_table_grow' mangled-name='cbg_awale_table_grow' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_grow@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c8eddd79' name='table'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_awale_table_capacity' mangled-name='cbg_awale_table_capacity' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_capacity@@COMBGAMES_1.1'>
      <parameter type-id='d2c3dd2c' name='table'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_awale_table_free' mangled-name='cbg_awale_table_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_awale_table_free@@COMBGAMES_1.0'>
      <parameter type-id='c8eddd79' name='table'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='context.c' language='LANG_C11'>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <typedef-decl name='cbg_allocator' type-id='0d3caf00' id='8fbfdf8c'/>
    <typedef-decl name='cbg_progress' type-id='341dd1c4' id='e1a3d6ac'/>
    <pointer-type-def type-id='7efa3df9' size-in-bits='64' id='b6ef5329'/>
    <qualified-type-def type-id='7dafdc7a' const='yes' id='28466c2a'/>
    <pointer-type-def type-id='28466c2a' size-in-bits='64' id='66dc0400'/>
    <pointer-type-def type-id='1ce71f32' size-in-bits='64' id='341dd1c4'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='b469976e' size-in-bits='64' id='0d3caf00'/>
    <function-decl name='cbg_context_new' mangled-name='cbg_context_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_new@@COMBGAMES_1.0'>
      <parameter type-id='b6ef5329' name='context'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_context_new_with_allocator' mangled-name='cbg_context_new_with_allocator' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_new_with_allocator@@COMBGAMES_1.0'>
      <parameter type-id='8fbfdf8c' name='allocator'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <parameter type-id='b6ef5329' name='context'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_context_free' mangled-name='cbg_context_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_free@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_context_set_memory_limit' mangled-name='cbg_context_set_memory_limit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_set_memory_limit@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='9c313c2d' name='bytes'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_context_set_time_limit' mangled-name='cbg_context_set_time_limit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_set_time_limit@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='a0eb0f08' name='seconds'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_context_set_threads' mangled-name='cbg_context_set_threads' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_set_threads@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='threads'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_context_set_progress' mangled-name='cbg_context_set_progress' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_set_progress@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='e1a3d6ac' name='progress'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_context_set_progress_interval' mangled-name='cbg_context_set_progress_interval' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_set_progress_interval@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='a0eb0f08' name='seconds'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_context_set_vector_limit' mangled-name='cbg_context_set_vector_limit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_set_vector_limit@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3ff5601b' name='level'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_context_memory_limit' mangled-name='cbg_context_memory_limit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_memory_limit@@COMBGAMES_1.0'>
      <parameter type-id='66dc0400' name='context'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_context_time_limit' mangled-name='cbg_context_time_limit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_time_limit@@COMBGAMES_1.0'>
      <parameter type-id='66dc0400' name='context'/>
      <return type-id='a0eb0f08'/>
    </function-decl>
    <function-decl name='cbg_context_threads' mangled-name='cbg_context_threads' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_threads@@COMBGAMES_1.0'>
      <parameter type-id='66dc0400' name='context'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_context_vector_level' mangled-name='cbg_context_vector_level' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_vector_level@@COMBGAMES_1.0'>
      <parameter type-id='66dc0400' name='context'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_context_cancel' mangled-name='cbg_context_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_cancel@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_context_clear_cancel' mangled-name='cbg_context_clear_cancel' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_clear_cancel@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_context_error' mangled-name='cbg_context_error' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_error@@COMBGAMES_1.0'>
      <parameter type-id='66dc0400' name='context'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cbg_context_memory_needed' mangled-name='cbg_context_memory_needed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_context_memory_needed@@COMBGAMES_1.1'>
      <parameter type-id='66dc0400' name='context'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-type size-in-bits='64' id='1ce71f32'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='9c313c2d'/>
      <parameter type-id='9c313c2d'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='b469976e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='status.c' language='LANG_C11'>
    <function-decl name='cbg_status_text' mangled-name='cbg_status_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_status_text@@COMBGAMES_1.0'>
      <parameter type-id='6d9427e5' name='status'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='version.c' language='LANG_C11'>
    <function-decl name='cbg_version_number' mangled-name='cbg_version_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_version_number@@COMBGAMES_1.0'>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_version_text' mangled-name='cbg_version_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_version_text@@COMBGAMES_1.0'>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='coordinates.c' language='LANG_C11'>
    <typedef-decl name='cbg_graph' type-id='727ad4fe' id='22352281'/>
    <qualified-type-def type-id='22352281' const='yes' id='74977f91'/>
    <pointer-type-def type-id='74977f91' size-in-bits='64' id='457e1361'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <class-decl name='cbg_graph' is-struct='yes' visibility='default' is-declaration-only='yes' id='727ad4fe'/>
    <function-decl name='cbg_graph_has_coordinates' mangled-name='cbg_graph_has_coordinates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_has_coordinates@@COMBGAMES_1.1'>
      <parameter type-id='457e1361' name='graph'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_graph_coordinates' mangled-name='cbg_graph_coordinates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_coordinates@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='vertex'/>
      <parameter type-id='90421557' name='x'/>
      <parameter type-id='90421557' name='y'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_extent' mangled-name='cbg_graph_extent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_extent@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='90421557' name='width'/>
      <parameter type-id='90421557' name='height'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_vertex_at' mangled-name='cbg_graph_vertex_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_vertex_at@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='x'/>
      <parameter type-id='8f92235e' name='y'/>
      <parameter type-id='cb785ebf' name='vertex'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='names.c' language='LANG_C11'>
    <pointer-type-def type-id='22352281' size-in-bits='64' id='46053624'/>
    <pointer-type-def type-id='46053624' size-in-bits='64' id='4834180a'/>
    <function-decl name='cbg_graph_new_named' mangled-name='cbg_graph_new_named' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_new_named@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='4834180a' name='graph'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_new_grid' mangled-name='cbg_graph_new_grid' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_new_grid@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='width'/>
      <parameter type-id='8f92235e' name='height'/>
      <parameter type-id='4834180a' name='graph'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='detect.c' language='LANG_C11'>
    <function-decl name='cbg_graph_text_is_stream' mangled-name='cbg_graph_text_is_stream' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_text_is_stream@@COMBGAMES_1.0'>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='write.c' language='LANG_C11'>
    <function-decl name='cbg_graph_format_dot' mangled-name='cbg_graph_format_dot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_format_dot@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='a6798dcc' name='marked'/>
      <parameter type-id='b59d7dce' name='marked_count'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='encode.c' language='LANG_C11'>
    <function-decl name='cbg_graph_format_graph6' mangled-name='cbg_graph_format_graph6' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_format_graph6@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_format_digraph6' mangled-name='cbg_graph_format_digraph6' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_format_digraph6@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_format_sparse6' mangled-name='cbg_graph_format_sparse6' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_format_sparse6@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='options.c' language='LANG_C11'>
    <typedef-decl name='cbg_graph_options' type-id='448e6ac7' id='da46dbd4'/>
    <pointer-type-def type-id='da46dbd4' size-in-bits='64' id='9c54a2ef'/>
    <pointer-type-def type-id='9c54a2ef' size-in-bits='64' id='de3c3c1f'/>
    <class-decl name='cbg_graph_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='448e6ac7'/>
    <function-decl name='cbg_graph_options_new' mangled-name='cbg_graph_options_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_options_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='de3c3c1f' name='options'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_options_free' mangled-name='cbg_graph_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_options_free@@COMBGAMES_1.0'>
      <parameter type-id='9c54a2ef' name='options'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_graph_options_set_format' mangled-name='cbg_graph_options_set_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_options_set_format@@COMBGAMES_1.0'>
      <parameter type-id='9c54a2ef' name='options'/>
      <parameter type-id='3ff5601b' name='format'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_options_set_header' mangled-name='cbg_graph_options_set_header' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_options_set_header@@COMBGAMES_1.0'>
      <parameter type-id='9c54a2ef' name='options'/>
      <parameter type-id='3ff5601b' name='header'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_options_set_directed' mangled-name='cbg_graph_options_set_directed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_options_set_directed@@COMBGAMES_1.1'>
      <parameter type-id='9c54a2ef' name='options'/>
      <parameter type-id='3ff5601b' name='directed'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_options_set_file_name' mangled-name='cbg_graph_options_set_file_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_options_set_file_name@@COMBGAMES_1.1'>
      <parameter type-id='9c54a2ef' name='options'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='b59d7dce' name='length'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='parse.c' language='LANG_C11'>
    <class-decl name='cbg_graph_cursor' size-in-bits='256' is-struct='yes' visibility='default' id='baa25f91'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='lines' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='graph_line' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='format' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_graph_cursor' type-id='baa25f91' id='81ac13e8'/>
    <pointer-type-def type-id='81ac13e8' size-in-bits='64' id='c27324b9'/>
    <qualified-type-def type-id='da46dbd4' const='yes' id='66d6da64'/>
    <pointer-type-def type-id='66d6da64' size-in-bits='64' id='3239a8ca'/>
    <function-decl name='cbg_graph_parse_next' mangled-name='cbg_graph_parse_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_parse_next@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='3239a8ca' name='options'/>
      <parameter type-id='c27324b9' name='cursor'/>
      <parameter type-id='4834180a' name='graph'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_parse' mangled-name='cbg_graph_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='3239a8ca' name='options'/>
      <parameter type-id='4834180a' name='graph'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='graph.c' language='LANG_C11'>
    <function-decl name='cbg_graph_new' mangled-name='cbg_graph_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='vertex_count'/>
      <parameter type-id='a6798dcc' name='ends'/>
      <parameter type-id='b59d7dce' name='edge_count'/>
      <parameter type-id='4834180a' name='graph'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_new_directed' mangled-name='cbg_graph_new_directed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_new_directed@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='vertex_count'/>
      <parameter type-id='a6798dcc' name='ends'/>
      <parameter type-id='b59d7dce' name='arc_count'/>
      <parameter type-id='4834180a' name='graph'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_free' mangled-name='cbg_graph_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_free@@COMBGAMES_1.0'>
      <parameter type-id='46053624' name='graph'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_graph_vertex_count' mangled-name='cbg_graph_vertex_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_vertex_count@@COMBGAMES_1.0'>
      <parameter type-id='457e1361' name='graph'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_graph_edge_count' mangled-name='cbg_graph_edge_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_edge_count@@COMBGAMES_1.0'>
      <parameter type-id='457e1361' name='graph'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_graph_is_directed' mangled-name='cbg_graph_is_directed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_is_directed@@COMBGAMES_1.1'>
      <parameter type-id='457e1361' name='graph'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_graph_grid_width' mangled-name='cbg_graph_grid_width' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_grid_width@@COMBGAMES_1.0'>
      <parameter type-id='457e1361' name='graph'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_graph_grid_wraps' mangled-name='cbg_graph_grid_wraps' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_grid_wraps@@COMBGAMES_1.0'>
      <parameter type-id='457e1361' name='graph'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_graph_neighbours' mangled-name='cbg_graph_neighbours' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_neighbours@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='vertex'/>
      <parameter type-id='90421557' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_in_neighbours' mangled-name='cbg_graph_in_neighbours' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_in_neighbours@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='vertex'/>
      <parameter type-id='90421557' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='labels.c' language='LANG_C11'>
    <function-decl name='cbg_graph_label' mangled-name='cbg_graph_label' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_label@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='vertex'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_graph_find_vertex' mangled-name='cbg_graph_find_vertex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_find_vertex@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='80f4b756' name='label'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='90421557' name='vertex'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='layout.c' language='LANG_C11'>
    <class-decl name='cbg_graph_point' size-in-bits='128' is-struct='yes' visibility='default' id='3d55a29b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='y' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_graph_point' type-id='3d55a29b' id='7e830d6c'/>
    <pointer-type-def type-id='7e830d6c' size-in-bits='64' id='a05431cb'/>
    <function-decl name='cbg_graph_layout' mangled-name='cbg_graph_layout' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_layout@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='a05431cb' name='points'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='relabel.c' language='LANG_C11'>
    <function-decl name='cbg_graph_new_labelled' mangled-name='cbg_graph_new_labelled' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_new_labelled@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='80f4b756' name='labels'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='4834180a' name='labelled'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='components.c' language='LANG_C11'>
    <function-decl name='cbg_graph_components' mangled-name='cbg_graph_components' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_components@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='90421557' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <parameter type-id='90421557' name='component_count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='girth.c' language='LANG_C11'>
    <function-decl name='cbg_graph_girth' mangled-name='cbg_graph_girth' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_girth@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='cb785ebf' name='girth'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='warnings.c' language='LANG_C11'>
    <function-decl name='cbg_graph_warning' mangled-name='cbg_graph_warning' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_graph_warning@@COMBGAMES_1.0'>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='engine.c' language='LANG_C11'>
    <array-type-def dimensions='1' type-id='396fb368' size-in-bits='768' id='c5ea7316'>
      <subrange length='32' type-id='f0981eec' id='ae5bde82'/>
    </array-type-def>
    <class-decl name='cbg_gyges_analysis' size-in-bits='1024' is-struct='yes' visibility='default' id='000456ce'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='nodes' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='score' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='depth' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='line_length' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='threads' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='line' type-id='c5ea7316' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_gyges_move' size-in-bits='24' is-struct='yes' visibility='default' id='7902ce59'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='start' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='end' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='drop' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_gyges_position' size-in-bits='312' is-struct='yes' visibility='default' id='6967994f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rings' type-id='94e257cd' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='304'>
        <var-decl name='side' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='cbg_gyges_analysis' type-id='000456ce' id='16589177'/>
    <typedef-decl name='cbg_gyges_engine' type-id='3902ca26' id='37ec4db7'/>
    <typedef-decl name='cbg_gyges_game' type-id='0b4ada26' id='3da4ff43'/>
    <typedef-decl name='cbg_gyges_move' type-id='7902ce59' id='396fb368'/>
    <typedef-decl name='cbg_gyges_options' type-id='8c0de652' id='1ab33b11'/>
    <typedef-decl name='cbg_gyges_position' type-id='6967994f' id='60ca029e'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='304' id='94e257cd'>
      <subrange length='38' type-id='f0981eec' id='aa4ccdac'/>
    </array-type-def>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <pointer-type-def type-id='16589177' size-in-bits='64' id='a3322e94'/>
    <pointer-type-def type-id='37ec4db7' size-in-bits='64' id='eff7dd7c'/>
    <pointer-type-def type-id='eff7dd7c' size-in-bits='64' id='19316e62'/>
    <qualified-type-def type-id='3da4ff43' const='yes' id='fd047c93'/>
    <pointer-type-def type-id='fd047c93' size-in-bits='64' id='0710573b'/>
    <qualified-type-def type-id='1ab33b11' const='yes' id='58018e61'/>
    <pointer-type-def type-id='58018e61' size-in-bits='64' id='d5730011'/>
    <qualified-type-def type-id='60ca029e' const='yes' id='f045a20e'/>
    <pointer-type-def type-id='f045a20e' size-in-bits='64' id='619e3eac'/>
    <class-decl name='cbg_gyges_engine' is-struct='yes' visibility='default' is-declaration-only='yes' id='3902ca26'/>
    <class-decl name='cbg_gyges_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='8c0de652'/>
    <class-decl name='cbg_gyges_game' is-struct='yes' visibility='default' is-declaration-only='yes' id='0b4ada26'/>
    <function-decl name='cbg_gyges_best_move' mangled-name='cbg_gyges_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_best_move@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='d5730011' name='options'/>
      <parameter type-id='a3322e94' name='analysis'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_best_move' mangled-name='cbg_gyges_game_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_best_move@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='0710573b' name='game'/>
      <parameter type-id='d5730011' name='options'/>
      <parameter type-id='a3322e94' name='analysis'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_engine_new' mangled-name='cbg_gyges_engine_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_engine_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='9c313c2d' name='table_bytes'/>
      <parameter type-id='19316e62' name='engine'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_engine_free' mangled-name='cbg_gyges_engine_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_engine_free@@COMBGAMES_1.1'>
      <parameter type-id='eff7dd7c' name='engine'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_gyges_engine_best_move' mangled-name='cbg_gyges_engine_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_engine_best_move@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='eff7dd7c' name='engine'/>
      <parameter type-id='0710573b' name='game'/>
      <parameter type-id='d5730011' name='options'/>
      <parameter type-id='a3322e94' name='analysis'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='home_row.c' language='LANG_C11'>
    <pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
    <function-decl name='cbg_gyges_game_best_setup' mangled-name='cbg_gyges_game_best_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_best_setup@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='0710573b' name='game'/>
      <parameter type-id='d5730011' name='options'/>
      <parameter type-id='ae3e8ca6' name='row'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='options.c' language='LANG_C11'>
    <typedef-decl name='cbg_gyges_listener' type-id='7d019250' id='fc65d94d'/>
    <pointer-type-def type-id='1ab33b11' size-in-bits='64' id='457bbb60'/>
    <pointer-type-def type-id='457bbb60' size-in-bits='64' id='abc7d57e'/>
    <qualified-type-def type-id='16589177' const='yes' id='d0b680a7'/>
    <pointer-type-def type-id='d0b680a7' size-in-bits='64' id='1c4c5df7'/>
    <pointer-type-def type-id='4bae39a6' size-in-bits='64' id='7d019250'/>
    <function-decl name='cbg_gyges_options_new' mangled-name='cbg_gyges_options_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='abc7d57e' name='options'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_free' mangled-name='cbg_gyges_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_free@@COMBGAMES_1.0'>
      <parameter type-id='457bbb60' name='options'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_level' mangled-name='cbg_gyges_options_set_level' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_level@@COMBGAMES_1.0'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='8f92235e' name='level'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_depth' mangled-name='cbg_gyges_options_set_depth' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_depth@@COMBGAMES_1.0'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='8f92235e' name='depth'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_nodes' mangled-name='cbg_gyges_options_set_nodes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_nodes@@COMBGAMES_1.0'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='9c313c2d' name='nodes'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_time' mangled-name='cbg_gyges_options_set_time' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_time@@COMBGAMES_1.0'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='a0eb0f08' name='seconds'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_clock' mangled-name='cbg_gyges_options_set_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_clock@@COMBGAMES_1.1'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='a0eb0f08' name='seconds_left'/>
      <parameter type-id='a0eb0f08' name='increment'/>
      <parameter type-id='8f92235e' name='moves_to_go'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_table_size' mangled-name='cbg_gyges_options_set_table_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_table_size@@COMBGAMES_1.0'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='9c313c2d' name='bytes'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_seed' mangled-name='cbg_gyges_options_set_seed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_seed@@COMBGAMES_1.0'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='9c313c2d' name='seed'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_repetition_penalty' mangled-name='cbg_gyges_options_set_repetition_penalty' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_repetition_penalty@@COMBGAMES_1.1'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='8f92235e' name='points'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_options_set_listener' mangled-name='cbg_gyges_options_set_listener' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_options_set_listener@@COMBGAMES_1.0'>
      <parameter type-id='457bbb60' name='options'/>
      <parameter type-id='fc65d94d' name='listener'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-type size-in-bits='64' id='4bae39a6'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='1c4c5df7'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='game.c' language='LANG_C11'>
    <pointer-type-def type-id='3da4ff43' size-in-bits='64' id='c881649c'/>
    <pointer-type-def type-id='c881649c' size-in-bits='64' id='59b18a82'/>
    <pointer-type-def type-id='396fb368' size-in-bits='64' id='3c71c6b1'/>
    <pointer-type-def type-id='60ca029e' size-in-bits='64' id='ddde07b7'/>
    <qualified-type-def type-id='396fb368' const='yes' id='fb97b898'/>
    <pointer-type-def type-id='fb97b898' size-in-bits='64' id='c1d7c036'/>
    <qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
    <pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
    <function-decl name='cbg_gyges_game_new' mangled-name='cbg_gyges_game_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='start'/>
      <parameter type-id='59b18a82' name='game'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_free' mangled-name='cbg_gyges_game_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_free@@COMBGAMES_1.0'>
      <parameter type-id='c881649c' name='game'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_state' mangled-name='cbg_gyges_game_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_state@@COMBGAMES_1.0'>
      <parameter type-id='0710573b' name='game'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_set_up' mangled-name='cbg_gyges_game_set_up' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_set_up@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c881649c' name='game'/>
      <parameter type-id='9f7200cf' name='row'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_play' mangled-name='cbg_gyges_game_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_play@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c881649c' name='game'/>
      <parameter type-id='c1d7c036' name='move'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_undo' mangled-name='cbg_gyges_game_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_undo@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c881649c' name='game'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_plies' mangled-name='cbg_gyges_game_plies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_plies@@COMBGAMES_1.0'>
      <parameter type-id='0710573b' name='game'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_position' mangled-name='cbg_gyges_game_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_position@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='0710573b' name='game'/>
      <parameter type-id='8f92235e' name='ply'/>
      <parameter type-id='ddde07b7' name='position'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_move' mangled-name='cbg_gyges_game_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_move@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='0710573b' name='game'/>
      <parameter type-id='8f92235e' name='ply'/>
      <parameter type-id='3c71c6b1' name='move'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_set_player' mangled-name='cbg_gyges_game_set_player' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_set_player@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c881649c' name='game'/>
      <parameter type-id='3ff5601b' name='side'/>
      <parameter type-id='3ff5601b' name='player'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_player' mangled-name='cbg_gyges_game_player' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_player@@COMBGAMES_1.1'>
      <parameter type-id='0710573b' name='game'/>
      <parameter type-id='3ff5601b' name='side'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='perft.c' language='LANG_C11'>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <function-decl name='cbg_gyges_perft' mangled-name='cbg_gyges_perft' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_perft@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='8f92235e' name='depth'/>
      <parameter type-id='5d6479ae' name='nodes'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_perft_divide' mangled-name='cbg_gyges_perft_divide' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_perft_divide@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='8f92235e' name='depth'/>
      <parameter type-id='5d6479ae' name='nodes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='prove.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_prove' mangled-name='cbg_gyges_prove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_prove@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='8f92235e' name='depth'/>
      <parameter type-id='7e0b1c6f' name='plies'/>
      <parameter type-id='3c71c6b1' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='faults.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_fault_name' mangled-name='cbg_gyges_fault_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_fault_name@@COMBGAMES_1.1'>
      <parameter type-id='3ff5601b' name='fault'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cbg_gyges_fault_text' mangled-name='cbg_gyges_fault_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_fault_text@@COMBGAMES_1.0'>
      <parameter type-id='3ff5601b' name='fault'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='moves.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_playable_row' mangled-name='cbg_gyges_playable_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_playable_row@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='4aafb922' name='row'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_moves' mangled-name='cbg_gyges_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_moves@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='3c71c6b1' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_destinations' mangled-name='cbg_gyges_destinations' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_destinations@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='8f92235e' name='start'/>
      <parameter type-id='5d6479ae' name='squares'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_drops' mangled-name='cbg_gyges_drops' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_drops@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='8f92235e' name='start'/>
      <parameter type-id='8f92235e' name='end'/>
      <parameter type-id='5d6479ae' name='squares'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_can_win' mangled-name='cbg_gyges_can_win' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_can_win@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='3ff5601b' name='side'/>
      <parameter type-id='4aafb922' name='can_win'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_play' mangled-name='cbg_gyges_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_play@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='c1d7c036' name='move'/>
      <parameter type-id='ddde07b7' name='after'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='paths.c' language='LANG_C11'>
    <class-decl name='cbg_gyges_path' size-in-bits='512' is-struct='yes' visibility='default' id='b5c1162b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='length' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='drop' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='squares' type-id='b0dddd30' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_gyges_path' type-id='b5c1162b' id='c6b9ca32'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='496' id='b0dddd30'>
      <subrange length='62' type-id='f0981eec' id='f519cbfd'/>
    </array-type-def>
    <pointer-type-def type-id='c6b9ca32' size-in-bits='64' id='b2410b4b'/>
    <function-decl name='cbg_gyges_reach' mangled-name='cbg_gyges_reach' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_reach@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='8f92235e' name='start'/>
      <parameter type-id='b2410b4b' name='paths'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_paths' mangled-name='cbg_gyges_paths' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_paths@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='8f92235e' name='start'/>
      <parameter type-id='b2410b4b' name='paths'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_move_path' mangled-name='cbg_gyges_move_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_move_path@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='c1d7c036' name='move'/>
      <parameter type-id='b2410b4b' name='path'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_position_from_rows' mangled-name='cbg_gyges_position_from_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_position_from_rows@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='9f7200cf' name='south'/>
      <parameter type-id='9f7200cf' name='north'/>
      <parameter type-id='ddde07b7' name='position'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_position_from_squares' mangled-name='cbg_gyges_position_from_squares' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_position_from_squares@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='9f7200cf' name='squares'/>
      <parameter type-id='ddde07b7' name='position'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_position_rotate' mangled-name='cbg_gyges_position_rotate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_position_rotate@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='ddde07b7' name='rotated'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_position_hash' mangled-name='cbg_gyges_position_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_position_hash@@COMBGAMES_1.0'>
      <parameter type-id='619e3eac' name='position'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_gyges_winner' mangled-name='cbg_gyges_winner' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_winner@@COMBGAMES_1.0'>
      <parameter type-id='619e3eac' name='position'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='referee.c' language='LANG_C11'>
    <qualified-type-def type-id='c6b9ca32' const='yes' id='0e254282'/>
    <pointer-type-def type-id='0e254282' size-in-bits='64' id='eca7ee78'/>
    <function-decl name='cbg_gyges_path_check' mangled-name='cbg_gyges_path_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_path_check@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='eca7ee78' name='path'/>
      <parameter type-id='4aafb922' name='fault'/>
      <parameter type-id='90421557' name='step'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_move_check' mangled-name='cbg_gyges_move_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_move_check@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='c1d7c036' name='move'/>
      <parameter type-id='4aafb922' name='fault'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='squares.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_square_text' mangled-name='cbg_gyges_square_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_square_text@@COMBGAMES_1.0'>
      <parameter type-id='8f92235e' name='square'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cbg_gyges_neighbours' mangled-name='cbg_gyges_neighbours' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_neighbours@@COMBGAMES_1.0'>
      <parameter type-id='8f92235e' name='square'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_gyges_adjacent' mangled-name='cbg_gyges_adjacent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_adjacent@@COMBGAMES_1.0'>
      <parameter type-id='8f92235e' name='first'/>
      <parameter type-id='8f92235e' name='second'/>
      <return type-id='3ff5601b'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='path_text.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_square_parse' mangled-name='cbg_gyges_square_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_square_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='90421557' name='square'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_path_parse' mangled-name='cbg_gyges_path_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_path_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='b2410b4b' name='path'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_path_format' mangled-name='cbg_gyges_path_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_path_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='eca7ee78' name='path'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_move_format' mangled-name='cbg_gyges_move_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_move_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c1d7c036' name='move'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_text.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_position_parse' mangled-name='cbg_gyges_position_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_position_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='ddde07b7' name='position'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_position_format' mangled-name='cbg_gyges_position_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_position_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_position_draw' mangled-name='cbg_gyges_position_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_position_draw@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='record_read.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_game_parse' mangled-name='cbg_gyges_game_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='59b18a82' name='game'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='record_write.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_game_format' mangled-name='cbg_gyges_game_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='0710573b' name='game'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_game_comment' mangled-name='cbg_gyges_game_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_game_comment@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='0710573b' name='game'/>
      <parameter type-id='8f92235e' name='ply'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='svg.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_format_svg' mangled-name='cbg_gyges_format_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_format_svg@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='eca7ee78' name='path'/>
      <parameter type-id='9c313c2d' name='marked'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='typed_move.c' language='LANG_C11'>
    <function-decl name='cbg_gyges_move_candidates' mangled-name='cbg_gyges_move_candidates' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_move_candidates@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='eca7ee78' name='outline'/>
      <parameter type-id='3c71c6b1' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_outline_check' mangled-name='cbg_gyges_outline_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_outline_check@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='eca7ee78' name='outline'/>
      <parameter type-id='4aafb922' name='fault'/>
      <parameter type-id='90421557' name='step'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_gyges_move_parse' mangled-name='cbg_gyges_move_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_gyges_move_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='619e3eac' name='position'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='3c71c6b1' name='move'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='game.c' language='LANG_C11'>
    <typedef-decl name='cbg_impartial_custom' type-id='7b587199' id='fac21f88'/>
    <typedef-decl name='cbg_impartial_custom_function' type-id='e9395f84' id='5a40f439'/>
    <typedef-decl name='cbg_impartial_custom_moves' type-id='cbca6b54' id='27a6d6b5'/>
    <pointer-type-def type-id='fac21f88' size-in-bits='64' id='fcdf2c61'/>
    <pointer-type-def type-id='fcdf2c61' size-in-bits='64' id='5e52ba11'/>
    <pointer-type-def type-id='27a6d6b5' size-in-bits='64' id='8eab1402'/>
    <pointer-type-def type-id='a37fa402' size-in-bits='64' id='e9395f84'/>
    <class-decl name='cbg_impartial_custom_moves' is-struct='yes' visibility='default' is-declaration-only='yes' id='cbca6b54'/>
    <class-decl name='cbg_impartial_custom' is-struct='yes' visibility='default' is-declaration-only='yes' id='7b587199'/>
    <function-decl name='cbg_impartial_custom_add_move' mangled-name='cbg_impartial_custom_add_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_custom_add_move@@COMBGAMES_1.1'>
      <parameter type-id='8eab1402' name='moves'/>
      <parameter type-id='9c313c2d' name='label'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_impartial_custom_add_part' mangled-name='cbg_impartial_custom_add_part' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_custom_add_part@@COMBGAMES_1.1'>
      <parameter type-id='8eab1402' name='moves'/>
      <parameter type-id='9f7200cf' name='part'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='8f92235e' name='cost'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_custom_add_heap' mangled-name='cbg_impartial_custom_add_heap' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_custom_add_heap@@COMBGAMES_1.1'>
      <parameter type-id='8eab1402' name='moves'/>
      <parameter type-id='9c313c2d' name='heap'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_custom_new' mangled-name='cbg_impartial_custom_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_custom_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='5a40f439' name='function'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <parameter type-id='5e52ba11' name='game'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_custom_free' mangled-name='cbg_impartial_custom_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_custom_free@@COMBGAMES_1.1'>
      <parameter type-id='fcdf2c61' name='game'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-type size-in-bits='64' id='a37fa402'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9f7200cf'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='8eab1402'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='solve.c' language='LANG_C11'>
    <class-decl name='cbg_impartial_custom_answer' size-in-bits='320' is-struct='yes' visibility='default' id='a5552364'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='winning' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='terminal' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='has_move' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='has_grundy' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='grundy' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='move' type-id='a25813e4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_impartial_custom_move' size-in-bits='128' is-struct='yes' visibility='default' id='f3414baf'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='part' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='label' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_impartial_custom_answer' type-id='a5552364' id='49b4cf2f'/>
    <typedef-decl name='cbg_impartial_custom_move' type-id='f3414baf' id='a25813e4'/>
    <typedef-decl name='cbg_impartial_options' type-id='16045c9c' id='35fb489f'/>
    <pointer-type-def type-id='49b4cf2f' size-in-bits='64' id='b12942d2'/>
    <pointer-type-def type-id='a25813e4' size-in-bits='64' id='271d3557'/>
    <qualified-type-def type-id='35fb489f' const='yes' id='3052de4f'/>
    <pointer-type-def type-id='3052de4f' size-in-bits='64' id='777418ff'/>
    <qualified-type-def type-id='b59d7dce' const='yes' id='d0fa5dde'/>
    <pointer-type-def type-id='d0fa5dde' size-in-bits='64' id='ee21e71c'/>
    <class-decl name='cbg_impartial_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='16045c9c'/>
    <function-decl name='cbg_impartial_custom_solve' mangled-name='cbg_impartial_custom_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_custom_solve@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fcdf2c61' name='game'/>
      <parameter type-id='9f7200cf' name='parts'/>
      <parameter type-id='ee21e71c' name='lengths'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='9c313c2d' name='nim_heap'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='b12942d2' name='answer'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_custom_winning_moves' mangled-name='cbg_impartial_custom_winning_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_custom_winning_moves@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='fcdf2c61' name='game'/>
      <parameter type-id='9f7200cf' name='parts'/>
      <parameter type-id='ee21e71c' name='lengths'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='9c313c2d' name='nim_heap'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='271d3557' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='move_count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='view.c' language='LANG_C11'>
    <class-decl name='cbg_impartial_component' size-in-bits='1088' is-struct='yes' visibility='default' id='3f811251'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rules' type-id='295e9e88' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='heaps' type-id='b316cf0d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_impartial_ply' size-in-bits='256' is-struct='yes' visibility='default' id='ef3d5925'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='component' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='parts' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='address' type-id='c5bff621' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_impartial_component' type-id='3f811251' id='2caf1356'/>
    <typedef-decl name='cbg_impartial_ply' type-id='ef3d5925' id='e952eb1a'/>
    <typedef-decl name='cbg_impartial_rules' type-id='64261a45' id='716fc742'/>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='1024' id='b316cf0d'>
      <subrange length='16' type-id='f0981eec' id='848d0938'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='192' id='c5bff621'>
      <subrange length='3' type-id='f0981eec' id='56f209d2'/>
    </array-type-def>
    <pointer-type-def type-id='e952eb1a' size-in-bits='64' id='5c5693c5'/>
    <qualified-type-def type-id='2caf1356' const='yes' id='7b8ddae6'/>
    <pointer-type-def type-id='7b8ddae6' size-in-bits='64' id='4c4f6f24'/>
    <qualified-type-def type-id='e952eb1a' const='yes' id='e60e2f6a'/>
    <pointer-type-def type-id='e60e2f6a' size-in-bits='64' id='685461c0'/>
    <qualified-type-def type-id='716fc742' const='yes' id='f1461c72'/>
    <pointer-type-def type-id='f1461c72' size-in-bits='64' id='295e9e88'/>
    <class-decl name='cbg_impartial_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='64261a45'/>
    <function-decl name='cbg_impartial_board_rows' mangled-name='cbg_impartial_board_rows' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_board_rows@@COMBGAMES_1.1'>
      <parameter type-id='295e9e88' name='rules'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_impartial_board_columns' mangled-name='cbg_impartial_board_columns' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_board_columns@@COMBGAMES_1.1'>
      <parameter type-id='295e9e88' name='rules'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_impartial_board_token' mangled-name='cbg_impartial_board_token' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_board_token@@COMBGAMES_1.1'>
      <parameter type-id='4c4f6f24' name='board'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='cbg_impartial_board_places' mangled-name='cbg_impartial_board_places' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_board_places@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='board'/>
      <parameter type-id='90421557' name='places'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_board_edges' mangled-name='cbg_impartial_board_edges' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_board_edges@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='board'/>
      <parameter type-id='90421557' name='ends'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_board_draw' mangled-name='cbg_impartial_board_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_board_draw@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='board'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_board_ply' mangled-name='cbg_impartial_board_ply' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_board_ply@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='8f92235e' name='component'/>
      <parameter type-id='9da381c4' name='first'/>
      <parameter type-id='9da381c4' name='second'/>
      <parameter type-id='5c5693c5' name='ply'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_board_ply_places' mangled-name='cbg_impartial_board_ply_places' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_board_ply_places@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='685461c0' name='ply'/>
      <parameter type-id='cb785ebf' name='first'/>
      <parameter type-id='cb785ebf' name='second'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='solver.c' language='LANG_C11'>
    <typedef-decl name='cbg_impartial_solver' type-id='2a9fb32d' id='e6a0d62c'/>
    <pointer-type-def type-id='35fb489f' size-in-bits='64' id='d98e82ca'/>
    <pointer-type-def type-id='e6a0d62c' size-in-bits='64' id='2cef943d'/>
    <pointer-type-def type-id='2cef943d' size-in-bits='64' id='d4262035'/>
    <class-decl name='cbg_impartial_solver' is-struct='yes' visibility='default' is-declaration-only='yes' id='2a9fb32d'/>
    <function-decl name='cbg_impartial_solver_new' mangled-name='cbg_impartial_solver_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_solver_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='d4262035' name='solver'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_solver_free' mangled-name='cbg_impartial_solver_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_solver_free@@COMBGAMES_1.1'>
      <parameter type-id='2cef943d' name='solver'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_impartial_options_set_solver' mangled-name='cbg_impartial_options_set_solver' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_options_set_solver@@COMBGAMES_1.1'>
      <parameter type-id='d98e82ca' name='options'/>
      <parameter type-id='2cef943d' name='solver'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='bouton.c' language='LANG_C11'>
    <qualified-type-def type-id='9c313c2d' const='yes' id='c3b7ba7d'/>
    <pointer-type-def type-id='c3b7ba7d' size-in-bits='64' id='713a56f5'/>
    <function-decl name='cbg_impartial_nim_sum' mangled-name='cbg_impartial_nim_sum' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_nim_sum@@COMBGAMES_1.0'>
      <parameter type-id='713a56f5' name='values'/>
      <parameter type-id='b59d7dce' name='count'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_impartial_nim_best_move' mangled-name='cbg_impartial_nim_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_nim_best_move@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='713a56f5' name='heaps'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='cb785ebf' name='heap'/>
      <parameter type-id='5d6479ae' name='take'/>
      <parameter type-id='5d6479ae' name='after'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='nim_product.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_nim_product' mangled-name='cbg_impartial_nim_product' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_nim_product@@COMBGAMES_1.1'>
      <parameter type-id='9c313c2d' name='a'/>
      <parameter type-id='9c313c2d' name='b'/>
      <return type-id='9c313c2d'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='labelled.c' language='LANG_C11'>
    <pointer-type-def type-id='716fc742' size-in-bits='64' id='010ad2f5'/>
    <pointer-type-def type-id='010ad2f5' size-in-bits='64' id='8309f50d'/>
    <function-decl name='cbg_impartial_rules_new_digraph' mangled-name='cbg_impartial_rules_new_digraph' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_new_digraph@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8309f50d' name='rules'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='numbered.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_rules_new_graph' mangled-name='cbg_impartial_rules_new_graph' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_new_graph@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='node_count'/>
      <parameter type-id='a6798dcc' name='edges'/>
      <parameter type-id='b59d7dce' name='edge_count'/>
      <parameter type-id='8309f50d' name='rules'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='list.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_family_example' mangled-name='cbg_impartial_family_example' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_family_example@@COMBGAMES_1.1'>
      <parameter type-id='b59d7dce' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cbg_impartial_family_summary' mangled-name='cbg_impartial_family_summary' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_family_summary@@COMBGAMES_1.1'>
      <parameter type-id='b59d7dce' name='index'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cbg_impartial_rules_traits' mangled-name='cbg_impartial_rules_traits' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_traits@@COMBGAMES_1.1'>
      <parameter type-id='295e9e88' name='rules'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_impartial_rules_node_count' mangled-name='cbg_impartial_rules_node_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_node_count@@COMBGAMES_1.1'>
      <parameter type-id='295e9e88' name='rules'/>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='rule_function.c' language='LANG_C11'>
    <typedef-decl name='cbg_impartial_rule_function' type-id='e646f68d' id='bae8a1c2'/>
    <typedef-decl name='cbg_impartial_successors' type-id='30711e85' id='9f98adb8'/>
    <pointer-type-def type-id='9f98adb8' size-in-bits='64' id='933f5e85'/>
    <pointer-type-def type-id='5b8903a1' size-in-bits='64' id='e646f68d'/>
    <class-decl name='cbg_impartial_successors' is-struct='yes' visibility='default' is-declaration-only='yes' id='30711e85'/>
    <function-decl name='cbg_impartial_successors_add' mangled-name='cbg_impartial_successors_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_successors_add@@COMBGAMES_1.0'>
      <parameter type-id='933f5e85' name='successors'/>
      <parameter type-id='713a56f5' name='heaps'/>
      <parameter type-id='713a56f5' name='second'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_successors_add_parts' mangled-name='cbg_impartial_successors_add_parts' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_successors_add_parts@@COMBGAMES_1.1'>
      <parameter type-id='933f5e85' name='successors'/>
      <parameter type-id='713a56f5' name='heaps'/>
      <parameter type-id='b59d7dce' name='parts'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_rules_new_function' mangled-name='cbg_impartial_rules_new_function' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_new_function@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='heap_count'/>
      <parameter type-id='bae8a1c2' name='function'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <parameter type-id='8309f50d' name='rules'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-type size-in-bits='64' id='5b8903a1'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='713a56f5'/>
      <parameter type-id='933f5e85'/>
      <return type-id='3ff5601b'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='vectors.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_rules_new_vectors' mangled-name='cbg_impartial_rules_new_vectors' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_new_vectors@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='heap_count'/>
      <parameter type-id='713a56f5' name='vectors'/>
      <parameter type-id='b59d7dce' name='vector_count'/>
      <parameter type-id='8309f50d' name='rules'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='mex.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_mex' mangled-name='cbg_impartial_mex' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_mex@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='713a56f5' name='values'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='5d6479ae' name='mex'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='genus.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_genus' mangled-name='cbg_impartial_genus' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_genus@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='5d6479ae' name='grundy'/>
      <parameter type-id='5d6479ae' name='exponents'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='handle.c' language='LANG_C11'>
    <typedef-decl name='cbg_impartial_quotient' type-id='684b423f' id='1e9e3f8e'/>
    <pointer-type-def type-id='1e9e3f8e' size-in-bits='64' id='ec9c55f7'/>
    <pointer-type-def type-id='ec9c55f7' size-in-bits='64' id='571b2ae7'/>
    <qualified-type-def type-id='1e9e3f8e' const='yes' id='5659e2be'/>
    <pointer-type-def type-id='5659e2be' size-in-bits='64' id='837faefc'/>
    <class-decl name='cbg_impartial_quotient' is-struct='yes' visibility='default' is-declaration-only='yes' id='684b423f'/>
    <function-decl name='cbg_impartial_quotient_new' mangled-name='cbg_impartial_quotient_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='295e9e88' name='rules'/>
      <parameter type-id='9c313c2d' name='last'/>
      <parameter type-id='571b2ae7' name='quotient'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_free' mangled-name='cbg_impartial_quotient_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_free@@COMBGAMES_1.1'>
      <parameter type-id='ec9c55f7' name='quotient'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_order' mangled-name='cbg_impartial_quotient_order' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_order@@COMBGAMES_1.1'>
      <parameter type-id='837faefc' name='quotient'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_last' mangled-name='cbg_impartial_quotient_last' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_last@@COMBGAMES_1.1'>
      <parameter type-id='837faefc' name='quotient'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_period' mangled-name='cbg_impartial_quotient_period' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_period@@COMBGAMES_1.1'>
      <parameter type-id='837faefc' name='quotient'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_preperiod' mangled-name='cbg_impartial_quotient_preperiod' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_preperiod@@COMBGAMES_1.1'>
      <parameter type-id='837faefc' name='quotient'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_classes' mangled-name='cbg_impartial_quotient_classes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_classes@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='837faefc' name='quotient'/>
      <parameter type-id='9c313c2d' name='first'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='90421557' name='classes'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_product' mangled-name='cbg_impartial_quotient_product' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_product@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='837faefc' name='quotient'/>
      <parameter type-id='a6798dcc' name='classes'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='90421557' name='product'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_losing' mangled-name='cbg_impartial_quotient_losing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_losing@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='837faefc' name='quotient'/>
      <parameter type-id='90421557' name='classes'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='presentation.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_quotient_format' mangled-name='cbg_impartial_quotient_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_format@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='837faefc' name='quotient'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_quotient_format_class' mangled-name='cbg_impartial_quotient_format_class' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_quotient_format_class@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='837faefc' name='quotient'/>
      <parameter type-id='8f92235e' name='class_id'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='legal.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_ply_find' mangled-name='cbg_impartial_ply_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_find@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='8f92235e' name='component'/>
      <parameter type-id='713a56f5' name='heaps'/>
      <parameter type-id='b59d7dce' name='parts'/>
      <parameter type-id='5c5693c5' name='ply'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_ply_heaps' mangled-name='cbg_impartial_ply_heaps' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_heaps@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='685461c0' name='ply'/>
      <parameter type-id='5d6479ae' name='heaps'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='play.c' language='LANG_C11'>
    <class-decl name='cbg_impartial_move' size-in-bits='2112' is-struct='yes' visibility='default' id='7917c40f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='component' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='parts' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='to' type-id='911023c9' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_impartial_move' type-id='7917c40f' id='a1742142'/>
    <array-type-def dimensions='2' type-id='9c313c2d' size-in-bits='2048' id='911023c9'>
      <subrange length='2' type-id='f0981eec' id='52efc4ef'/>
      <subrange length='16' type-id='f0981eec' id='848d0938'/>
    </array-type-def>
    <pointer-type-def type-id='2caf1356' size-in-bits='64' id='483943f9'/>
    <qualified-type-def type-id='a1742142' const='yes' id='ae09e4d2'/>
    <pointer-type-def type-id='ae09e4d2' size-in-bits='64' id='f1937268'/>
    <function-decl name='cbg_impartial_play' mangled-name='cbg_impartial_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_play@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='f1937268' name='move'/>
      <parameter type-id='483943f9' name='after'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_ply_play' mangled-name='cbg_impartial_ply_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_play@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='685461c0' name='ply'/>
      <parameter type-id='483943f9' name='after'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position_text.c' language='LANG_C11'>
    <typedef-decl name='cbg_impartial_sum' type-id='8ecaf30d' id='ad287dce'/>
    <pointer-type-def type-id='ad287dce' size-in-bits='64' id='6d6df55d'/>
    <pointer-type-def type-id='6d6df55d' size-in-bits='64' id='bb196a55'/>
    <qualified-type-def type-id='ad287dce' const='yes' id='8cadaa9e'/>
    <pointer-type-def type-id='8cadaa9e' size-in-bits='64' id='2963b95c'/>
    <class-decl name='cbg_impartial_sum' is-struct='yes' visibility='default' is-declaration-only='yes' id='8ecaf30d'/>
    <function-decl name='cbg_impartial_sum_parse' mangled-name='cbg_impartial_sum_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sum_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='bb196a55' name='sum'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_sum_parse_on' mangled-name='cbg_impartial_sum_parse_on' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sum_parse_on@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='295e9e88' name='graph'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='bb196a55' name='sum'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_sum_free' mangled-name='cbg_impartial_sum_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sum_free@@COMBGAMES_1.0'>
      <parameter type-id='6d6df55d' name='sum'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_impartial_sum_position' mangled-name='cbg_impartial_sum_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sum_position@@COMBGAMES_1.0'>
      <parameter type-id='2963b95c' name='sum'/>
      <return type-id='4c4f6f24'/>
    </function-decl>
    <function-decl name='cbg_impartial_sum_size' mangled-name='cbg_impartial_sum_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sum_size@@COMBGAMES_1.0'>
      <parameter type-id='2963b95c' name='sum'/>
      <return type-id='b59d7dce'/>
    </function-decl>
    <function-decl name='cbg_impartial_position_format' mangled-name='cbg_impartial_position_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_position_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='read_move.c' language='LANG_C11'>
    <pointer-type-def type-id='a1742142' size-in-bits='64' id='acd47857'/>
    <function-decl name='cbg_impartial_move_parse' mangled-name='cbg_impartial_move_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_move_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='acd47857' name='move'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_ply_parse' mangled-name='cbg_impartial_ply_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_parse@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='5c5693c5' name='ply'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='rule_text.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_rules_parse' mangled-name='cbg_impartial_rules_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_parse@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='8309f50d' name='rules'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_rules_format' mangled-name='cbg_impartial_rules_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='295e9e88' name='rules'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='write_move.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_move_format' mangled-name='cbg_impartial_move_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_move_format@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='f1937268' name='move'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_ply_format' mangled-name='cbg_impartial_ply_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_format@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='685461c0' name='ply'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_ply_describe' mangled-name='cbg_impartial_ply_describe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_describe@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='685461c0' name='ply'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='options.c' language='LANG_C11'>
    <pointer-type-def type-id='d98e82ca' size-in-bits='64' id='5b5806a0'/>
    <function-decl name='cbg_impartial_options_new' mangled-name='cbg_impartial_options_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_options_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='5b5806a0' name='options'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_options_free' mangled-name='cbg_impartial_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_options_free@@COMBGAMES_1.0'>
      <parameter type-id='d98e82ca' name='options'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_impartial_options_set_misere' mangled-name='cbg_impartial_options_set_misere' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_options_set_misere@@COMBGAMES_1.0'>
      <parameter type-id='d98e82ca' name='options'/>
      <parameter type-id='3ff5601b' name='misere'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_options_set_values' mangled-name='cbg_impartial_options_set_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_options_set_values@@COMBGAMES_1.0'>
      <parameter type-id='d98e82ca' name='options'/>
      <parameter type-id='3ff5601b' name='when'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='rules.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_rules_free' mangled-name='cbg_impartial_rules_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_free@@COMBGAMES_1.0'>
      <parameter type-id='010ad2f5' name='rules'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_impartial_rules_kind' mangled-name='cbg_impartial_rules_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_kind@@COMBGAMES_1.0'>
      <parameter type-id='295e9e88' name='rules'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_impartial_rules_heap_count' mangled-name='cbg_impartial_rules_heap_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_rules_heap_count@@COMBGAMES_1.0'>
      <parameter type-id='295e9e88' name='rules'/>
      <return type-id='8f92235e'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='handle.c' language='LANG_C11'>
    <typedef-decl name='cbg_impartial_sequence' type-id='dd7896db' id='92b3f6ba'/>
    <pointer-type-def type-id='92b3f6ba' size-in-bits='64' id='e151234b'/>
    <pointer-type-def type-id='e151234b' size-in-bits='64' id='13bab1b3'/>
    <qualified-type-def type-id='92b3f6ba' const='yes' id='3ca84a4a'/>
    <pointer-type-def type-id='3ca84a4a' size-in-bits='64' id='dced1520'/>
    <class-decl name='cbg_impartial_sequence' is-struct='yes' visibility='default' is-declaration-only='yes' id='dd7896db'/>
    <function-decl name='cbg_impartial_sequence_new' mangled-name='cbg_impartial_sequence_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='295e9e88' name='rules'/>
      <parameter type-id='9c313c2d' name='last'/>
      <parameter type-id='13bab1b3' name='sequence'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_new_search' mangled-name='cbg_impartial_sequence_new_search' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_new_search@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='295e9e88' name='rules'/>
      <parameter type-id='9c313c2d' name='last'/>
      <parameter type-id='13bab1b3' name='sequence'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_free' mangled-name='cbg_impartial_sequence_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_free@@COMBGAMES_1.0'>
      <parameter type-id='e151234b' name='sequence'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_last' mangled-name='cbg_impartial_sequence_last' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_last@@COMBGAMES_1.0'>
      <parameter type-id='dced1520' name='sequence'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_bytes' mangled-name='cbg_impartial_sequence_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_bytes@@COMBGAMES_1.1'>
      <parameter type-id='dced1520' name='sequence'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_period' mangled-name='cbg_impartial_sequence_period' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_period@@COMBGAMES_1.0'>
      <parameter type-id='dced1520' name='sequence'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_preperiod' mangled-name='cbg_impartial_sequence_preperiod' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_preperiod@@COMBGAMES_1.0'>
      <parameter type-id='dced1520' name='sequence'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_saltus' mangled-name='cbg_impartial_sequence_saltus' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_saltus@@COMBGAMES_1.0'>
      <parameter type-id='dced1520' name='sequence'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_rules' mangled-name='cbg_impartial_sequence_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_rules@@COMBGAMES_1.0'>
      <parameter type-id='dced1520' name='sequence'/>
      <return type-id='295e9e88'/>
    </function-decl>
    <function-decl name='cbg_impartial_sequence_values' mangled-name='cbg_impartial_sequence_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_sequence_values@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='dced1520' name='sequence'/>
      <parameter type-id='9c313c2d' name='first'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='5d6479ae' name='values'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='box.c' language='LANG_C11'>
    <function-decl name='cbg_impartial_box_rank' mangled-name='cbg_impartial_box_rank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_box_rank@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='713a56f5' name='corner'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='713a56f5' name='heaps'/>
      <parameter type-id='5d6479ae' name='index'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_box_unrank' mangled-name='cbg_impartial_box_unrank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_box_unrank@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='713a56f5' name='corner'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='9c313c2d' name='index'/>
      <parameter type-id='5d6479ae' name='heaps'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='list_moves.c' language='LANG_C11'>
    <class-decl name='cbg_impartial_cursor' size-in-bits='192' is-struct='yes' visibility='default' id='0bf32730'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='place' type-id='c5bff621' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_impartial_cursor' type-id='0bf32730' id='6dee6229'/>
    <pointer-type-def type-id='6dee6229' size-in-bits='64' id='a5073556'/>
    <function-decl name='cbg_impartial_moves' mangled-name='cbg_impartial_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_moves@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='a5073556' name='cursor'/>
      <parameter type-id='acd47857' name='moves'/>
      <parameter type-id='5d6479ae' name='values'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_winning_moves' mangled-name='cbg_impartial_winning_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_winning_moves@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='a5073556' name='cursor'/>
      <parameter type-id='acd47857' name='moves'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_ply_list' mangled-name='cbg_impartial_ply_list' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_list@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='a5073556' name='cursor'/>
      <parameter type-id='5c5693c5' name='plies'/>
      <parameter type-id='5d6479ae' name='values'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_ply_list_winning' mangled-name='cbg_impartial_ply_list_winning' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_list_winning@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='a5073556' name='cursor'/>
      <parameter type-id='5c5693c5' name='plies'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='solve.c' language='LANG_C11'>
    <class-decl name='cbg_impartial_answer' size-in-bits='2304' is-struct='yes' visibility='default' id='585104c4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='winning' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='terminal' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='has_move' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='has_grundy' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='grundy' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='move' type-id='a1742142' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_impartial_ply_answer' size-in-bits='448' is-struct='yes' visibility='default' id='33f0ea78'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='winning' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='terminal' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='has_move' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='has_grundy' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='grundy' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='ply' type-id='e952eb1a' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_impartial_answer' type-id='585104c4' id='89a37bcd'/>
    <typedef-decl name='cbg_impartial_ply_answer' type-id='33f0ea78' id='c0b2fe49'/>
    <pointer-type-def type-id='89a37bcd' size-in-bits='64' id='6541bdd2'/>
    <pointer-type-def type-id='c0b2fe49' size-in-bits='64' id='76da864e'/>
    <function-decl name='cbg_impartial_ply_solve' mangled-name='cbg_impartial_ply_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_ply_solve@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='76da864e' name='answer'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_solve' mangled-name='cbg_impartial_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_solve@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='6541bdd2' name='answer'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='table.c' language='LANG_C11'>
    <typedef-decl name='cbg_impartial_table' type-id='93de9ee6' id='66528bfd'/>
    <pointer-type-def type-id='66528bfd' size-in-bits='64' id='80ebaf1c'/>
    <pointer-type-def type-id='80ebaf1c' size-in-bits='64' id='2904d202'/>
    <class-decl name='cbg_impartial_table' is-struct='yes' visibility='default' is-declaration-only='yes' id='93de9ee6'/>
    <function-decl name='cbg_impartial_table_new' mangled-name='cbg_impartial_table_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_table_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='4c4f6f24' name='position'/>
      <parameter type-id='b59d7dce' name='size'/>
      <parameter type-id='777418ff' name='options'/>
      <parameter type-id='2904d202' name='table'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_table_free' mangled-name='cbg_impartial_table_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_table_free@@COMBGAMES_1.0'>
      <parameter type-id='80ebaf1c' name='table'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='table_reading.c' language='LANG_C11'>
    <qualified-type-def type-id='66528bfd' const='yes' id='6d0a3dad'/>
    <pointer-type-def type-id='6d0a3dad' size-in-bits='64' id='2e1edb85'/>
    <function-decl name='cbg_impartial_table_size' mangled-name='cbg_impartial_table_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_table_size@@COMBGAMES_1.0'>
      <parameter type-id='2e1edb85' name='table'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_impartial_table_has_values' mangled-name='cbg_impartial_table_has_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_table_has_values@@COMBGAMES_1.0'>
      <parameter type-id='2e1edb85' name='table'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_impartial_table_values' mangled-name='cbg_impartial_table_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_table_values@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='2e1edb85' name='table'/>
      <parameter type-id='9c313c2d' name='first'/>
      <parameter type-id='b59d7dce' name='count'/>
      <parameter type-id='5d6479ae' name='values'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_impartial_table_losing' mangled-name='cbg_impartial_table_losing' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_impartial_table_losing@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='2e1edb85' name='table'/>
      <parameter type-id='5d6479ae' name='cursor'/>
      <parameter type-id='5d6479ae' name='indices'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='build.c' language='LANG_C11'>
    <typedef-decl name='cbg_oware_endgames' type-id='4b88493b' id='ecc3cd0a'/>
    <typedef-decl name='cbg_oware_rules' type-id='e50891b2' id='b6d1eb1d'/>
    <pointer-type-def type-id='ecc3cd0a' size-in-bits='64' id='ba60fa4b'/>
    <pointer-type-def type-id='ba60fa4b' size-in-bits='64' id='c7aa26b3'/>
    <qualified-type-def type-id='b6d1eb1d' const='yes' id='536ba06d'/>
    <pointer-type-def type-id='536ba06d' size-in-bits='64' id='996d4fc5'/>
    <class-decl name='cbg_oware_endgames' is-struct='yes' visibility='default' is-declaration-only='yes' id='4b88493b'/>
    <class-decl name='cbg_oware_rules' is-struct='yes' visibility='default' is-declaration-only='yes' id='e50891b2'/>
    <function-decl name='cbg_oware_endgames_new' mangled-name='cbg_oware_endgames_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8f92235e' name='seeds'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='3ff5601b' name='contents'/>
      <parameter type-id='c7aa26b3' name='endgames'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='stored.c' language='LANG_C11'>
    <qualified-type-def type-id='ecc3cd0a' const='yes' id='ef8c7c7a'/>
    <pointer-type-def type-id='ef8c7c7a' size-in-bits='64' id='6a27b1f0'/>
    <function-decl name='cbg_oware_endgames_size' mangled-name='cbg_oware_endgames_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_size@@COMBGAMES_1.1'>
      <parameter type-id='8f92235e' name='seeds'/>
      <parameter type-id='3ff5601b' name='contents'/>
      <return type-id='9c313c2d'/>
    </function-decl>
    <function-decl name='cbg_oware_endgames_to_bytes' mangled-name='cbg_oware_endgames_to_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_to_bytes@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='6a27b1f0' name='endgames'/>
      <parameter type-id='ae3e8ca6' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_endgames_from_bytes' mangled-name='cbg_oware_endgames_from_bytes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_from_bytes@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='9f7200cf' name='bytes'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='c7aa26b3' name='endgames'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='table.c' language='LANG_C11'>
    <class-decl name='cbg_oware_endgame' size-in-bits='96' is-struct='yes' visibility='default' id='c5ec02ca'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='value' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='low' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='high' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_oware_position' size-in-bits='120' is-struct='yes' visibility='default' id='80a3b508'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='houses' type-id='fa8ef949' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='captures' type-id='0f4b9e74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='112'>
        <var-decl name='side' type-id='b96825af' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_oware_endgame' type-id='c5ec02ca' id='611bcd7d'/>
    <typedef-decl name='cbg_oware_position' type-id='80a3b508' id='e5d866b5'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='96' id='fa8ef949'>
      <subrange length='12' type-id='f0981eec' id='84827bdc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='16' id='0f4b9e74'>
      <subrange length='2' type-id='f0981eec' id='52efc4ef'/>
    </array-type-def>
    <pointer-type-def type-id='611bcd7d' size-in-bits='64' id='dee7cdd8'/>
    <qualified-type-def type-id='e5d866b5' const='yes' id='47be8365'/>
    <pointer-type-def type-id='47be8365' size-in-bits='64' id='3fe8b55d'/>
    <function-decl name='cbg_oware_endgames_free' mangled-name='cbg_oware_endgames_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_free@@COMBGAMES_1.1'>
      <parameter type-id='ba60fa4b' name='endgames'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_oware_endgames_seeds' mangled-name='cbg_oware_endgames_seeds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_seeds@@COMBGAMES_1.1'>
      <parameter type-id='6a27b1f0' name='endgames'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_oware_endgames_contents' mangled-name='cbg_oware_endgames_contents' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_contents@@COMBGAMES_1.1'>
      <parameter type-id='6a27b1f0' name='endgames'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_oware_endgames_fit' mangled-name='cbg_oware_endgames_fit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_fit@@COMBGAMES_1.1'>
      <parameter type-id='6a27b1f0' name='endgames'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_oware_endgames_probe' mangled-name='cbg_oware_endgames_probe' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_probe@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='6a27b1f0' name='endgames'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='dee7cdd8' name='endgame'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_endgames_probe_move' mangled-name='cbg_oware_endgames_probe_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_probe_move@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='6a27b1f0' name='endgames'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='8f92235e' name='house'/>
      <parameter type-id='dee7cdd8' name='endgame'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_endgames_histogram' mangled-name='cbg_oware_endgames_histogram' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_endgames_histogram@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='6a27b1f0' name='endgames'/>
      <parameter type-id='8f92235e' name='seeds'/>
      <parameter type-id='5d6479ae' name='boards'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='best_move.c' language='LANG_C11'>
    <class-decl name='cbg_oware_analysis' size-in-bits='768' is-struct='yes' visibility='default' id='7b56cd6d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='nodes' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='score' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='depth' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='line_length' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='threads' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='line' type-id='b4ced8f2' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_oware_analysis' type-id='7b56cd6d' id='2f81f628'/>
    <typedef-decl name='cbg_oware_engine' type-id='e421f375' id='db6fe870'/>
    <typedef-decl name='cbg_oware_game' type-id='dc964fa9' id='344a29a8'/>
    <typedef-decl name='cbg_oware_options' type-id='083da68f' id='9e30a704'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='512' id='b4ced8f2'>
      <subrange length='64' type-id='f0981eec' id='b10be967'/>
    </array-type-def>
    <pointer-type-def type-id='2f81f628' size-in-bits='64' id='7337de6d'/>
    <pointer-type-def type-id='db6fe870' size-in-bits='64' id='897cfde5'/>
    <pointer-type-def type-id='897cfde5' size-in-bits='64' id='3ec38cdd'/>
    <qualified-type-def type-id='344a29a8' const='yes' id='c8a27bb8'/>
    <pointer-type-def type-id='c8a27bb8' size-in-bits='64' id='69c886d6'/>
    <qualified-type-def type-id='9e30a704' const='yes' id='824299d4'/>
    <pointer-type-def type-id='824299d4' size-in-bits='64' id='0cd86ada'/>
    <class-decl name='cbg_oware_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='083da68f'/>
    <class-decl name='cbg_oware_game' is-struct='yes' visibility='default' is-declaration-only='yes' id='dc964fa9'/>
    <class-decl name='cbg_oware_engine' is-struct='yes' visibility='default' is-declaration-only='yes' id='e421f375'/>
    <function-decl name='cbg_oware_best_move' mangled-name='cbg_oware_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_best_move@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='0cd86ada' name='options'/>
      <parameter type-id='7337de6d' name='analysis'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_best_move' mangled-name='cbg_oware_game_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_best_move@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='0cd86ada' name='options'/>
      <parameter type-id='7337de6d' name='analysis'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_engine_new' mangled-name='cbg_oware_engine_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_engine_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='9c313c2d' name='table_bytes'/>
      <parameter type-id='3ec38cdd' name='engine'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_engine_free' mangled-name='cbg_oware_engine_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_engine_free@@COMBGAMES_1.1'>
      <parameter type-id='897cfde5' name='engine'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_oware_engine_best_move' mangled-name='cbg_oware_engine_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_engine_best_move@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='897cfde5' name='engine'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='0cd86ada' name='options'/>
      <parameter type-id='7337de6d' name='analysis'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='settings.c' language='LANG_C11'>
    <typedef-decl name='cbg_oware_listener' type-id='2e331345' id='ade49b26'/>
    <pointer-type-def type-id='9e30a704' size-in-bits='64' id='4a43a5d7'/>
    <pointer-type-def type-id='4a43a5d7' size-in-bits='64' id='e57e4d47'/>
    <qualified-type-def type-id='2f81f628' const='yes' id='1c130cd8'/>
    <pointer-type-def type-id='1c130cd8' size-in-bits='64' id='23fd60f6'/>
    <pointer-type-def type-id='750e4599' size-in-bits='64' id='2e331345'/>
    <function-decl name='cbg_oware_options_new' mangled-name='cbg_oware_options_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='e57e4d47' name='options'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_free' mangled-name='cbg_oware_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_free@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_level' mangled-name='cbg_oware_options_set_level' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_level@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='8f92235e' name='level'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_depth' mangled-name='cbg_oware_options_set_depth' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_depth@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='8f92235e' name='depth'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_nodes' mangled-name='cbg_oware_options_set_nodes' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_nodes@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='9c313c2d' name='nodes'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_time' mangled-name='cbg_oware_options_set_time' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_time@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='a0eb0f08' name='seconds'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_clock' mangled-name='cbg_oware_options_set_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_clock@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='a0eb0f08' name='seconds_left'/>
      <parameter type-id='a0eb0f08' name='increment'/>
      <parameter type-id='8f92235e' name='moves_to_go'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_table_size' mangled-name='cbg_oware_options_set_table_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_table_size@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='9c313c2d' name='bytes'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_seed' mangled-name='cbg_oware_options_set_seed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_seed@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='9c313c2d' name='seed'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_listener' mangled-name='cbg_oware_options_set_listener' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_listener@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='ade49b26' name='listener'/>
      <parameter type-id='eaa32e2f' name='user'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_options_set_endgames' mangled-name='cbg_oware_options_set_endgames' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_options_set_endgames@@COMBGAMES_1.1'>
      <parameter type-id='4a43a5d7' name='options'/>
      <parameter type-id='6a27b1f0' name='endgames'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-type size-in-bits='64' id='750e4599'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='23fd60f6'/>
      <return type-id='48b5725f'/>
    </function-type>
  </abi-instr>
  <abi-instr address-size='64' path='annotations.c' language='LANG_C11'>
    <pointer-type-def type-id='344a29a8' size-in-bits='64' id='a0b65871'/>
    <function-decl name='cbg_oware_game_tag_count' mangled-name='cbg_oware_game_tag_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_tag_count@@COMBGAMES_1.1'>
      <parameter type-id='69c886d6' name='game'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_oware_game_tag_name' mangled-name='cbg_oware_game_tag_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_tag_name@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='8f92235e' name='index'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_tag' mangled-name='cbg_oware_game_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_tag@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='b59d7dce' name='name_length'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_set_tag' mangled-name='cbg_oware_game_set_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_set_tag@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='a0b65871' name='game'/>
      <parameter type-id='80f4b756' name='name'/>
      <parameter type-id='b59d7dce' name='name_length'/>
      <parameter type-id='80f4b756' name='value'/>
      <parameter type-id='b59d7dce' name='value_length'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_comment' mangled-name='cbg_oware_game_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_comment@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='8f92235e' name='ply'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_set_comment' mangled-name='cbg_oware_game_set_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_set_comment@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='a0b65871' name='game'/>
      <parameter type-id='8f92235e' name='ply'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='game.c' language='LANG_C11'>
    <pointer-type-def type-id='a0b65871' size-in-bits='64' id='5a0d1741'/>
    <pointer-type-def type-id='e5d866b5' size-in-bits='64' id='a3f8e17e'/>
    <pointer-type-def type-id='b6d1eb1d' size-in-bits='64' id='9b084030'/>
    <pointer-type-def type-id='9b084030' size-in-bits='64' id='27fce8ee'/>
    <function-decl name='cbg_oware_game_new' mangled-name='cbg_oware_game_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='start'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='5a0d1741' name='game'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_free' mangled-name='cbg_oware_game_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_free@@COMBGAMES_1.1'>
      <parameter type-id='a0b65871' name='game'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_oware_game_rules' mangled-name='cbg_oware_game_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_rules@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='27fce8ee' name='rules'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_move_check' mangled-name='cbg_oware_game_move_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_move_check@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='8f92235e' name='house'/>
      <parameter type-id='4aafb922' name='fault'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_play' mangled-name='cbg_oware_game_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_play@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='a0b65871' name='game'/>
      <parameter type-id='8f92235e' name='house'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_undo' mangled-name='cbg_oware_game_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_undo@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='a0b65871' name='game'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_score' mangled-name='cbg_oware_game_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_score@@COMBGAMES_1.1'>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='3ff5601b' name='side'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_oware_game_state' mangled-name='cbg_oware_game_state' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_state@@COMBGAMES_1.1'>
      <parameter type-id='69c886d6' name='game'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_oware_game_ending' mangled-name='cbg_oware_game_ending' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_ending@@COMBGAMES_1.1'>
      <parameter type-id='69c886d6' name='game'/>
      <return type-id='3ff5601b'/>
    </function-decl>
    <function-decl name='cbg_oware_game_plies' mangled-name='cbg_oware_game_plies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_plies@@COMBGAMES_1.1'>
      <parameter type-id='69c886d6' name='game'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_oware_game_position' mangled-name='cbg_oware_game_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_position@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='8f92235e' name='ply'/>
      <parameter type-id='a3f8e17e' name='position'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_game_move' mangled-name='cbg_oware_game_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_move@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='8f92235e' name='ply'/>
      <parameter type-id='90421557' name='house'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='ogn_read.c' language='LANG_C11'>
    <function-decl name='cbg_oware_game_parse' mangled-name='cbg_oware_game_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_parse@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='5a0d1741' name='game'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='ogn_write.c' language='LANG_C11'>
    <function-decl name='cbg_oware_game_format' mangled-name='cbg_oware_game_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_game_format@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='69c886d6' name='game'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='moves.c' language='LANG_C11'>
    <function-decl name='cbg_oware_house_text' mangled-name='cbg_oware_house_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_house_text@@COMBGAMES_1.1'>
      <parameter type-id='8f92235e' name='house'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cbg_oware_moves_parse' mangled-name='cbg_oware_moves_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_moves_parse@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='90421557' name='houses'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_moves' mangled-name='cbg_oware_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_moves@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='90421557' name='houses'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_fault_text' mangled-name='cbg_oware_fault_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_fault_text@@COMBGAMES_1.1'>
      <parameter type-id='3ff5601b' name='fault'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cbg_oware_fault_name' mangled-name='cbg_oware_fault_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_fault_name@@COMBGAMES_1.1'>
      <parameter type-id='3ff5601b' name='fault'/>
      <return type-id='80f4b756'/>
    </function-decl>
    <function-decl name='cbg_oware_move_check' mangled-name='cbg_oware_move_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_move_check@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='8f92235e' name='house'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='4aafb922' name='fault'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_play' mangled-name='cbg_oware_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_play@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='8f92235e' name='house'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='a3f8e17e' name='after'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='perft.c' language='LANG_C11'>
    <function-decl name='cbg_oware_perft' mangled-name='cbg_oware_perft' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_perft@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='8f92235e' name='depth'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='5d6479ae' name='nodes'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='position.c' language='LANG_C11'>
    <function-decl name='cbg_oware_position_seeds' mangled-name='cbg_oware_position_seeds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_position_seeds@@COMBGAMES_1.1'>
      <parameter type-id='3fe8b55d' name='position'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_oware_position_parse' mangled-name='cbg_oware_position_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_position_parse@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='a3f8e17e' name='position'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_position_format' mangled-name='cbg_oware_position_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_position_format@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_position_draw' mangled-name='cbg_oware_position_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_position_draw@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='steps.c' language='LANG_C11'>
    <class-decl name='cbg_oware_step' size-in-bits='144' is-struct='yes' visibility='default' id='d1ef4cc9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='house' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='seeds' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='24'>
        <var-decl name='in_hand' type-id='b96825af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='houses' type-id='fa8ef949' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='captures' type-id='0f4b9e74' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_oware_step' type-id='d1ef4cc9' id='63b68e28'/>
    <pointer-type-def type-id='63b68e28' size-in-bits='64' id='56020ee1'/>
    <function-decl name='cbg_oware_steps' mangled-name='cbg_oware_steps' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_steps@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='3fe8b55d' name='position'/>
      <parameter type-id='8f92235e' name='house'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='56020ee1' name='steps'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='variants.c' language='LANG_C11'>
    <function-decl name='cbg_oware_rules_parse' mangled-name='cbg_oware_rules_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_rules_parse@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='27fce8ee' name='rules'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_rules_format' mangled-name='cbg_oware_rules_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_rules_format@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='996d4fc5' name='rules'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_oware_rules_free' mangled-name='cbg_oware_rules_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_oware_rules_free@@COMBGAMES_1.1'>
      <parameter type-id='9b084030' name='rules'/>
      <return type-id='48b5725f'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='corners.c' language='LANG_C11'>
    <class-decl name='cbg_pursuit_corner' size-in-bits='64' is-struct='yes' visibility='default' id='e2c4b488'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='vertex' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='dominator' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_pursuit_corner' type-id='e2c4b488' id='822141ed'/>
    <pointer-type-def type-id='822141ed' size-in-bits='64' id='97d8db0e'/>
    <function-decl name='cbg_pursuit_dismantle' mangled-name='cbg_pursuit_dismantle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_dismantle@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='97d8db0e' name='corners'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='number.c' language='LANG_C11'>
    <class-decl name='cbg_pursuit_explanation' size-in-bits='448' is-struct='yes' visibility='default' id='7f5cc498'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first_vertex' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='vertex_count' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='lower' type-id='8acee8dc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='upper' type-id='8acee8dc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_pursuit_reason' size-in-bits='192' is-struct='yes' visibility='default' id='7f3312d1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='cops' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='argument' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='corners' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='figures' type-id='6f7eb9e8' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_pursuit_explanation' type-id='7f5cc498' id='3f05d403'/>
    <typedef-decl name='cbg_pursuit_options' type-id='084e758d' id='051935be'/>
    <typedef-decl name='cbg_pursuit_reason' type-id='7f3312d1' id='8acee8dc'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='96' id='6f7eb9e8'>
      <subrange length='3' type-id='f0981eec' id='56f209d2'/>
    </array-type-def>
    <pointer-type-def type-id='3f05d403' size-in-bits='64' id='8daf9fce'/>
    <qualified-type-def type-id='051935be' const='yes' id='5a8d33ce'/>
    <pointer-type-def type-id='5a8d33ce' size-in-bits='64' id='7048afec'/>
    <class-decl name='cbg_pursuit_options' is-struct='yes' visibility='default' is-declaration-only='yes' id='084e758d'/>
    <function-decl name='cbg_pursuit_cop_number' mangled-name='cbg_pursuit_cop_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_cop_number@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='7e0b1c6f' name='cop_number'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_explain' mangled-name='cbg_pursuit_explain' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_explain@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='7e0b1c6f' name='cop_number'/>
      <parameter type-id='8daf9fce' name='parts'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_cops_win' mangled-name='cbg_pursuit_cops_win' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_cops_win@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='4aafb922' name='cops_win'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='reasons.c' language='LANG_C11'>
    <qualified-type-def type-id='8acee8dc' const='yes' id='d3a5b86c'/>
    <pointer-type-def type-id='d3a5b86c' size-in-bits='64' id='73e11632'/>
    <function-decl name='cbg_pursuit_format_reason' mangled-name='cbg_pursuit_format_reason' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_format_reason@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='73e11632' name='reason'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='solution.c' language='LANG_C11'>
    <typedef-decl name='cbg_pursuit_solution' type-id='5206d246' id='baafa1bf'/>
    <pointer-type-def type-id='baafa1bf' size-in-bits='64' id='8dee793c'/>
    <qualified-type-def type-id='baafa1bf' const='yes' id='5c82cfaf'/>
    <pointer-type-def type-id='5c82cfaf' size-in-bits='64' id='26ecae5f'/>
    <class-decl name='cbg_pursuit_solution' is-struct='yes' visibility='default' is-declaration-only='yes' id='5206d246'/>
    <function-decl name='cbg_pursuit_solution_free' mangled-name='cbg_pursuit_solution_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_solution_free@@COMBGAMES_1.0'>
      <parameter type-id='8dee793c' name='solution'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_pursuit_solution_cops' mangled-name='cbg_pursuit_solution_cops' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_solution_cops@@COMBGAMES_1.0'>
      <parameter type-id='26ecae5f' name='solution'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_pursuit_solution_capture_time' mangled-name='cbg_pursuit_solution_capture_time' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_solution_capture_time@@COMBGAMES_1.0'>
      <parameter type-id='26ecae5f' name='solution'/>
      <return type-id='9da381c4'/>
    </function-decl>
    <function-decl name='cbg_pursuit_solution_placement' mangled-name='cbg_pursuit_solution_placement' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_solution_placement@@COMBGAMES_1.0'>
      <parameter type-id='26ecae5f' name='solution'/>
      <return type-id='a6798dcc'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='solve.c' language='LANG_C11'>
    <pointer-type-def type-id='8dee793c' size-in-bits='64' id='84689da2'/>
    <function-decl name='cbg_pursuit_solve' mangled-name='cbg_pursuit_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_solve@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='84689da2' name='solution'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_solve_fewest' mangled-name='cbg_pursuit_solve_fewest' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_solve_fewest@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='7e0b1c6f' name='cop_number'/>
      <parameter type-id='84689da2' name='solution'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_throttle' mangled-name='cbg_pursuit_throttle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_throttle@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='7e0b1c6f' name='throttling_number'/>
      <parameter type-id='84689da2' name='solution'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='census.c' language='LANG_C11'>
    <class-decl name='cbg_pursuit_census_entry' size-in-bits='192' is-struct='yes' visibility='default' id='3a303c65'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='value' type-id='4235e88e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='status' type-id='6d9427e5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='vertices' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_pursuit_census_entry' type-id='3a303c65' id='6ae7b814'/>
    <pointer-type-def type-id='6ae7b814' size-in-bits='64' id='15871c45'/>
    <qualified-type-def type-id='4235e88e' const='yes' id='4586213e'/>
    <pointer-type-def type-id='4586213e' size-in-bits='64' id='8626127c'/>
    <function-decl name='cbg_pursuit_census' mangled-name='cbg_pursuit_census' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_census@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='9c313c2d' name='first_line'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='4aafb922' name='cop_numbers'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_census_by' mangled-name='cbg_pursuit_census_by' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_census_by@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='9c313c2d' name='first_line'/>
      <parameter type-id='3ff5601b' name='measure'/>
      <parameter type-id='8626127c' name='range'/>
      <parameter type-id='a0eb0f08' name='seconds_each'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='15871c45' name='entries'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='best_move.c' language='LANG_C11'>
    <class-decl name='cbg_pursuit_move' size-in-bits='1024' is-struct='yes' visibility='default' id='88f9d24c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='to' type-id='388e96b8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_pursuit_position' size-in-bits='1088' is-struct='yes' visibility='default' id='4a903432'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='stage' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='robber' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='cops' type-id='388e96b8' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_pursuit_move' type-id='88f9d24c' id='121a932d'/>
    <typedef-decl name='cbg_pursuit_position' type-id='4a903432' id='d185bc23'/>
    <typedef-decl name='cbg_pursuit_table' type-id='92d21337' id='e5971044'/>
    <array-type-def dimensions='1' type-id='8f92235e' size-in-bits='1024' id='388e96b8'>
      <subrange length='32' type-id='f0981eec' id='ae5bde82'/>
    </array-type-def>
    <pointer-type-def type-id='121a932d' size-in-bits='64' id='9bb1499a'/>
    <qualified-type-def type-id='d185bc23' const='yes' id='0dcc2a13'/>
    <pointer-type-def type-id='0dcc2a13' size-in-bits='64' id='f16677bb'/>
    <qualified-type-def type-id='e5971044' const='yes' id='80ee8cd4'/>
    <pointer-type-def type-id='80ee8cd4' size-in-bits='64' id='f587f3da'/>
    <class-decl name='cbg_pursuit_table' is-struct='yes' visibility='default' is-declaration-only='yes' id='92d21337'/>
    <function-decl name='cbg_pursuit_table_best_move' mangled-name='cbg_pursuit_table_best_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_table_best_move@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='f587f3da' name='table'/>
      <parameter type-id='f16677bb' name='position'/>
      <parameter type-id='9bb1499a' name='move'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='table.c' language='LANG_C11'>
    <pointer-type-def type-id='d185bc23' size-in-bits='64' id='598e6460'/>
    <pointer-type-def type-id='e5971044' size-in-bits='64' id='3243baaf'/>
    <pointer-type-def type-id='3243baaf' size-in-bits='64' id='a59e9f5f'/>
    <qualified-type-def type-id='121a932d' const='yes' id='91f2d71d'/>
    <pointer-type-def type-id='91f2d71d' size-in-bits='64' id='f848cb95'/>
    <function-decl name='cbg_pursuit_table_new' mangled-name='cbg_pursuit_table_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_table_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='a59e9f5f' name='table'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_table_free' mangled-name='cbg_pursuit_table_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_table_free@@COMBGAMES_1.0'>
      <parameter type-id='3243baaf' name='table'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_pursuit_table_cops' mangled-name='cbg_pursuit_table_cops' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_table_cops@@COMBGAMES_1.0'>
      <parameter type-id='f587f3da' name='table'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_pursuit_table_play' mangled-name='cbg_pursuit_table_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_table_play@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='f587f3da' name='table'/>
      <parameter type-id='f16677bb' name='position'/>
      <parameter type-id='f848cb95' name='move'/>
      <parameter type-id='598e6460' name='after'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='values.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_table_turns_left' mangled-name='cbg_pursuit_table_turns_left' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_table_turns_left@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='f587f3da' name='table'/>
      <parameter type-id='f16677bb' name='position'/>
      <parameter type-id='cb785ebf' name='turns'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='ghosts.c' language='LANG_C11'>
    <class-decl name='cbg_pursuit_chase' size-in-bits='320' is-struct='yes' visibility='default' id='9f6b0755'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='green' type-id='ae46ffd6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='blue' type-id='ae46ffd6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='pacman' type-id='ae46ffd6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='phase' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='green_rule' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='blue_rule' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='captured' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_pursuit_grid' size-in-bits='128' is-struct='yes' visibility='default' id='da1bfa59'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='green_corner' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='blue_corner' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cbg_pursuit_point' size-in-bits='64' is-struct='yes' visibility='default' id='cebf4569'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_pursuit_chase' type-id='9f6b0755' id='80e187fe'/>
    <typedef-decl name='cbg_pursuit_grid' type-id='da1bfa59' id='a1915870'/>
    <typedef-decl name='cbg_pursuit_point' type-id='cebf4569' id='ae46ffd6'/>
    <pointer-type-def type-id='80e187fe' size-in-bits='64' id='f7b0ad35'/>
    <pointer-type-def type-id='ae46ffd6' size-in-bits='64' id='5e4f6261'/>
    <qualified-type-def type-id='80e187fe' const='yes' id='745148ce'/>
    <pointer-type-def type-id='745148ce' size-in-bits='64' id='fff5beec'/>
    <qualified-type-def type-id='a1915870' const='yes' id='be8f52e0'/>
    <pointer-type-def type-id='be8f52e0' size-in-bits='64' id='c59f53fe'/>
    <qualified-type-def type-id='ae46ffd6' const='yes' id='567cbec6'/>
    <pointer-type-def type-id='567cbec6' size-in-bits='64' id='12608d84'/>
    <function-decl name='cbg_pursuit_grid_start' mangled-name='cbg_pursuit_grid_start' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_grid_start@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c59f53fe' name='grid'/>
      <parameter type-id='f7b0ad35' name='chase'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_grid_play' mangled-name='cbg_pursuit_grid_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_grid_play@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c59f53fe' name='grid'/>
      <parameter type-id='fff5beec' name='chase'/>
      <parameter type-id='12608d84' name='to'/>
      <parameter type-id='f7b0ad35' name='after'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_grid_rectangle' mangled-name='cbg_pursuit_grid_rectangle' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_grid_rectangle@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c59f53fe' name='grid'/>
      <parameter type-id='fff5beec' name='chase'/>
      <parameter type-id='5e4f6261' name='low'/>
      <parameter type-id='5e4f6261' name='high'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_grid_bound' mangled-name='cbg_pursuit_grid_bound' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_grid_bound@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c59f53fe' name='grid'/>
      <parameter type-id='cb785ebf' name='bound'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_rule_text' mangled-name='cbg_pursuit_rule_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_rule_text@@COMBGAMES_1.0'>
      <parameter type-id='3ff5601b' name='rule'/>
      <return type-id='80f4b756'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='phases.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_grid_phases_left' mangled-name='cbg_pursuit_grid_phases_left' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_grid_phases_left@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c59f53fe' name='grid'/>
      <parameter type-id='fff5beec' name='chase'/>
      <parameter type-id='90421557' name='phases'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='route.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_grid_longest_route' mangled-name='cbg_pursuit_grid_longest_route' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_grid_longest_route@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='c59f53fe' name='grid'/>
      <parameter type-id='fff5beec' name='chase'/>
      <parameter type-id='5e4f6261' name='route'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='damage.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_damage' mangled-name='cbg_pursuit_damage' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_damage@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='7e0b1c6f' name='damage'/>
      <parameter type-id='9bb1499a' name='placement'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='drunk.c' language='LANG_C11'>
    <class-decl name='cbg_pursuit_expectation' size-in-bits='128' is-struct='yes' visibility='default' id='390ebd8d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='lower' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='upper' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_pursuit_expectation' type-id='390ebd8d' id='ffc02e52'/>
    <pointer-type-def type-id='ffc02e52' size-in-bits='64' id='27b0275d'/>
    <function-decl name='cbg_pursuit_drunk' mangled-name='cbg_pursuit_drunk' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_drunk@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='27b0275d' name='time'/>
      <parameter type-id='9bb1499a' name='placement'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='dot.c' language='LANG_C11'>
    <class-decl name='cbg_pursuit_mark' size-in-bits='64' is-struct='yes' visibility='default' id='9a5cd0d8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='vertex' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='cbg_pursuit_mark' type-id='9a5cd0d8' id='285df8c1'/>
    <qualified-type-def type-id='285df8c1' const='yes' id='aab0a5b1'/>
    <pointer-type-def type-id='aab0a5b1' size-in-bits='64' id='4f14b301'/>
    <function-decl name='cbg_pursuit_format_dot' mangled-name='cbg_pursuit_format_dot' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_format_dot@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='4f14b301' name='marks'/>
      <parameter type-id='b59d7dce' name='mark_count'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='svg.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_format_svg' mangled-name='cbg_pursuit_format_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_format_svg@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='4f14b301' name='marks'/>
      <parameter type-id='b59d7dce' name='mark_count'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='options.c' language='LANG_C11'>
    <pointer-type-def type-id='051935be' size-in-bits='64' id='8eb3dd1d'/>
    <pointer-type-def type-id='8eb3dd1d' size-in-bits='64' id='dc253d95'/>
    <function-decl name='cbg_pursuit_options_new' mangled-name='cbg_pursuit_options_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_options_new@@COMBGAMES_1.0'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='dc253d95' name='options'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_options_free' mangled-name='cbg_pursuit_options_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_options_free@@COMBGAMES_1.0'>
      <parameter type-id='8eb3dd1d' name='options'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_pursuit_options_set_lazy' mangled-name='cbg_pursuit_options_set_lazy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_options_set_lazy@@COMBGAMES_1.0'>
      <parameter type-id='8eb3dd1d' name='options'/>
      <parameter type-id='3ff5601b' name='lazy'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_options_set_symmetry' mangled-name='cbg_pursuit_options_set_symmetry' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_options_set_symmetry@@COMBGAMES_1.1'>
      <parameter type-id='8eb3dd1d' name='options'/>
      <parameter type-id='3ff5601b' name='symmetry'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='play.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_is_captured' mangled-name='cbg_pursuit_is_captured' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_is_captured@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='f16677bb' name='position'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='4aafb922' name='captured'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_robber_moves' mangled-name='cbg_pursuit_robber_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_robber_moves@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='f16677bb' name='position'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='90421557' name='vertices'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_cop_moves' mangled-name='cbg_pursuit_cop_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_cop_moves@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='f16677bb' name='position'/>
      <parameter type-id='8f92235e' name='cop'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='90421557' name='vertices'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_play' mangled-name='cbg_pursuit_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_play@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='f16677bb' name='position'/>
      <parameter type-id='f848cb95' name='move'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='598e6460' name='after'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='text.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_options_set_rules' mangled-name='cbg_pursuit_options_set_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_options_set_rules@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='8eb3dd1d' name='options'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <return type-id='6d9427e5'/>
    </function-decl>
    <function-decl name='cbg_pursuit_options_format_rules' mangled-name='cbg_pursuit_options_format_rules' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_options_format_rules@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='extract.c' language='LANG_C11'>
    <typedef-decl name='cbg_pursuit_strategy' type-id='8212318c' id='b8893d25'/>
    <pointer-type-def type-id='b8893d25' size-in-bits='64' id='5910030a'/>
    <pointer-type-def type-id='5910030a' size-in-bits='64' id='5434eb60'/>
    <class-decl name='cbg_pursuit_strategy' is-struct='yes' visibility='default' is-declaration-only='yes' id='8212318c'/>
    <function-decl name='cbg_pursuit_strategy_new' mangled-name='cbg_pursuit_strategy_new' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_strategy_new@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='8f92235e' name='cops'/>
      <parameter type-id='7048afec' name='options'/>
      <parameter type-id='5434eb60' name='strategy'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='handle.c' language='LANG_C11'>
    <qualified-type-def type-id='b8893d25' const='yes' id='f575f6d5'/>
    <pointer-type-def type-id='f575f6d5' size-in-bits='64' id='67b3d36d'/>
    <function-decl name='cbg_pursuit_strategy_free' mangled-name='cbg_pursuit_strategy_free' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_strategy_free@@COMBGAMES_1.1'>
      <parameter type-id='5910030a' name='strategy'/>
      <return type-id='48b5725f'/>
    </function-decl>
    <function-decl name='cbg_pursuit_strategy_cops' mangled-name='cbg_pursuit_strategy_cops' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_strategy_cops@@COMBGAMES_1.1'>
      <parameter type-id='67b3d36d' name='strategy'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_pursuit_strategy_move_count' mangled-name='cbg_pursuit_strategy_move_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_strategy_move_count@@COMBGAMES_1.1'>
      <parameter type-id='67b3d36d' name='strategy'/>
      <return type-id='8f92235e'/>
    </function-decl>
    <function-decl name='cbg_pursuit_strategy_options' mangled-name='cbg_pursuit_strategy_options' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_strategy_options@@COMBGAMES_1.1'>
      <parameter type-id='67b3d36d' name='strategy'/>
      <return type-id='7048afec'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='read.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_strategy_parse' mangled-name='cbg_pursuit_strategy_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_strategy_parse@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='80f4b756' name='text'/>
      <parameter type-id='b59d7dce' name='length'/>
      <parameter type-id='5434eb60' name='strategy'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='verify.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_strategy_verify' mangled-name='cbg_pursuit_strategy_verify' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_strategy_verify@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='67b3d36d' name='strategy'/>
      <parameter type-id='cb785ebf' name='capture_time'/>
      <parameter type-id='26a90f95' name='flaw'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
  <abi-instr address-size='64' path='write.c' language='LANG_C11'>
    <function-decl name='cbg_pursuit_strategy_format' mangled-name='cbg_pursuit_strategy_format' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='cbg_pursuit_strategy_format@@COMBGAMES_1.1'>
      <parameter type-id='7efa3df9' name='context'/>
      <parameter type-id='457e1361' name='graph'/>
      <parameter type-id='67b3d36d' name='strategy'/>
      <parameter type-id='26a90f95' name='buffer'/>
      <parameter type-id='b59d7dce' name='capacity'/>
      <parameter type-id='78c01427' name='count'/>
      <return type-id='6d9427e5'/>
    </function-decl>
  </abi-instr>
</abi-corpus>
