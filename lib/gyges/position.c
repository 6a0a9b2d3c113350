/* Positions as callers hold them, a byte a square: checking them, building them, and packing them
 * into boards. */
#include "gyges/board.h"

#include <string.h>
#if defined(__SSE2__)
#include <emmintrin.h>
#endif

enum { PIECES_OF_A_SIZE = CBG_GYGES_PIECES / GYGES_SIZES };

#if defined(__SSE2__)

/* Packs all the squares, goals included. False if one holds more than three rings.
 * Every x86-64 machine has SSE2, so this needs no choice at run time. */
CBG_INLINE bool pack(const cbg_gyges_position *position, gyges_board *board)
{
    /* The last vector overlaps the one before. */
    static const uint8_t offsets[] = {0, 16, CBG_GYGES_SQUARES - 16};
    uint64_t low = 0, high = 0;
    __m128i all = _mm_setzero_si128();
#pragma GCC unroll 3
    for (size_t i = 0; i < CBG_LENGTH(offsets); i++) {
        const __m128i bytes = _mm_loadu_si128((const void *)&position->rings[offsets[i]]);
        low |= (uint64_t)(unsigned)_mm_movemask_epi8(_mm_slli_epi64(bytes, 7)) << offsets[i];
        high |= (uint64_t)(unsigned)_mm_movemask_epi8(_mm_slli_epi64(bytes, 6)) << offsets[i];
        all = _mm_or_si128(all, bytes);
    }
    *board = (gyges_board){low, high, position->side};
    return _mm_movemask_epi8(_mm_adds_epu8(all, _mm_set1_epi8(INT8_MAX - GYGES_SIZES))) == 0;
}

#else

#define EACH_BYTE UINT64_C(0x0101010101010101)

static uint64_t load_word(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* The lowest bit of each of eight bytes. The product adds them up side by side in its top byte. */
static uint64_t gather_bits(uint64_t word)
{
    return (word & EACH_BYTE) * UINT64_C(0x0102040810204080) >> 56;
}

/* The same in plain C. */
CBG_INLINE bool pack(const cbg_gyges_position *position, gyges_board *board)
{
    /* The last word overlaps the one before. */
    static const uint8_t offsets[] = {0, 8, 16, 24, CBG_GYGES_SQUARES - 8};
    uint64_t low = 0, high = 0, all = 0;
#pragma GCC unroll 5
    for (size_t i = 0; i < CBG_LENGTH(offsets); i++) {
        const uint64_t word = load_word(&position->rings[offsets[i]]);
        low |= gather_bits(word) << offsets[i];
        high |= gather_bits(word >> 1) << offsets[i];
        all |= word;
    }
    *board = (gyges_board){low, high, position->side};
    return (all & ~(GYGES_SIZES * EACH_BYTE)) == 0;
}

#endif

/* What is left of some pieces without the four that a set has of a size. */
CBG_INLINE uint64_t surplus(uint64_t pieces)
{
#pragma GCC unroll 4
    for (int i = 0; i < PIECES_OF_A_SIZE; i++)
        pieces &= pieces - 1;
    return pieces;
}

cbg_status cbg_gyges_check_pieces(cbg_context *context, const cbg_gyges_position *position,
                                  cbg_status status)
{
    unsigned counts[GYGES_SIZES + 1] = {0};
    for (unsigned square = 0; square < CBG_GYGES_SQUARES; square++) {
        if (position->rings[square] > GYGES_SIZES)
            return cbg_fail(context, status, "square %s has %d rings, and the most is 3",
                            cbg_gyges_square_text(square), position->rings[square]);
        counts[position->rings[square]]++;
    }
    for (unsigned rings = 1; rings <= GYGES_SIZES; rings++)
        if (counts[rings] > PIECES_OF_A_SIZE)
            return cbg_fail(context, status, "there are %u pieces of size %u, and a set has 4",
                            counts[rings], rings);
    if (position->rings[CBG_GYGES_GOAL_A] != 0 && position->rings[CBG_GYGES_GOAL_B] != 0)
        return cbg_fail(context, status, "both goals hold a piece");
    return CBG_OK;
}

cbg_status cbg_gyges_load(cbg_context *context, const cbg_gyges_position *position,
                          gyges_board *board)
{
    CBG_REQUIRE(context, position);
    if (position->side > CBG_GYGES_NORTH)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "the side to move is %d, not 0 or 1",
                        position->side);
    if (pack(position, board) && pieces_of(board) <= GYGES_ALL_CELLS &&
        (surplus(singles_of(board)) | surplus(doubles_of(board)) | surplus(triples_of(board))) == 0)
        return CBG_OK;

    /* Either the game is over, or something is wrong. */
    board->low = board->high = 0;
    return cbg_gyges_check_pieces(context, position, CBG_INVALID_ARGUMENT);
}

