"""The C headers for ctypes. `make bindings` generates this file: do not edit it."""

from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_double, c_size_t, c_void_p
from ctypes import c_int32, c_int64, c_uint8, c_uint32, c_uint64
from typing import Any

from .handle import Handle

CBG_VERSION_MAJOR = 1
CBG_VERSION_MINOR = 1
CBG_OK = 0
CBG_INVALID_ARGUMENT = 1
CBG_PARSE_ERROR = 2
CBG_ILLEGAL_MOVE = 3
CBG_BUFFER_TOO_SMALL = 4
CBG_OUT_OF_MEMORY = 5
CBG_MEMORY_LIMIT = 6
CBG_TIME_LIMIT = 7
CBG_CANCELLED = 8
CBG_TOO_LARGE = 9
CBG_CALLBACK_FAILED = 10
CBG_NONE = -1
CBG_VECTOR_PLAIN = 0
CBG_VECTOR_AVX2 = 1
CBG_VECTOR_AVX512 = 2
CBG_MAX_THREADS = 256
CBG_AWALE_MAX_PITS = 16
CBG_AWALE_MAX_SEEDS = 2147483647
CBG_AWALE_MAX_SOLVED_SEEDS = 255
CBG_AWALE_EMPTY = 0
CBG_AWALE_NORMAL = 1
CBG_AWALE_WINNING = 2
CBG_AWALE_OVERLOADED = 3
CBG_GRAPH_MAX_VERTICES = 16777216
CBG_GRAPH_MAX_EDGES = 1073741824
CBG_GRAPH_MAX_LABEL_BYTES = 1023
CBG_GRAPH_MAX_NESTING = 100
CBG_GRAPH_FORMAT_DETECT = 0
CBG_GRAPH_FORMAT_GRAPH6 = 1
CBG_GRAPH_FORMAT_SPARSE6 = 2
CBG_GRAPH_FORMAT_EDGES = 3
CBG_GRAPH_FORMAT_ADJACENCY = 4
CBG_GRAPH_FORMAT_MATRIX = 5
CBG_GRAPH_FORMAT_DIMACS = 6
CBG_GRAPH_FORMAT_DIGRAPH6 = 7
CBG_GRAPH_FORMAT_METIS = 8
CBG_GRAPH_FORMAT_MATRIX_MARKET = 9
CBG_GRAPH_FORMAT_GML = 10
CBG_GRAPH_FORMAT_PAJEK = 11
CBG_GRAPH_FORMAT_DOT = 12
CBG_GRAPH_FORMAT_KONECT = 13
CBG_GRAPH_FORMAT_LGL = 14
CBG_GRAPH_FORMAT_MAZE = 15
CBG_GRAPH_HEADER_DETECT = 0
CBG_GRAPH_HEADER_PRESENT = 1
CBG_GRAPH_HEADER_ABSENT = 2
CBG_GYGES_WIDTH = 6
CBG_GYGES_GOAL_A = 36
CBG_GYGES_GOAL_B = 37
CBG_GYGES_SQUARES = 38
CBG_GYGES_PIECES = 12
CBG_GYGES_NO_SQUARE = 255
CBG_GYGES_SOUTH = 0
CBG_GYGES_NORTH = 1
CBG_GYGES_MAX_MOVES = 1800
CBG_GYGES_MAX_PATH = 62
CBG_GYGES_MAX_DEPTH = 32
CBG_GYGES_MAX_PLIES = 100000
CBG_GYGES_MAX_LEVEL = 6
CBG_GYGES_MAX_TEXT = 256
CBG_GYGES_FAULT_NONE = 0
CBG_GYGES_FAULT_GAME_OVER = 1
CBG_GYGES_FAULT_NO_PIECE = 2
CBG_GYGES_FAULT_WRONG_ROW = 3
CBG_GYGES_FAULT_NOT_ADJACENT = 4
CBG_GYGES_FAULT_INTERVAL_TWICE = 5
CBG_GYGES_FAULT_BLOCKED = 6
CBG_GYGES_FAULT_TOO_SHORT = 7
CBG_GYGES_FAULT_TOO_LONG = 8
CBG_GYGES_FAULT_OWN_GOAL = 9
CBG_GYGES_FAULT_GOAL_TOO_EARLY = 10
CBG_GYGES_FAULT_DROP_MISSING = 11
CBG_GYGES_FAULT_DROP_NEEDLESS = 12
CBG_GYGES_FAULT_DROP_OCCUPIED = 13
CBG_GYGES_FAULT_DROP_TOO_FAR = 14
CBG_GYGES_FAULT_NO_CHANGE = 15
CBG_GYGES_FAULT_NO_PATH = 16
CBG_GYGES_FAULT_AMBIGUOUS = 17
CBG_GYGES_SETTING_UP = 0
CBG_GYGES_PLAYING = 1
CBG_GYGES_SOUTH_WON = 2
CBG_GYGES_NORTH_WON = 3
CBG_GYGES_DRAWN = 4
CBG_GYGES_HUMAN = 0
CBG_GYGES_WIN_SCORE = 30000
CBG_GYGES_MAX_ESTIMATE = 20000
CBG_IMPARTIAL_MAX_HEAPS = 16
CBG_IMPARTIAL_MAX_COMPONENTS = 1048576
CBG_IMPARTIAL_MAX_VECTORS = 1048576
CBG_IMPARTIAL_MAX_DIGITS = 255
CBG_IMPARTIAL_MAX_NODES = 2147483647
CBG_IMPARTIAL_MAX_GRUNDY_BITS = 32
CBG_IMPARTIAL_MAX_OUTCOME_BITS = 40
CBG_IMPARTIAL_MAX_SEQUENCE_BITS = 40
CBG_IMPARTIAL_MAX_ALL_BUT_BITS = 31
CBG_IMPARTIAL_MAX_HEXADECIMAL_BITS = 24
CBG_IMPARTIAL_MAX_MISERE_MOVES = 67108864
CBG_IMPARTIAL_NIM = 1
CBG_IMPARTIAL_SUBTRACTION = 2
CBG_IMPARTIAL_ALL_BUT = 3
CBG_IMPARTIAL_SQUARES = 4
CBG_IMPARTIAL_OCTAL = 5
CBG_IMPARTIAL_GRUNDY = 6
CBG_IMPARTIAL_WYTHOFF = 7
CBG_IMPARTIAL_VECTORS = 8
CBG_IMPARTIAL_GRAPH = 9
CBG_IMPARTIAL_FUNCTION = 10
CBG_IMPARTIAL_HEXADECIMAL = 11
CBG_IMPARTIAL_LASKER = 12
CBG_IMPARTIAL_EUCLID = 13
CBG_IMPARTIAL_MOCK_TURTLES = 14
CBG_IMPARTIAL_RULER = 15
CBG_IMPARTIAL_TURNING_CORNERS = 16
CBG_IMPARTIAL_LABELLED_GRAPH = 17
CBG_IMPARTIAL_TRAIT_NOTATION = 1
CBG_IMPARTIAL_TRAIT_TOKENS = 2
CBG_IMPARTIAL_TRAIT_BOARD = 4
CBG_IMPARTIAL_TRAIT_SEQUENCE = 8
CBG_IMPARTIAL_TRAIT_PERIOD = 16
CBG_IMPARTIAL_TRAIT_COSTLY = 32
CBG_IMPARTIAL_TRAIT_SPLITS = 64
CBG_IMPARTIAL_TRAIT_MANY_PARTS = 128
CBG_IMPARTIAL_TRAIT_LABELS = 256
CBG_IMPARTIAL_VALUES_IF_CHEAP = 0
CBG_IMPARTIAL_VALUES_NEVER = 1
CBG_IMPARTIAL_VALUES_ALWAYS = 2
CBG_IMPARTIAL_MAX_BOARD_SIZE = 960
CBG_IMPARTIAL_MAX_BOARD_EDGES = 65535
CBG_IMPARTIAL_MAX_PART_BYTES = 1048576
CBG_IMPARTIAL_CRAM = 32
CBG_IMPARTIAL_CHOMP = 33
CBG_IMPARTIAL_NODE_KAYLES = 34
CBG_IMPARTIAL_ARC_KAYLES = 35
CBG_IMPARTIAL_HACKENBUSH = 36
CBG_IMPARTIAL_GEOGRAPHY = 37
CBG_IMPARTIAL_MAX_QUOTIENT_ORDER = 16384
CBG_OWARE_ROW = 6
CBG_OWARE_HOUSES = 12
CBG_OWARE_SEEDS = 48
CBG_OWARE_SOUTH = 0
CBG_OWARE_NORTH = 1
CBG_OWARE_MAX_STEPS = 64
CBG_OWARE_MAX_DEPTH = 64
CBG_OWARE_MAX_PLIES = 10000
CBG_OWARE_MAX_TAGS = 256
CBG_OWARE_MAX_ENDGAME_SEEDS = 30
CBG_OWARE_MAX_LEVEL = 8
CBG_OWARE_MAX_TEXT = 512
CBG_OWARE_FAULT_NONE = 0
CBG_OWARE_FAULT_GAME_OVER = 1
CBG_OWARE_FAULT_WRONG_SIDE = 2
CBG_OWARE_FAULT_EMPTY = 3
CBG_OWARE_FAULT_MUST_FEED = 4
CBG_OWARE_FAULT_GRAND_SLAM = 5
CBG_OWARE_STEP_LIFT = 0
CBG_OWARE_STEP_SOW = 1
CBG_OWARE_STEP_SKIP = 2
CBG_OWARE_STEP_CAPTURE = 3
CBG_OWARE_STEP_SPARE = 4
CBG_OWARE_PLAYING = 1
CBG_OWARE_SOUTH_WON = 2
CBG_OWARE_NORTH_WON = 3
CBG_OWARE_DRAWN = 4
CBG_OWARE_ENDING_NONE = 0
CBG_OWARE_ENDING_MAJORITY = 1
CBG_OWARE_ENDING_NO_MOVE = 2
CBG_OWARE_ENDING_REPETITION = 3
CBG_OWARE_ENDING_PLY_LIMIT = 4
CBG_OWARE_WITH_BOUNDS = 0
CBG_OWARE_VALUES_ONLY = 1
CBG_OWARE_WIN_SCORE = 30000
CBG_OWARE_TABLE_SCORE = 25000
CBG_OWARE_MAX_ESTIMATE = 20000
CBG_PURSUIT_MAX_COPS = 1000000
CBG_PURSUIT_MAX_TABLE_COPS = 32
CBG_PURSUIT_MAX_GRID_SIDE = 1000000
CBG_PURSUIT_MAX_TEXT = 512
CBG_PURSUIT_CENSUS_COP_NUMBER = 0
CBG_PURSUIT_CENSUS_CAPTURE_TIME = 1
CBG_PURSUIT_CENSUS_THROTTLING = 2
CBG_PURSUIT_PLACE_COPS = 0
CBG_PURSUIT_PLACE_ROBBER = 1
CBG_PURSUIT_MOVE_COPS = 2
CBG_PURSUIT_MOVE_ROBBER = 3
CBG_PURSUIT_CAPTURED = 4
CBG_PURSUIT_REMOVED = 2147483647
CBG_PURSUIT_BOTTOM_LEFT = 0
CBG_PURSUIT_BOTTOM_RIGHT = 1
CBG_PURSUIT_TOP_LEFT = 2
CBG_PURSUIT_TOP_RIGHT = 3
CBG_PURSUIT_NO_RULE = 0
CBG_PURSUIT_RULE_V1 = 1
CBG_PURSUIT_RULE_V2 = 2
CBG_PURSUIT_RULE_V3 = 3
CBG_PURSUIT_RULE_B1 = 4
CBG_PURSUIT_RULE_B2 = 5
CBG_PURSUIT_RULE_B3 = 6
CBG_PURSUIT_MAX_DAMAGE_VERTICES = 64
CBG_PURSUIT_MARK_COP = 0
CBG_PURSUIT_MARK_ROBBER = 1
CBG_PURSUIT_MARK_ROUTE = 2
CBG_PURSUIT_MARK_RECTANGLE = 3
CBG_PURSUIT_MAX_MARKS = 4194304
CBG_PURSUIT_BY_NEEDING_A_COP = 1
CBG_PURSUIT_BY_FILLING = 2
CBG_PURSUIT_BY_SOLVED_ESCAPE = 3
CBG_PURSUIT_BY_SOLVED_CAPTURE = 4
CBG_PURSUIT_BY_DISMANTLING = 5
CBG_PURSUIT_BY_NOT_DISMANTLING = 6
CBG_PURSUIT_BY_GIRTH = 7
CBG_PURSUIT_BY_COMMON_NEIGHBOURS = 8
CBG_PURSUIT_BY_PRODUCT = 9
CBG_PURSUIT_BY_TREEWIDTH = 10
CBG_PURSUIT_BY_PLANARITY = 11
CBG_PURSUIT_BY_GUARDS = 12
CBG_PURSUIT_BY_DOMINATION = 13
CBG_PURSUIT_BY_FEW_CYCLES = 14
CBG_PURSUIT_BY_LEAST_DEGREE = 15
CBG_PURSUIT_BY_PAIRS = 16
CBG_PURSUIT_BY_SOURCES = 17
CBG_PURSUIT_BY_ACYCLICITY = 18
CBG_PURSUIT_MAX_STRATEGY_MOVES = 1073741824


