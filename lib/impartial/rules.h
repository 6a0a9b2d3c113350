/* A rule set as the library sees it: one block, without pointers into itself, so that it can be
 * copied as bytes. */
#ifndef CBG_IMPARTIAL_RULES_H
#define CBG_IMPARTIAL_RULES_H

#include "combgames/impartial.h"
#include "core/job.h"

enum { MAX_HEAPS = CBG_IMPARTIAL_MAX_HEAPS };

/* The bits of an octal digit: what may remain of the heap. The heaps left are never empty. */
enum { CBG_LEAVE_NONE = 1, CBG_LEAVE_ONE = 2, CBG_LEAVE_TWO = 4 };

struct cbg_impartial_rules {
    int32_t kind;
    uint32_t heap_count;
    uint32_t count;   /* of vectors, digits or nodes */
    size_t data_size; /* in bytes */

    cbg_impartial_rule_function function;
    void *user;

    const struct cbg_heap_values *known; /* those of the sequence that owns this copy, or NULL */

    /* Subtraction, all-but and vector games: the vectors, distinct and in dictionary order.
     * Octal games: a byte for each digit, from the one before the point.
     * Graphs: see cbg_impartial_graph_of(). */
    uint64_t data[];
};

/* A rule set of the job, whose data is for the caller to fill. NULL on failure. */
cbg_impartial_rules *cbg_impartial_rules_allocate(cbg_job *job, int32_t kind, uint32_t heap_count,
                                                  uint32_t count, uint64_t data_size);

/* A rule set of the job, of a kind that lists vectors. */
cbg_status cbg_impartial_rules_make_vectors(cbg_job *job, int32_t kind, uint32_t heap_count,
                                            const uint64_t *vectors, size_t vector_count,
                                            cbg_impartial_rules **rules);

/* Ends the job that made a rule set, and hands it over if `status` is CBG_OK. */
cbg_status cbg_impartial_rules_give(cbg_job *job, cbg_status status, cbg_impartial_rules *made,
                                    cbg_impartial_rules **rules);

static inline const uint64_t *cbg_impartial_vector(const cbg_impartial_rules *rules, size_t index)
{
    return rules->data + index * rules->heap_count;
}

static inline const uint8_t *cbg_impartial_digits(const cbg_impartial_rules *rules)
{
    return (const uint8_t *)rules->data;
}

static inline bool cbg_impartial_has_sequence(const cbg_impartial_rules *rules)
{
    return rules->kind <= CBG_IMPARTIAL_GRUNDY;
}

/* Nim is the all-but game that excludes nothing. */
static inline bool cbg_impartial_is_all_but(const cbg_impartial_rules *rules)
{
    return rules->kind == CBG_IMPARTIAL_NIM || rules->kind == CBG_IMPARTIAL_ALL_BUT;
}

/* Whether such a game excludes an amount, by bisection. */
static inline bool cbg_impartial_excludes(const cbg_impartial_rules *rules, uint64_t amount)
{
    size_t low = 0, high = rules->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        if (rules->data[middle] <= amount)
            low = middle;
        else
            high = middle;
    }
    return low < high && rules->data[low] == amount;
}

#endif
