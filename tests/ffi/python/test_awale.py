"""Awalé solitaire from Python."""

import random

from combgames import awale


def test_a_position_knows_the_rules():
    start = awale.Position("4,4,0,3,9,1")
    assert start == (4, 4, 0, 3, 9, 1) and start.notation == "4,4,0,3,9,1"
    assert start.quotas == [6, 5, 4, 3, 2, 1] and start.moves() == [0, 1, 3, 4, 5]
    assert start.classes == ["normal", "normal", "empty", "winning", "overloaded", "winning"]
    assert start.sowing(3) == [4, 5, 6] and start.priority_move() == 5
    for pit in start.moves():
        assert (start, pit) in start.play(pit).predecessors()


def test_sequences_of_moves():
    assert awale.parse_moves("{3(=); 6(+)}") == [2, 5]
    assert awale.format_moves([2, 5], [4] * 6) == "3(=) 6(+)" and awale.format_moves([0]) == "1"
    assert awale.repeat([0, 1], [1]) == ((0, 0), 1, 1, None)
    assert awale.repeat([3, 0, 0, 0], [0, 1, 2, 3]).moves > 0


def test_a_table_agrees_with_the_search(rows):
    table, chance = awale.Table(6, 10), random.Random(19)
    for row in [row for row in rows("awale-census") if row["pits"] == "6"][:10]:
        census = table.census(int(row["seeds"]))
        assert census[:4] == tuple(int(row[field]) for field in census._fields[:4])
        hardest = table.boards(int(row["seeds"]), census.max_moves)
        board = chance.choice(hardest)
        solutions = awale.solve(board)
        assert len(hardest) == census.boards_at_max and table[board] == len(solutions.moves)
        assert table.best_moves(board) == sorted({moves[0] for moves in solutions})
        assert awale.hint(board) in [(pit, table[board]) for pit in table.best_moves(board)]
