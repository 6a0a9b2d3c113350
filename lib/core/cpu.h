/* What the machine can do, found at run time.
 *
 * A kernel is written once as a CBG_INLINE function, or once in plain C and once with intrinsics.
 * Each copy sits in a function marked with its target, under `#if CBG_X86_KERNELS`, and the caller
 * picks by cbg_job_vector_level() or cbg_context_vector_level(). */
#ifndef CBG_CORE_CPU_H
#define CBG_CORE_CPU_H

#include "combgames/core.h"

/* Without optimisation there is one copy, so that a debugger or a coverage report sees it whole. */
#if defined(__OPTIMIZE__)
#define CBG_INLINE static inline __attribute__((always_inline))
#else
#define CBG_INLINE static inline
#endif

#if defined(__x86_64__)
#define CBG_X86_KERNELS 1
#define CBG_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#if defined(CBG_EMULATE_AVX512)
/* For tests: the 64-byte kernels are compiled to AVX2, so a machine without AVX-512 runs them. */
#define CBG_TARGET_AVX512 CBG_TARGET_AVX2
#else
#define CBG_TARGET_AVX512 __attribute__((target("avx512f,avx512bw,avx512vl,avx2,bmi,bmi2,popcnt")))
#endif
#else
#define CBG_X86_KERNELS 0
#endif

/* The machine's best vector level that is no higher than `limit`. It takes about a nanosecond. */
int32_t cbg_cpu_level(int32_t limit);

/* The cores that this process may run on, from 1 to CBG_MAX_THREADS. */
uint32_t cbg_cpu_cores(void);

#endif
