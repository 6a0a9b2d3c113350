/* The misère quotient of a set of components that grows one component at a time. Here, as in the
 * literature, each is called a heap, whatever its game. */
#ifndef CBG_IMPARTIAL_MISERE_QUOTIENT_BUILDER_H
#define CBG_IMPARTIAL_MISERE_QUOTIENT_BUILDER_H

#include "impartial/misere/components.h"
#include "impartial/misere/quotient/losing_sums.h"
#include "impartial/misere/quotient/verify.h"

typedef struct cbg_quotient_builder {
    cbg_budget *budget;
    cbg_components *components;

    /* The verified quotient of the heaps added so far. No failure damages it. */
    cbg_monoid *monoid;
    uint16_t *classes; /* by node, for the first `node_count`; CBG_NO_CLASS if not added */
    size_t node_count, heap_count;

    /* The rest is working space. */
    struct cbg_added_heap *heaps;
    size_t heap_capacity;
    uint32_t *heap_of_node;
    uint32_t *stand_ins;
    size_t stand_in_count, stand_in_capacity;
    uint64_t *options;
    cbg_verifier verifier;

    bool rebuilding; /* for the heap after the last */
    size_t leveled;  /* the heaps before this have up-to-date levels in `sums` */
    cbg_losing_sums sums;
    cbg_monoid *candidate;
    uint16_t *candidate_classes;
} cbg_quotient_builder;

/* The quotient will cover the sums that have at most `most_scarce` scarce heaps. */
cbg_status cbg_impartial_builder_init(cbg_quotient_builder *builder, cbg_budget *budget,
                                      cbg_components *components, uint32_t most_scarce);

/* Adds a heap, unless one of its moves leaves a heap that has not been added: `missing` is then the
 * node of that, and otherwise CBG_NO_NODE. CBG_TOO_LARGE means that no quotient was found. */
cbg_status cbg_impartial_builder_add(cbg_quotient_builder *builder, uint32_t node,
                                     uint32_t *missing);

/* Frees the bulk of the working space. No heap may be added afterwards. */
void cbg_impartial_builder_end(cbg_quotient_builder *builder);

static inline uint32_t cbg_class_of_node(const cbg_quotient_builder *builder, uint32_t node)
{
    return node < builder->node_count ? builder->classes[node] : CBG_NO_CLASS;
}

#endif
