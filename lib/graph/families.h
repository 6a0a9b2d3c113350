/* The families that named graphs come from. */
#ifndef CBG_GRAPH_FAMILIES_H
#define CBG_GRAPH_FAMILIES_H

#include "graph/adjacency.h"

typedef enum {
    CBG_FAMILY_PATH,                 /* a vertices */
    CBG_FAMILY_CYCLE,                /* a vertices */
    CBG_FAMILY_COMPLETE,             /* a vertices */
    CBG_FAMILY_GRID,                 /* a wide, b high */
    CBG_FAMILY_TORUS,                /* a wide, b high */
    CBG_FAMILY_HYPERCUBE,            /* a dimensions */
    CBG_FAMILY_GENERALISED_PETERSEN, /* a spokes, and an inner step of b */
    CBG_FAMILY_ROBERTSON,
    CBG_FAMILY_HOFFMAN_SINGLETON
} cbg_graph_family;

/* Makes the member with the numbers a and b, or refuses them before allocating. */
cbg_status cbg_graph_build_family(cbg_job *job, cbg_graph_family family, uint64_t a, uint64_t b,
                                  cbg_graph **graph);

#endif