class cbg_awale_options(Handle):
    pass


class cbg_awale_solutions(Handle):
    pass


class cbg_awale_table(Handle):
    pass


class cbg_context(Handle):
    pass


class cbg_graph(Handle):
    pass


class cbg_graph_options(Handle):
    pass


class cbg_gyges_engine(Handle):
    pass


class cbg_gyges_game(Handle):
    pass


class cbg_gyges_options(Handle):
    pass


class cbg_impartial_custom(Handle):
    pass


class cbg_impartial_options(Handle):
    pass


class cbg_impartial_quotient(Handle):
    pass


class cbg_impartial_rules(Handle):
    pass


class cbg_impartial_sequence(Handle):
    pass


class cbg_impartial_solver(Handle):
    pass


class cbg_impartial_sum(Handle):
    pass


class cbg_impartial_table(Handle):
    pass


class cbg_oware_endgames(Handle):
    pass


class cbg_oware_engine(Handle):
    pass


class cbg_oware_game(Handle):
    pass


class cbg_oware_options(Handle):
    pass


class cbg_oware_rules(Handle):
    pass


class cbg_pursuit_options(Handle):
    pass


class cbg_pursuit_solution(Handle):
    pass


class cbg_pursuit_strategy(Handle):
    pass


class cbg_pursuit_table(Handle):
    pass


class cbg_bounds(Structure):
    _fields_ = [
        ("lower", c_int64),
        ("upper", c_int64),
    ]


class cbg_awale_board(Structure):
    _fields_ = [
        ("pits", c_uint32),
        ("seeds", c_uint32 * CBG_AWALE_MAX_PITS),
    ]


class cbg_awale_predecessor(Structure):
    _fields_ = [
        ("board", cbg_awale_board),
        ("move", c_uint32),
    ]


class cbg_awale_ending(Structure):
    _fields_ = [
        ("moves", c_uint64),
        ("period", c_uint64),
        ("saved", c_uint32),
        ("board", cbg_awale_board),
    ]


class cbg_awale_census(Structure):
    _fields_ = [
        ("boards", c_uint64),
        ("max_moves", c_uint64),
        ("boards_at_max", c_uint64),
        ("total_moves", c_uint64),
        ("priority_optimal", c_uint64),
    ]


class cbg_graph_cursor(Structure):
    _fields_ = [
        ("offset", c_uint64),
        ("lines", c_uint64),
        ("graph_line", c_uint64),
        ("format", c_int64),
    ]


class cbg_graph_point(Structure):
    _fields_ = [
        ("x", c_double),
        ("y", c_double),
    ]


class cbg_gyges_position(Structure):
    _fields_ = [
        ("rings", c_uint8 * CBG_GYGES_SQUARES),
        ("side", c_uint8),
    ]


class cbg_gyges_move(Structure):
    _fields_ = [
        ("start", c_uint8),
        ("end", c_uint8),
        ("drop", c_uint8),
    ]


