#ifndef TESTS_OWARE_SUITES_H
#define TESTS_OWARE_SUITES_H

#include "oracles/oware_naive.h"
#include "support/faults.h"
#include "support/suite.h"
#include "support/table.h"

#include <stdio.h>

void add_rule_tests(Suite *suite);
void add_game_tests(Suite *suite);
void add_record_tests(Suite *suite);
void add_endgame_tests(Suite *suite);
void add_stored_table_tests(Suite *suite);
void add_engine_tests(Suite *suite);
void add_conversion_tests(Suite *suite);
void add_argument_tests(Suite *suite);
void add_fault_tests(Suite *suite);

/* The rules that the tests go through, as the library and the oracle know them. */
typedef struct {
    const char *text;
    naive_oware_rules naive;
} variant;

enum { ABAPA, AWARI, HALVE_CYCLES, AWARI_HALVED, TABLE_VARIANTS, VARIANTS = 7 };
extern const variant variants[VARIANTS];

/* These fail the test if a call fails. */
cbg_oware_rules *rules_named(const char *text);
cbg_oware_position position_of(const char *fen);
cbg_oware_position present(const cbg_oware_game *game);
cbg_oware_game *game_from(const char *fen, const char *rules, const char *moves);
cbg_oware_endgames *table_of(uint32_t seeds, const char *rules, int32_t contents);

typedef struct {
    char text[CBG_OWARE_MAX_TEXT];
} short_text;
short_text fen_of(const cbg_oware_position *position);

/* Some of these are heaped in a few houses, so that laps and grand slams are common. The captures
 * are shared nearly evenly. */
cbg_oware_position random_position(cbg_random *random, uint32_t seeds);

uint32_t random_move(cbg_random *random, const cbg_oware_game *game);

#endif
