/* The rules that differ from place to place. All zeros is abapa. */
#ifndef CBG_OWARE_VARIANTS_H
#define CBG_OWARE_VARIANTS_H

#include "core/text/output.h"
#include "oware/rules/board.h"

struct cbg_oware_rules {
    bool awari;
    bool halves_cycles;
    bool playstrategy;
    bool plays_on;
    uint32_t max_plies; /* 0 for none */
};

static inline cbg_oware_rules oware_rules_or_abapa(const cbg_oware_rules *rules)
{
    return rules != NULL ? *rules : (cbg_oware_rules){.awari = false};
}

static inline bool oware_is_abapa(const cbg_oware_rules *rules)
{
    return !rules->awari && !rules->halves_cycles && !rules->playstrategy && !rules->plays_on &&
           rules->max_plies == 0;
}

/* Whether the game stops when this board comes a second time. */
CBG_INLINE bool oware_repetition_counts(const cbg_oware_rules *rules, oware_board board)
{
    return !rules->playstrategy || (board.own != 0 && board.other != 0);
}

cbg_status cbg_oware_read_rules(cbg_context *context, const char *text, size_t length,
                                cbg_oware_rules *rules);
void cbg_oware_write_rules(cbg_writer *writer, const cbg_oware_rules *rules);
cbg_status cbg_oware_copy_rules(cbg_context *context, const cbg_oware_rules *rules,
                                cbg_oware_rules **copy);

#endif