cbg_status cbg_gyges_check_home_row(cbg_context *context, const uint8_t *row)
{
    for (unsigned rings = 1; rings <= GYGES_SIZES; rings++) {
        unsigned count = 0;
        for (unsigned column = 0; column < CBG_GYGES_WIDTH; column++)
            count += row[column] == rings;
        if (count != PIECES_OF_A_SIZE / 2)
            return cbg_fail(context, CBG_ILLEGAL_MOVE,
                            "a home row has two pieces of each size, and this has %u of size %u",
                            count, rings);
    }
    return CBG_OK;
}

cbg_status cbg_gyges_position_from_rows(cbg_context *context, const uint8_t *south,
                                        const uint8_t *north, cbg_gyges_position *position)
{
    CBG_REQUIRE(context, south);
    CBG_REQUIRE(context, north);
    CBG_REQUIRE(context, position);
    CBG_TRY(cbg_gyges_check_home_row(context, south));
    CBG_TRY(cbg_gyges_check_home_row(context, north));
    cbg_gyges_position made = {.side = CBG_GYGES_SOUTH};
    memcpy(&made.rings[0], south, CBG_GYGES_WIDTH);
    memcpy(&made.rings[GYGES_CELLS - CBG_GYGES_WIDTH], north, CBG_GYGES_WIDTH);
    *position = made;
    return CBG_OK;
}

cbg_status cbg_gyges_position_from_squares(cbg_context *context, const uint8_t *squares,
                                           cbg_gyges_position *position)
{
    CBG_REQUIRE(context, squares);
    CBG_REQUIRE(context, position);
    cbg_gyges_position made = {.side = CBG_GYGES_SOUTH};
    for (unsigned i = 0; i < CBG_GYGES_PIECES; i++) {
        if (squares[i] == CBG_GYGES_NO_SQUARE)
            continue;
        CBG_TRY(cbg_gyges_check_square(context, squares[i]));
        if (made.rings[squares[i]] != 0)
            return cbg_fail(context, CBG_INVALID_ARGUMENT, "two pieces are on square %s",
                            cbg_gyges_square_text(squares[i]));
        made.rings[squares[i]] = (uint8_t)(GYGES_SIZES - i / PIECES_OF_A_SIZE);
    }
    CBG_TRY(cbg_gyges_check_pieces(context, &made, CBG_INVALID_ARGUMENT));
    *position = made;
    return CBG_OK;
}

cbg_status cbg_gyges_position_rotate(cbg_context *context, const cbg_gyges_position *position,
                                     cbg_gyges_position *rotated)
{
    CBG_REQUIRE(context, rotated);
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    cbg_gyges_position made = {.side = (uint8_t)opponent_of(position->side)};
    for (unsigned square = 0; square < GYGES_CELLS; square++)
        made.rings[square] = position->rings[GYGES_CELLS - 1 - square];
    made.rings[CBG_GYGES_GOAL_A] = position->rings[CBG_GYGES_GOAL_B];
    made.rings[CBG_GYGES_GOAL_B] = position->rings[CBG_GYGES_GOAL_A];
    *rotated = made;
    return CBG_OK;
}

uint64_t cbg_gyges_position_hash(const cbg_gyges_position *position)
{
    if (position == NULL)
        return 0;
    gyges_board board;
    (void)pack(position, &board);
    return hash_board(&board);
}

int32_t cbg_gyges_winner(const cbg_gyges_position *position)
{
    if (position == NULL)
        return CBG_NONE;
    if (position->rings[CBG_GYGES_GOAL_B] != 0)
        return CBG_GYGES_SOUTH;
    return position->rings[CBG_GYGES_GOAL_A] != 0 ? CBG_GYGES_NORTH : CBG_NONE;
}