class cbg_gyges_path(Structure):
    _fields_ = [
        ("length", c_uint8),
        ("drop", c_uint8),
        ("squares", c_uint8 * CBG_GYGES_MAX_PATH),
    ]


class cbg_gyges_analysis(Structure):
    _fields_ = [
        ("nodes", c_uint64),
        ("seconds", c_double),
        ("score", c_int32),
        ("depth", c_uint32),
        ("line_length", c_uint32),
        ("threads", c_uint32),
        ("line", cbg_gyges_move * CBG_GYGES_MAX_DEPTH),
    ]


class cbg_impartial_component(Structure):
    _fields_ = [
        ("rules", c_void_p),
        ("heaps", c_uint64 * CBG_IMPARTIAL_MAX_HEAPS),
    ]


class cbg_impartial_move(Structure):
    _fields_ = [
        ("component", c_uint32),
        ("parts", c_uint32),
        ("to", c_uint64 * CBG_IMPARTIAL_MAX_HEAPS * 2),
    ]


class cbg_impartial_cursor(Structure):
    _fields_ = [
        ("place", c_uint64 * 3),
    ]


class cbg_impartial_answer(Structure):
    _fields_ = [
        ("winning", c_int32),
        ("terminal", c_int32),
        ("has_move", c_int32),
        ("has_grundy", c_int32),
        ("grundy", c_uint64),
        ("move", cbg_impartial_move),
    ]


class cbg_impartial_ply(Structure):
    _fields_ = [
        ("component", c_uint32),
        ("parts", c_uint32),
        ("address", c_uint64 * 3),
    ]


class cbg_impartial_ply_answer(Structure):
    _fields_ = [
        ("winning", c_int32),
        ("terminal", c_int32),
        ("has_move", c_int32),
        ("has_grundy", c_int32),
        ("grundy", c_uint64),
        ("ply", cbg_impartial_ply),
    ]


class cbg_impartial_custom_move(Structure):
    _fields_ = [
        ("part", c_int64),
        ("label", c_uint64),
    ]


class cbg_impartial_custom_answer(Structure):
    _fields_ = [
        ("winning", c_int32),
        ("terminal", c_int32),
        ("has_move", c_int32),
        ("has_grundy", c_int32),
        ("grundy", c_uint64),
        ("move", cbg_impartial_custom_move),
    ]


class cbg_oware_position(Structure):
    _fields_ = [
        ("houses", c_uint8 * CBG_OWARE_HOUSES),
        ("captures", c_uint8 * 2),
        ("side", c_uint8),
    ]


class cbg_oware_step(Structure):
    _fields_ = [
        ("kind", c_uint8),
        ("house", c_uint8),
        ("seeds", c_uint8),
        ("in_hand", c_uint8),
        ("houses", c_uint8 * CBG_OWARE_HOUSES),
        ("captures", c_uint8 * 2),
    ]


class cbg_oware_endgame(Structure):
    _fields_ = [
        ("value", c_int32),
        ("low", c_int32),
        ("high", c_int32),
    ]


class cbg_oware_analysis(Structure):
    _fields_ = [
        ("nodes", c_uint64),
        ("seconds", c_double),
        ("score", c_int32),
        ("depth", c_uint32),
        ("line_length", c_uint32),
        ("threads", c_uint32),
        ("line", c_uint8 * CBG_OWARE_MAX_DEPTH),
    ]


class cbg_pursuit_census_entry(Structure):
    _fields_ = [
        ("value", cbg_bounds),
        ("status", c_int32),
        ("vertices", c_uint32),
    ]


class cbg_pursuit_corner(Structure):
    _fields_ = [
        ("vertex", c_uint32),
        ("dominator", c_uint32),
    ]


class cbg_pursuit_position(Structure):
    _fields_ = [
        ("stage", c_int32),
        ("robber", c_uint32),
        ("cops", c_uint32 * CBG_PURSUIT_MAX_TABLE_COPS),
    ]


class cbg_pursuit_move(Structure):
    _fields_ = [
        ("to", c_uint32 * CBG_PURSUIT_MAX_TABLE_COPS),
    ]


class cbg_pursuit_grid(Structure):
    _fields_ = [
        ("width", c_uint32),
        ("height", c_uint32),
        ("green_corner", c_int32),
        ("blue_corner", c_int32),
    ]


class cbg_pursuit_point(Structure):
    _fields_ = [
        ("x", c_uint32),
        ("y", c_uint32),
    ]


class cbg_pursuit_chase(Structure):
    _fields_ = [
        ("green", cbg_pursuit_point),
        ("blue", cbg_pursuit_point),
        ("pacman", cbg_pursuit_point),
        ("phase", c_uint32),
        ("green_rule", c_int32),
        ("blue_rule", c_int32),
        ("captured", c_int32),
    ]


class cbg_pursuit_expectation(Structure):
    _fields_ = [
        ("lower", c_double),
        ("upper", c_double),
    ]


class cbg_pursuit_mark(Structure):
    _fields_ = [
        ("kind", c_int32),
        ("vertex", c_uint32),
    ]


class cbg_pursuit_reason(Structure):
    _fields_ = [
        ("cops", c_uint32),
        ("argument", c_int32),
        ("corners", c_uint32),
        ("figures", c_uint32 * 3),
    ]


class cbg_pursuit_explanation(Structure):
    _fields_ = [
        ("first_vertex", c_uint32),
        ("vertex_count", c_uint32),
        ("lower", cbg_pursuit_reason),
        ("upper", cbg_pursuit_reason),
    ]


cbg_allocator = CFUNCTYPE(c_void_p, c_void_p, c_void_p, c_size_t, c_size_t)
cbg_progress = CFUNCTYPE(c_int32, c_void_p, c_char_p, c_uint64, c_uint64)
cbg_gyges_listener = CFUNCTYPE(None, c_void_p, POINTER(cbg_gyges_analysis))
cbg_impartial_rule_function = CFUNCTYPE(c_int32, c_void_p, POINTER(c_uint64), c_void_p)
cbg_impartial_custom_function = CFUNCTYPE(c_int32, c_void_p, POINTER(c_uint8), c_size_t, c_void_p)
cbg_oware_listener = CFUNCTYPE(None, c_void_p, POINTER(cbg_oware_analysis))

