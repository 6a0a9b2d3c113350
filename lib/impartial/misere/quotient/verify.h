/* Proving that a monoid is the misère quotient of some heaps. The verifier knows only the table,
 * and the classes of each heap and of its options; it shares no reasoning with the builder.
 *
 * Some heaps may be *scarce*: nothing is then claimed of a sum that has more than a few of them,
 * and no move may add one.
 *
 * A set of classes is a row of `words` words, with a bit for each class. */
#ifndef CBG_IMPARTIAL_MISERE_QUOTIENT_VERIFY_H
#define CBG_IMPARTIAL_MISERE_QUOTIENT_VERIFY_H

#include "impartial/misere/budget.h"
#include "impartial/misere/quotient/monoid.h"

#define CBG_EMPTY_SUM UINT32_C(0)

/* A sum of the heaps so far, kept because no other sum of its class has only some of its
 * option classes and no more scarce heaps. */
typedef struct cbg_kept_sum {
    uint32_t rest, heap; /* it is the kept sum `rest` plus one heap, under the caller's number */
    uint32_t size;       /* in heaps */
    uint32_t next;       /* of its class; CBG_EMPTY_SUM ends the list */
    uint16_t class_id;
    uint8_t scarce; /* how many such heaps */
    bool outdone;   /* by a later sum */
} cbg_kept_sum;

/* It starts as all zero but for the first two fields. */
typedef struct cbg_verifier {
    cbg_budget *budget;
    uint32_t most_scarce;

    const cbg_monoid *monoid;
    size_t words;

    uint64_t *partners; /* for each class, those whose product with it loses; then scratch space */
    uint32_t *first_kept; /* for each class */
    cbg_kept_sum *kept;
    uint64_t *kept_options;
    size_t kept_count, kept_capacity, option_capacity;
} cbg_verifier;

/* Starts on a monoid, which must outlive its use. It is valid if the table is that of a commutative
 * monoid, the identity does not lose, and any two classes differ in the outcome of some product. */
cbg_status cbg_impartial_verify_table(cbg_verifier *verifier, const cbg_monoid *monoid,
                                      bool *valid);

typedef struct cbg_new_heap {
    uint32_t number;         /* the caller's */
    const uint64_t *options; /* their classes; each option is a sum of earlier heaps */
    bool scarce;
} cbg_new_heap;

/* Adds a heap. It is valid if the monoid tells the outcome of every sum of the heaps so far. If
 * not, the verifier must start anew; a sum that had no winning move is then the last one kept. */
cbg_status cbg_impartial_verify_heap(cbg_verifier *verifier, cbg_new_heap heap, uint32_t class_id,
                                     bool *valid);

/* The same for a heap whose class is not known. It looks for a sum of earlier heaps that the heap
 * behaves like, and gives it as a kept sum. */
cbg_status cbg_impartial_verify_like_sum(cbg_verifier *verifier, cbg_new_heap heap, uint32_t *sum,
                                         bool *valid);

/* Whether a class is that of a sum with at most so many scarce heaps. */
bool cbg_impartial_verify_reaches(const cbg_verifier *verifier, uint32_t class_id, uint32_t scarce);

void cbg_impartial_verifier_free(cbg_verifier *verifier);

#endif