# The result of each function, and then its parameters.
PROTOTYPES: dict[str, list[Any]] = {
    "cbg_version_number": [c_uint32],
    "cbg_version_text": [c_char_p],
    "cbg_status_text": [c_char_p, c_int32],
    "cbg_context_new": [c_int32, POINTER(cbg_context)],
    "cbg_context_new_with_allocator": [c_int32, cbg_allocator, c_void_p, POINTER(cbg_context)],
    "cbg_context_free": [None, cbg_context],
    "cbg_context_set_memory_limit": [c_int32, cbg_context, c_uint64],
    "cbg_context_set_time_limit": [c_int32, cbg_context, c_double],
    "cbg_context_set_threads": [c_int32, cbg_context, c_uint32],
    "cbg_context_set_progress": [c_int32, cbg_context, cbg_progress, c_void_p],
    "cbg_context_set_progress_interval": [c_int32, cbg_context, c_double],
    "cbg_context_set_vector_limit": [c_int32, cbg_context, c_int32],
    "cbg_context_memory_limit": [c_uint64, cbg_context],
    "cbg_context_time_limit": [c_double, cbg_context],
    "cbg_context_threads": [c_uint32, cbg_context],
    "cbg_context_vector_level": [c_int32, cbg_context],
    "cbg_context_cancel": [None, cbg_context],
    "cbg_context_clear_cancel": [None, cbg_context],
    "cbg_context_error": [c_char_p, cbg_context],
    "cbg_context_memory_needed": [c_uint64, cbg_context],
    "cbg_awale_board_seeds": [c_uint32, POINTER(cbg_awale_board)],
    "cbg_awale_board_parse": [c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_awale_board)],
    "cbg_awale_board_format": [
        c_int32, cbg_context, POINTER(cbg_awale_board), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_awale_quota": [c_uint32, POINTER(cbg_awale_board), c_uint32],
    "cbg_awale_classify": [
        c_int32, cbg_context, POINTER(cbg_awale_board), c_uint32, POINTER(c_int32)
    ],
    "cbg_awale_moves": [
        c_int32, cbg_context, POINTER(cbg_awale_board), POINTER(c_uint32), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_awale_play": [
        c_int32, cbg_context, POINTER(cbg_awale_board), c_uint32, POINTER(cbg_awale_board)
    ],
    "cbg_awale_sowing_path": [
        c_int32, cbg_context, POINTER(cbg_awale_board), c_uint32, POINTER(c_uint32), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_awale_priority_move": [c_int32, cbg_context, POINTER(cbg_awale_board), POINTER(c_uint32)],
    "cbg_awale_predecessors": [
        c_int32, cbg_context, POINTER(cbg_awale_board), POINTER(cbg_awale_predecessor), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_awale_moves_parse": [
        c_int32, cbg_context, c_char_p, c_size_t, POINTER(c_uint32), c_size_t, POINTER(c_size_t)
    ],
    "cbg_awale_moves_format": [
        c_int32, cbg_context, POINTER(c_uint32), c_size_t, POINTER(cbg_awale_board), c_char_p,
        c_size_t, POINTER(c_size_t)
    ],
    "cbg_awale_replay": [
        c_int32, cbg_context, POINTER(cbg_awale_board), POINTER(c_uint32), c_size_t,
        POINTER(cbg_awale_ending)
    ],
    "cbg_awale_repeat": [
        c_int32, cbg_context, POINTER(cbg_awale_board), POINTER(c_uint32), c_size_t,
        POINTER(cbg_awale_ending)
    ],
    "cbg_awale_priority": [
        c_int32, cbg_context, POINTER(cbg_awale_board), POINTER(c_uint32), c_size_t,
        POINTER(c_size_t), POINTER(cbg_awale_ending)
    ],
    "cbg_awale_options_new": [c_int32, cbg_context, POINTER(cbg_awale_options)],
    "cbg_awale_options_free": [None, cbg_awale_options],
    "cbg_awale_options_set_target": [c_int32, cbg_awale_options, POINTER(cbg_awale_board)],
    "cbg_awale_options_set_overshoot": [c_int32, cbg_awale_options, c_int32],
    "cbg_awale_solve": [
        c_int32, cbg_context, POINTER(cbg_awale_board), cbg_awale_options, POINTER(cbg_bounds),
        POINTER(cbg_awale_solutions)
    ],
    "cbg_awale_best_move": [
        c_int32, cbg_context, POINTER(cbg_awale_board), POINTER(c_uint32), POINTER(cbg_bounds)
    ],
    "cbg_awale_solutions_free": [None, cbg_awale_solutions],
    "cbg_awale_solutions_count": [c_uint64, cbg_awale_solutions],
    "cbg_awale_solutions_get": [
        c_int32, cbg_context, cbg_awale_solutions, c_uint64, POINTER(c_uint32), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_awale_table_new": [c_int32, cbg_context, c_uint32, c_uint32, POINTER(cbg_awale_table)],
    "cbg_awale_table_reserve": [c_int32, cbg_context, c_uint32, c_uint32, POINTER(cbg_awale_table)],
    "cbg_awale_table_grow": [c_int32, cbg_context, cbg_awale_table],
    "cbg_awale_table_capacity": [c_uint64, cbg_awale_table],
    "cbg_awale_table_free": [None, cbg_awale_table],
    "cbg_awale_table_pits": [c_uint32, cbg_awale_table],
    "cbg_awale_table_seeds": [c_uint32, cbg_awale_table],
    "cbg_awale_table_distance": [
        c_int32, cbg_context, cbg_awale_table, POINTER(cbg_awale_board), POINTER(c_uint32)
    ],
    "cbg_awale_table_best_moves": [
        c_int32, cbg_context, cbg_awale_table, POINTER(cbg_awale_board), POINTER(c_uint32),
        c_size_t, POINTER(c_size_t)
    ],
    "cbg_awale_table_census": [
        c_int32, cbg_context, cbg_awale_table, c_uint32, POINTER(cbg_awale_census)
    ],
    "cbg_awale_table_boards": [
        c_int32, cbg_context, cbg_awale_table, c_uint32, c_uint32, POINTER(cbg_awale_board),
        c_size_t, POINTER(c_size_t)
    ],
    "cbg_graph_new": [
        c_int32, cbg_context, c_uint32, POINTER(c_uint32), c_size_t, POINTER(cbg_graph)
    ],
    "cbg_graph_new_directed": [
        c_int32, cbg_context, c_uint32, POINTER(c_uint32), c_size_t, POINTER(cbg_graph)
    ],
    "cbg_graph_new_named": [c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_graph)],
    "cbg_graph_new_grid": [c_int32, cbg_context, c_uint32, c_uint32, POINTER(cbg_graph)],
    "cbg_graph_new_labelled": [
        c_int32, cbg_context, cbg_graph, c_char_p, c_size_t, POINTER(cbg_graph)
    ],
    "cbg_graph_free": [None, cbg_graph],
    "cbg_graph_options_new": [c_int32, cbg_context, POINTER(cbg_graph_options)],
    "cbg_graph_options_free": [None, cbg_graph_options],
    "cbg_graph_options_set_format": [c_int32, cbg_graph_options, c_int32],
    "cbg_graph_options_set_header": [c_int32, cbg_graph_options, c_int32],
    "cbg_graph_options_set_directed": [c_int32, cbg_graph_options, c_int32],
    "cbg_graph_options_set_file_name": [c_int32, cbg_graph_options, c_char_p, c_size_t],
    "cbg_graph_parse": [
        c_int32, cbg_context, c_char_p, c_size_t, cbg_graph_options, POINTER(cbg_graph)
    ],
    "cbg_graph_parse_next": [
        c_int32, cbg_context, c_char_p, c_size_t, cbg_graph_options, POINTER(cbg_graph_cursor),
        POINTER(cbg_graph)
    ],
    "cbg_graph_text_is_stream": [c_int32, c_char_p, c_size_t],
    "cbg_graph_warning": [c_char_p, cbg_graph, c_uint32],
    "cbg_graph_vertex_count": [c_uint32, cbg_graph],
    "cbg_graph_edge_count": [c_uint32, cbg_graph],
    "cbg_graph_is_directed": [c_int32, cbg_graph],
    "cbg_graph_neighbours": [
        c_int32, cbg_context, cbg_graph, c_uint32, POINTER(c_uint32), c_size_t, POINTER(c_size_t)
    ],
    "cbg_graph_in_neighbours": [
        c_int32, cbg_context, cbg_graph, c_uint32, POINTER(c_uint32), c_size_t, POINTER(c_size_t)
    ],
    "cbg_graph_components": [
        c_int32, cbg_context, cbg_graph, POINTER(c_uint32), c_size_t, POINTER(c_size_t),
        POINTER(c_uint32)
    ],
    "cbg_graph_girth": [c_int32, cbg_context, cbg_graph, POINTER(c_int64)],
    "cbg_graph_label": [
        c_int32, cbg_context, cbg_graph, c_uint32, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_graph_find_vertex": [
        c_int32, cbg_context, cbg_graph, c_char_p, c_size_t, POINTER(c_uint32)
    ],
    "cbg_graph_grid_width": [c_uint32, cbg_graph],
    "cbg_graph_grid_wraps": [c_int32, cbg_graph],
    "cbg_graph_has_coordinates": [c_int32, cbg_graph],
    "cbg_graph_coordinates": [
        c_int32, cbg_context, cbg_graph, c_uint32, POINTER(c_uint32), POINTER(c_uint32)
    ],
    "cbg_graph_extent": [c_int32, cbg_context, cbg_graph, POINTER(c_uint32), POINTER(c_uint32)],
    "cbg_graph_vertex_at": [c_int32, cbg_context, cbg_graph, c_uint32, c_uint32, POINTER(c_int64)],
    "cbg_graph_format_graph6": [
        c_int32, cbg_context, cbg_graph, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_graph_format_sparse6": [
        c_int32, cbg_context, cbg_graph, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_graph_format_digraph6": [
        c_int32, cbg_context, cbg_graph, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_graph_layout": [
        c_int32, cbg_context, cbg_graph, POINTER(cbg_graph_point), c_size_t, POINTER(c_size_t)
    ],
    "cbg_graph_format_dot": [
        c_int32, cbg_context, cbg_graph, POINTER(c_uint32), c_size_t, c_char_p, c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_gyges_square_text": [c_char_p, c_uint32],
    "cbg_gyges_square_parse": [c_int32, cbg_context, c_char_p, c_size_t, POINTER(c_uint32)],
    "cbg_gyges_neighbours": [c_uint64, c_uint32],
    "cbg_gyges_adjacent": [c_int32, c_uint32, c_uint32],
    "cbg_gyges_position_parse": [
        c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_gyges_position)
    ],
    "cbg_gyges_position_format": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_position_draw": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_position_from_rows": [
        c_int32, cbg_context, POINTER(c_uint8), POINTER(c_uint8), POINTER(cbg_gyges_position)
    ],
    "cbg_gyges_position_from_squares": [
        c_int32, cbg_context, POINTER(c_uint8), POINTER(cbg_gyges_position)
    ],
    "cbg_gyges_position_rotate": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_position)
    ],
    "cbg_gyges_position_hash": [c_uint64, POINTER(cbg_gyges_position)],
    "cbg_gyges_winner": [c_int32, POINTER(cbg_gyges_position)],
    "cbg_gyges_playable_row": [c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(c_int32)],
    "cbg_gyges_moves": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_move), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_gyges_destinations": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_uint32, POINTER(c_uint64)
    ],
    "cbg_gyges_drops": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_uint32, c_uint32, POINTER(c_uint64)
    ],
    "cbg_gyges_can_win": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_int32, POINTER(c_int32)
    ],
    "cbg_gyges_play": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_move),
        POINTER(cbg_gyges_position)
    ],
    "cbg_gyges_move_format": [
        c_int32, cbg_context, POINTER(cbg_gyges_move), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_move_parse": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_char_p, c_size_t,
        POINTER(cbg_gyges_move)
    ],
    "cbg_gyges_fault_text": [c_char_p, c_int32],
    "cbg_gyges_fault_name": [c_char_p, c_int32],
    "cbg_gyges_move_check": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_move), POINTER(c_int32)
    ],
    "cbg_gyges_path_parse": [c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_gyges_path)],
    "cbg_gyges_path_format": [
        c_int32, cbg_context, POINTER(cbg_gyges_path), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_path_check": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_path),
        POINTER(c_int32), POINTER(c_uint32)
    ],
    "cbg_gyges_move_candidates": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_path),
        POINTER(cbg_gyges_move), c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_outline_check": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_path),
        POINTER(c_int32), POINTER(c_uint32)
    ],
    "cbg_gyges_move_path": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_move),
        POINTER(cbg_gyges_path)
    ],
    "cbg_gyges_reach": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_uint32, POINTER(cbg_gyges_path),
        c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_paths": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_uint32, POINTER(cbg_gyges_path),
        c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_format_svg": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_path), c_uint64,
        c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_perft": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_uint32, POINTER(c_uint64)
    ],
    "cbg_gyges_perft_divide": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_uint32, POINTER(c_uint64), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_gyges_prove": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), c_uint32, POINTER(cbg_bounds),
        POINTER(cbg_gyges_move), c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_game_new": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), POINTER(cbg_gyges_game)
    ],
    "cbg_gyges_game_parse": [c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_gyges_game)],
    "cbg_gyges_game_format": [
        c_int32, cbg_context, cbg_gyges_game, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_game_free": [None, cbg_gyges_game],
    "cbg_gyges_game_set_up": [c_int32, cbg_context, cbg_gyges_game, POINTER(c_uint8)],
    "cbg_gyges_game_play": [c_int32, cbg_context, cbg_gyges_game, POINTER(cbg_gyges_move)],
    "cbg_gyges_game_undo": [c_int32, cbg_context, cbg_gyges_game],
    "cbg_gyges_game_state": [c_int32, cbg_gyges_game],
    "cbg_gyges_game_plies": [c_uint32, cbg_gyges_game],
    "cbg_gyges_game_position": [
        c_int32, cbg_context, cbg_gyges_game, c_uint32, POINTER(cbg_gyges_position)
    ],
    "cbg_gyges_game_move": [
        c_int32, cbg_context, cbg_gyges_game, c_uint32, POINTER(cbg_gyges_move)
    ],
    "cbg_gyges_game_comment": [
        c_int32, cbg_context, cbg_gyges_game, c_uint32, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_gyges_game_set_player": [c_int32, cbg_context, cbg_gyges_game, c_int32, c_int32],
    "cbg_gyges_game_player": [c_int32, cbg_gyges_game, c_int32],
    "cbg_gyges_options_new": [c_int32, cbg_context, POINTER(cbg_gyges_options)],
    "cbg_gyges_options_free": [None, cbg_gyges_options],
    "cbg_gyges_options_set_level": [c_int32, cbg_gyges_options, c_uint32],
    "cbg_gyges_options_set_depth": [c_int32, cbg_gyges_options, c_uint32],
    "cbg_gyges_options_set_nodes": [c_int32, cbg_gyges_options, c_uint64],
    "cbg_gyges_options_set_time": [c_int32, cbg_gyges_options, c_double],
    "cbg_gyges_options_set_clock": [c_int32, cbg_gyges_options, c_double, c_double, c_uint32],
    "cbg_gyges_options_set_table_size": [c_int32, cbg_gyges_options, c_uint64],
    "cbg_gyges_options_set_seed": [c_int32, cbg_gyges_options, c_uint64],
    "cbg_gyges_options_set_repetition_penalty": [c_int32, cbg_gyges_options, c_uint32],
    "cbg_gyges_options_set_listener": [c_int32, cbg_gyges_options, cbg_gyges_listener, c_void_p],
    "cbg_gyges_best_move": [
        c_int32, cbg_context, POINTER(cbg_gyges_position), cbg_gyges_options,
        POINTER(cbg_gyges_analysis)
    ],
    "cbg_gyges_game_best_move": [
        c_int32, cbg_context, cbg_gyges_game, cbg_gyges_options, POINTER(cbg_gyges_analysis)
    ],
    "cbg_gyges_engine_new": [c_int32, cbg_context, c_uint64, POINTER(cbg_gyges_engine)],
    "cbg_gyges_engine_free": [None, cbg_gyges_engine],
    "cbg_gyges_engine_best_move": [
        c_int32, cbg_context, cbg_gyges_engine, cbg_gyges_game, cbg_gyges_options,
        POINTER(cbg_gyges_analysis)
    ],
    "cbg_gyges_game_best_setup": [
        c_int32, cbg_context, cbg_gyges_game, cbg_gyges_options, POINTER(c_uint8)
    ],
    "cbg_impartial_rules_parse": [
        c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_impartial_rules)
    ],
    "cbg_impartial_rules_new_vectors": [
        c_int32, cbg_context, c_uint32, POINTER(c_uint64), c_size_t, POINTER(cbg_impartial_rules)
    ],
    "cbg_impartial_rules_new_graph": [
        c_int32, cbg_context, c_uint32, POINTER(c_uint32), c_size_t, POINTER(cbg_impartial_rules)
    ],
    "cbg_impartial_rules_new_digraph": [
        c_int32, cbg_context, cbg_graph, POINTER(cbg_impartial_rules)
    ],
    "cbg_impartial_successors_add": [c_int32, c_void_p, POINTER(c_uint64), POINTER(c_uint64)],
    "cbg_impartial_successors_add_parts": [c_int32, c_void_p, POINTER(c_uint64), c_size_t],
    "cbg_impartial_rules_new_function": [
        c_int32, cbg_context, c_uint32, cbg_impartial_rule_function, c_void_p,
        POINTER(cbg_impartial_rules)
    ],
    "cbg_impartial_rules_free": [None, cbg_impartial_rules],
    "cbg_impartial_rules_kind": [c_int32, cbg_impartial_rules],
    "cbg_impartial_rules_heap_count": [c_uint32, cbg_impartial_rules],
    "cbg_impartial_rules_node_count": [c_uint32, cbg_impartial_rules],
    "cbg_impartial_rules_traits": [c_uint32, cbg_impartial_rules],
    "cbg_impartial_family_example": [c_char_p, c_size_t],
    "cbg_impartial_family_summary": [c_char_p, c_size_t],
    "cbg_impartial_rules_format": [
        c_int32, cbg_context, cbg_impartial_rules, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_sum_parse": [
        c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_impartial_sum)
    ],
    "cbg_impartial_sum_parse_on": [
        c_int32, cbg_context, cbg_impartial_rules, c_char_p, c_size_t, POINTER(cbg_impartial_sum)
    ],
    "cbg_impartial_sum_free": [None, cbg_impartial_sum],
    "cbg_impartial_sum_position": [POINTER(cbg_impartial_component), cbg_impartial_sum],
    "cbg_impartial_sum_size": [c_size_t, cbg_impartial_sum],
    "cbg_impartial_position_format": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, c_char_p, c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_move_parse": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, c_char_p, c_size_t,
        POINTER(cbg_impartial_move)
    ],
    "cbg_impartial_move_format": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t,
        POINTER(cbg_impartial_move), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_play": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t,
        POINTER(cbg_impartial_move), POINTER(cbg_impartial_component), c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_moves": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t,
        POINTER(cbg_impartial_cursor), POINTER(cbg_impartial_move), POINTER(c_uint64), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_options_new": [c_int32, cbg_context, POINTER(cbg_impartial_options)],
    "cbg_impartial_options_free": [None, cbg_impartial_options],
    "cbg_impartial_options_set_misere": [c_int32, cbg_impartial_options, c_int32],
    "cbg_impartial_options_set_values": [c_int32, cbg_impartial_options, c_int32],
    "cbg_impartial_solve": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, cbg_impartial_options,
        POINTER(cbg_impartial_answer)
    ],
    "cbg_impartial_winning_moves": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, cbg_impartial_options,
        POINTER(cbg_impartial_cursor), POINTER(cbg_impartial_move), c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_ply_solve": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, cbg_impartial_options,
        POINTER(cbg_impartial_ply_answer)
    ],
    "cbg_impartial_ply_list": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, cbg_impartial_options,
        POINTER(cbg_impartial_cursor), POINTER(cbg_impartial_ply), POINTER(c_uint64), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_ply_list_winning": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, cbg_impartial_options,
        POINTER(cbg_impartial_cursor), POINTER(cbg_impartial_ply), c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_ply_play": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t,
        POINTER(cbg_impartial_ply), POINTER(cbg_impartial_component), c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_ply_heaps": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t,
        POINTER(cbg_impartial_ply), POINTER(c_uint64), c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_ply_find": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, c_uint32,
        POINTER(c_uint64), c_size_t, POINTER(cbg_impartial_ply)
    ],
    "cbg_impartial_ply_parse": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, c_char_p, c_size_t,
        POINTER(cbg_impartial_ply)
    ],
    "cbg_impartial_ply_format": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t,
        POINTER(cbg_impartial_ply), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_ply_describe": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t,
        POINTER(cbg_impartial_ply), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_nim_sum": [c_uint64, POINTER(c_uint64), c_size_t],
    "cbg_impartial_nim_product": [c_uint64, c_uint64, c_uint64],
    "cbg_impartial_mex": [c_int32, cbg_context, POINTER(c_uint64), c_size_t, POINTER(c_uint64)],
    "cbg_impartial_nim_best_move": [
        c_int32, cbg_context, POINTER(c_uint64), c_size_t, cbg_impartial_options, POINTER(c_int64),
        POINTER(c_uint64), POINTER(c_uint64)
    ],
    "cbg_impartial_box_rank": [
        c_int32, cbg_context, POINTER(c_uint64), c_size_t, POINTER(c_uint64), POINTER(c_uint64)
    ],
    "cbg_impartial_box_unrank": [
        c_int32, cbg_context, POINTER(c_uint64), c_size_t, c_uint64, POINTER(c_uint64)
    ],
    "cbg_impartial_table_new": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, cbg_impartial_options,
        POINTER(cbg_impartial_table)
    ],
    "cbg_impartial_table_free": [None, cbg_impartial_table],
    "cbg_impartial_table_size": [c_uint64, cbg_impartial_table],
    "cbg_impartial_table_has_values": [c_int32, cbg_impartial_table],
    "cbg_impartial_table_values": [
        c_int32, cbg_context, cbg_impartial_table, c_uint64, c_size_t, POINTER(c_uint64)
    ],
    "cbg_impartial_table_losing": [
        c_int32, cbg_context, cbg_impartial_table, POINTER(c_uint64), POINTER(c_uint64), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_sequence_new": [
        c_int32, cbg_context, cbg_impartial_rules, c_uint64, POINTER(cbg_impartial_sequence)
    ],
    "cbg_impartial_sequence_new_search": [
        c_int32, cbg_context, cbg_impartial_rules, c_uint64, POINTER(cbg_impartial_sequence)
    ],
    "cbg_impartial_sequence_free": [None, cbg_impartial_sequence],
    "cbg_impartial_sequence_last": [c_uint64, cbg_impartial_sequence],
    "cbg_impartial_sequence_bytes": [c_uint64, cbg_impartial_sequence],
    "cbg_impartial_sequence_period": [c_int64, cbg_impartial_sequence],
    "cbg_impartial_sequence_preperiod": [c_int64, cbg_impartial_sequence],
    "cbg_impartial_sequence_saltus": [c_uint64, cbg_impartial_sequence],
    "cbg_impartial_sequence_values": [
        c_int32, cbg_context, cbg_impartial_sequence, c_uint64, c_size_t, POINTER(c_uint64)
    ],
    "cbg_impartial_sequence_rules": [c_void_p, cbg_impartial_sequence],
    "cbg_impartial_board_rows": [c_uint32, cbg_impartial_rules],
    "cbg_impartial_board_columns": [c_uint32, cbg_impartial_rules],
    "cbg_impartial_board_places": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), POINTER(c_uint32), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_board_edges": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), POINTER(c_uint32), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_board_token": [c_int64, POINTER(cbg_impartial_component)],
    "cbg_impartial_board_draw": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_char_p, c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_board_ply": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, c_uint32, c_int64,
        c_int64, POINTER(cbg_impartial_ply)
    ],
    "cbg_impartial_board_ply_places": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t,
        POINTER(cbg_impartial_ply), POINTER(c_int64), POINTER(c_int64)
    ],
    "cbg_impartial_solver_new": [c_int32, cbg_context, POINTER(cbg_impartial_solver)],
    "cbg_impartial_solver_free": [None, cbg_impartial_solver],
    "cbg_impartial_options_set_solver": [c_int32, cbg_impartial_options, cbg_impartial_solver],
    "cbg_impartial_custom_add_move": [c_int32, c_void_p, c_uint64],
    "cbg_impartial_custom_add_part": [c_int32, c_void_p, POINTER(c_uint8), c_size_t, c_uint32],
    "cbg_impartial_custom_add_heap": [c_int32, c_void_p, c_uint64],
    "cbg_impartial_custom_new": [
        c_int32, cbg_context, cbg_impartial_custom_function, c_void_p, POINTER(cbg_impartial_custom)
    ],
    "cbg_impartial_custom_free": [None, cbg_impartial_custom],
    "cbg_impartial_custom_solve": [
        c_int32, cbg_context, cbg_impartial_custom, POINTER(c_uint8), POINTER(c_size_t), c_size_t,
        c_uint64, cbg_impartial_options, POINTER(cbg_impartial_custom_answer)
    ],
    "cbg_impartial_custom_winning_moves": [
        c_int32, cbg_context, cbg_impartial_custom, POINTER(c_uint8), POINTER(c_size_t), c_size_t,
        c_uint64, cbg_impartial_options, POINTER(cbg_impartial_custom_move), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_quotient_new": [
        c_int32, cbg_context, cbg_impartial_rules, c_uint64, POINTER(cbg_impartial_quotient)
    ],
    "cbg_impartial_quotient_free": [None, cbg_impartial_quotient],
    "cbg_impartial_quotient_order": [c_uint32, cbg_impartial_quotient],
    "cbg_impartial_quotient_last": [c_uint64, cbg_impartial_quotient],
    "cbg_impartial_quotient_period": [c_int64, cbg_impartial_quotient],
    "cbg_impartial_quotient_preperiod": [c_int64, cbg_impartial_quotient],
    "cbg_impartial_quotient_classes": [
        c_int32, cbg_context, cbg_impartial_quotient, c_uint64, c_size_t, POINTER(c_uint32)
    ],
    "cbg_impartial_quotient_product": [
        c_int32, cbg_context, cbg_impartial_quotient, POINTER(c_uint32), c_size_t, POINTER(c_uint32)
    ],
    "cbg_impartial_quotient_losing": [
        c_int32, cbg_context, cbg_impartial_quotient, POINTER(c_uint32), c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_quotient_format_class": [
        c_int32, cbg_context, cbg_impartial_quotient, c_uint32, c_char_p, c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_impartial_quotient_format": [
        c_int32, cbg_context, cbg_impartial_quotient, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_impartial_genus": [
        c_int32, cbg_context, POINTER(cbg_impartial_component), c_size_t, POINTER(c_uint64),
        POINTER(c_uint64), c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_rules_parse": [c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_oware_rules)],
    "cbg_oware_rules_format": [
        c_int32, cbg_context, cbg_oware_rules, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_rules_free": [None, cbg_oware_rules],
    "cbg_oware_position_parse": [
        c_int32, cbg_context, c_char_p, c_size_t, POINTER(cbg_oware_position)
    ],
    "cbg_oware_position_format": [
        c_int32, cbg_context, POINTER(cbg_oware_position), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_position_draw": [
        c_int32, cbg_context, POINTER(cbg_oware_position), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_position_seeds": [c_uint32, POINTER(cbg_oware_position)],
    "cbg_oware_house_text": [c_char_p, c_uint32],
    "cbg_oware_moves_parse": [
        c_int32, cbg_context, c_char_p, c_size_t, POINTER(c_uint32), c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_moves": [
        c_int32, cbg_context, POINTER(cbg_oware_position), cbg_oware_rules, POINTER(c_uint32),
        c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_fault_text": [c_char_p, c_int32],
    "cbg_oware_fault_name": [c_char_p, c_int32],
    "cbg_oware_move_check": [
        c_int32, cbg_context, POINTER(cbg_oware_position), c_uint32, cbg_oware_rules,
        POINTER(c_int32)
    ],
    "cbg_oware_play": [
        c_int32, cbg_context, POINTER(cbg_oware_position), c_uint32, cbg_oware_rules,
        POINTER(cbg_oware_position)
    ],
    "cbg_oware_steps": [
        c_int32, cbg_context, POINTER(cbg_oware_position), c_uint32, cbg_oware_rules,
        POINTER(cbg_oware_step), c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_perft": [
        c_int32, cbg_context, POINTER(cbg_oware_position), c_uint32, cbg_oware_rules,
        POINTER(c_uint64)
    ],
    "cbg_oware_game_new": [
        c_int32, cbg_context, POINTER(cbg_oware_position), cbg_oware_rules, POINTER(cbg_oware_game)
    ],
    "cbg_oware_game_parse": [
        c_int32, cbg_context, c_char_p, c_size_t, cbg_oware_rules, POINTER(cbg_oware_game)
    ],
    "cbg_oware_game_format": [
        c_int32, cbg_context, cbg_oware_game, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_game_free": [None, cbg_oware_game],
    "cbg_oware_game_rules": [c_int32, cbg_context, cbg_oware_game, POINTER(cbg_oware_rules)],
    "cbg_oware_game_move_check": [c_int32, cbg_context, cbg_oware_game, c_uint32, POINTER(c_int32)],
    "cbg_oware_game_play": [c_int32, cbg_context, cbg_oware_game, c_uint32],
    "cbg_oware_game_undo": [c_int32, cbg_context, cbg_oware_game],
    "cbg_oware_game_state": [c_int32, cbg_oware_game],
    "cbg_oware_game_ending": [c_int32, cbg_oware_game],
    "cbg_oware_game_score": [c_uint32, cbg_oware_game, c_int32],
    "cbg_oware_game_plies": [c_uint32, cbg_oware_game],
    "cbg_oware_game_position": [
        c_int32, cbg_context, cbg_oware_game, c_uint32, POINTER(cbg_oware_position)
    ],
    "cbg_oware_game_move": [c_int32, cbg_context, cbg_oware_game, c_uint32, POINTER(c_uint32)],
    "cbg_oware_game_comment": [
        c_int32, cbg_context, cbg_oware_game, c_uint32, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_game_set_comment": [
        c_int32, cbg_context, cbg_oware_game, c_uint32, c_char_p, c_size_t
    ],
    "cbg_oware_game_tag_count": [c_uint32, cbg_oware_game],
    "cbg_oware_game_tag_name": [
        c_int32, cbg_context, cbg_oware_game, c_uint32, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_game_tag": [
        c_int32, cbg_context, cbg_oware_game, c_char_p, c_size_t, c_char_p, c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_oware_game_set_tag": [
        c_int32, cbg_context, cbg_oware_game, c_char_p, c_size_t, c_char_p, c_size_t
    ],
    "cbg_oware_endgames_new": [
        c_int32, cbg_context, c_uint32, cbg_oware_rules, c_int32, POINTER(cbg_oware_endgames)
    ],
    "cbg_oware_endgames_size": [c_uint64, c_uint32, c_int32],
    "cbg_oware_endgames_to_bytes": [
        c_int32, cbg_context, cbg_oware_endgames, POINTER(c_uint8), c_size_t, POINTER(c_size_t)
    ],
    "cbg_oware_endgames_from_bytes": [
        c_int32, cbg_context, POINTER(c_uint8), c_size_t, POINTER(cbg_oware_endgames)
    ],
    "cbg_oware_endgames_free": [None, cbg_oware_endgames],
    "cbg_oware_endgames_seeds": [c_uint32, cbg_oware_endgames],
    "cbg_oware_endgames_contents": [c_int32, cbg_oware_endgames],
    "cbg_oware_endgames_fit": [c_int32, cbg_oware_endgames, cbg_oware_rules],
    "cbg_oware_endgames_probe": [
        c_int32, cbg_context, cbg_oware_endgames, POINTER(cbg_oware_position),
        POINTER(cbg_oware_endgame)
    ],
    "cbg_oware_endgames_probe_move": [
        c_int32, cbg_context, cbg_oware_endgames, POINTER(cbg_oware_position), c_uint32,
        POINTER(cbg_oware_endgame)
    ],
    "cbg_oware_endgames_histogram": [
        c_int32, cbg_context, cbg_oware_endgames, c_uint32, POINTER(c_uint64), c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_oware_options_new": [c_int32, cbg_context, POINTER(cbg_oware_options)],
    "cbg_oware_options_free": [None, cbg_oware_options],
    "cbg_oware_options_set_level": [c_int32, cbg_oware_options, c_uint32],
    "cbg_oware_options_set_depth": [c_int32, cbg_oware_options, c_uint32],
    "cbg_oware_options_set_nodes": [c_int32, cbg_oware_options, c_uint64],
    "cbg_oware_options_set_time": [c_int32, cbg_oware_options, c_double],
    "cbg_oware_options_set_clock": [c_int32, cbg_oware_options, c_double, c_double, c_uint32],
    "cbg_oware_options_set_table_size": [c_int32, cbg_oware_options, c_uint64],
    "cbg_oware_options_set_seed": [c_int32, cbg_oware_options, c_uint64],
    "cbg_oware_options_set_listener": [c_int32, cbg_oware_options, cbg_oware_listener, c_void_p],
    "cbg_oware_options_set_endgames": [c_int32, cbg_oware_options, cbg_oware_endgames],
    "cbg_oware_best_move": [
        c_int32, cbg_context, POINTER(cbg_oware_position), cbg_oware_options,
        POINTER(cbg_oware_analysis)
    ],
    "cbg_oware_game_best_move": [
        c_int32, cbg_context, cbg_oware_game, cbg_oware_options, POINTER(cbg_oware_analysis)
    ],
    "cbg_oware_engine_new": [c_int32, cbg_context, c_uint64, POINTER(cbg_oware_engine)],
    "cbg_oware_engine_free": [None, cbg_oware_engine],
    "cbg_oware_engine_best_move": [
        c_int32, cbg_context, cbg_oware_engine, cbg_oware_game, cbg_oware_options,
        POINTER(cbg_oware_analysis)
    ],
    "cbg_pursuit_options_new": [c_int32, cbg_context, POINTER(cbg_pursuit_options)],
    "cbg_pursuit_options_free": [None, cbg_pursuit_options],
    "cbg_pursuit_options_set_lazy": [c_int32, cbg_pursuit_options, c_int32],
    "cbg_pursuit_options_set_rules": [
        c_int32, cbg_context, cbg_pursuit_options, c_char_p, c_size_t
    ],
    "cbg_pursuit_options_format_rules": [
        c_int32, cbg_context, cbg_pursuit_options, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_options_set_symmetry": [c_int32, cbg_pursuit_options, c_int32],
    "cbg_pursuit_cop_number": [
        c_int32, cbg_context, cbg_graph, cbg_pursuit_options, POINTER(cbg_bounds)
    ],
    "cbg_pursuit_cops_win": [
        c_int32, cbg_context, cbg_graph, c_uint32, cbg_pursuit_options, POINTER(c_int32)
    ],
    "cbg_pursuit_census": [
        c_int32, cbg_context, c_char_p, c_size_t, c_uint64, cbg_pursuit_options, POINTER(c_int32),
        c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_census_by": [
        c_int32, cbg_context, c_char_p, c_size_t, c_uint64, c_int32, POINTER(cbg_bounds), c_double,
        cbg_pursuit_options, POINTER(cbg_pursuit_census_entry), c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_dismantle": [
        c_int32, cbg_context, cbg_graph, POINTER(cbg_pursuit_corner), c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_solve": [
        c_int32, cbg_context, cbg_graph, c_uint32, cbg_pursuit_options,
        POINTER(cbg_pursuit_solution)
    ],
    "cbg_pursuit_solve_fewest": [
        c_int32, cbg_context, cbg_graph, cbg_pursuit_options, POINTER(cbg_bounds),
        POINTER(cbg_pursuit_solution)
    ],
    "cbg_pursuit_throttle": [
        c_int32, cbg_context, cbg_graph, cbg_pursuit_options, POINTER(cbg_bounds),
        POINTER(cbg_pursuit_solution)
    ],
    "cbg_pursuit_solution_free": [None, cbg_pursuit_solution],
    "cbg_pursuit_solution_cops": [c_uint32, cbg_pursuit_solution],
    "cbg_pursuit_solution_capture_time": [c_int64, cbg_pursuit_solution],
    "cbg_pursuit_solution_placement": [POINTER(c_uint32), cbg_pursuit_solution],
    "cbg_pursuit_robber_moves": [
        c_int32, cbg_context, cbg_graph, c_uint32, POINTER(cbg_pursuit_position),
        cbg_pursuit_options, POINTER(c_uint32), c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_cop_moves": [
        c_int32, cbg_context, cbg_graph, c_uint32, POINTER(cbg_pursuit_position), c_uint32,
        cbg_pursuit_options, POINTER(c_uint32), c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_play": [
        c_int32, cbg_context, cbg_graph, c_uint32, POINTER(cbg_pursuit_position),
        POINTER(cbg_pursuit_move), cbg_pursuit_options, POINTER(cbg_pursuit_position)
    ],
    "cbg_pursuit_is_captured": [
        c_int32, cbg_context, cbg_graph, c_uint32, POINTER(cbg_pursuit_position),
        cbg_pursuit_options, POINTER(c_int32)
    ],
    "cbg_pursuit_table_new": [
        c_int32, cbg_context, cbg_graph, c_uint32, cbg_pursuit_options, POINTER(cbg_pursuit_table)
    ],
    "cbg_pursuit_table_free": [None, cbg_pursuit_table],
    "cbg_pursuit_table_cops": [c_uint32, cbg_pursuit_table],
    "cbg_pursuit_table_turns_left": [
        c_int32, cbg_context, cbg_pursuit_table, POINTER(cbg_pursuit_position), POINTER(c_int64)
    ],
    "cbg_pursuit_table_best_move": [
        c_int32, cbg_context, cbg_pursuit_table, POINTER(cbg_pursuit_position),
        POINTER(cbg_pursuit_move)
    ],
    "cbg_pursuit_table_play": [
        c_int32, cbg_context, cbg_pursuit_table, POINTER(cbg_pursuit_position),
        POINTER(cbg_pursuit_move), POINTER(cbg_pursuit_position)
    ],
    "cbg_pursuit_grid_start": [
        c_int32, cbg_context, POINTER(cbg_pursuit_grid), POINTER(cbg_pursuit_chase)
    ],
    "cbg_pursuit_grid_play": [
        c_int32, cbg_context, POINTER(cbg_pursuit_grid), POINTER(cbg_pursuit_chase),
        POINTER(cbg_pursuit_point), POINTER(cbg_pursuit_chase)
    ],
    "cbg_pursuit_grid_rectangle": [
        c_int32, cbg_context, POINTER(cbg_pursuit_grid), POINTER(cbg_pursuit_chase),
        POINTER(cbg_pursuit_point), POINTER(cbg_pursuit_point)
    ],
    "cbg_pursuit_grid_bound": [c_int32, cbg_context, POINTER(cbg_pursuit_grid), POINTER(c_int64)],
    "cbg_pursuit_grid_longest_route": [
        c_int32, cbg_context, POINTER(cbg_pursuit_grid), POINTER(cbg_pursuit_chase),
        POINTER(cbg_pursuit_point), c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_grid_phases_left": [
        c_int32, cbg_context, POINTER(cbg_pursuit_grid), POINTER(cbg_pursuit_chase),
        POINTER(c_uint32), c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_rule_text": [c_char_p, c_int32],
    "cbg_pursuit_damage": [
        c_int32, cbg_context, cbg_graph, c_uint32, cbg_pursuit_options, POINTER(cbg_bounds),
        POINTER(cbg_pursuit_move)
    ],
    "cbg_pursuit_drunk": [
        c_int32, cbg_context, cbg_graph, c_uint32, cbg_pursuit_options,
        POINTER(cbg_pursuit_expectation), POINTER(cbg_pursuit_move)
    ],
    "cbg_pursuit_format_svg": [
        c_int32, cbg_context, cbg_graph, POINTER(cbg_pursuit_mark), c_size_t, c_char_p, c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_pursuit_format_dot": [
        c_int32, cbg_context, cbg_graph, POINTER(cbg_pursuit_mark), c_size_t, c_char_p, c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_pursuit_explain": [
        c_int32, cbg_context, cbg_graph, cbg_pursuit_options, POINTER(cbg_bounds),
        POINTER(cbg_pursuit_explanation), c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_format_reason": [
        c_int32, cbg_context, POINTER(cbg_pursuit_reason), c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_strategy_new": [
        c_int32, cbg_context, cbg_graph, c_uint32, cbg_pursuit_options,
        POINTER(cbg_pursuit_strategy)
    ],
    "cbg_pursuit_strategy_parse": [
        c_int32, cbg_context, cbg_graph, c_char_p, c_size_t, POINTER(cbg_pursuit_strategy)
    ],
    "cbg_pursuit_strategy_free": [None, cbg_pursuit_strategy],
    "cbg_pursuit_strategy_format": [
        c_int32, cbg_context, cbg_graph, cbg_pursuit_strategy, c_char_p, c_size_t, POINTER(c_size_t)
    ],
    "cbg_pursuit_strategy_verify": [
        c_int32, cbg_context, cbg_graph, cbg_pursuit_strategy, POINTER(c_int64), c_char_p, c_size_t,
        POINTER(c_size_t)
    ],
    "cbg_pursuit_strategy_cops": [c_uint32, cbg_pursuit_strategy],
    "cbg_pursuit_strategy_move_count": [c_uint32, cbg_pursuit_strategy],
    "cbg_pursuit_strategy_options": [c_void_p, cbg_pursuit_strategy],
}
