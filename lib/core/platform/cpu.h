/* What the machine can do, found at run time.
 *
 * A kernel is written once as a CBG_INLINE function, or once portably and once with intrinsics.
 * Each copy sits in a function marked with its target, under `#if CBG_X86_KERNELS`, and the caller
 * picks by cbg_job_vector_level() or cbg_context_vector_level(). */
#ifndef CBG_CORE_PLATFORM_CPU_H
#define CBG_CORE_PLATFORM_CPU_H

#include "combgames/core.h"
#include "core/platform/compiler.h"

/* Whether every machine of the target has SSE2, so that it needs no check at run time. */
#if defined(__SSE2__)
#define CBG_SSE2 1
#else
#define CBG_SSE2 0
#endif

/* A WebAssembly module either has 16-byte vectors throughout, or does not load. */
#if defined(__wasm_simd128__)
#define CBG_WASM_SIMD 1
#else
#define CBG_WASM_SIMD 0
#endif

#if defined(__x86_64__)
#define CBG_X86_KERNELS 1
#define CBG_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#if defined(CBG_EMULATE_AVX512)
/* For tests: the 64-byte kernels are compiled to AVX2, so a machine without AVX-512 runs them. */
#define CBG_TARGET_AVX512 CBG_TARGET_AVX2
#elif defined(__clang__) && !defined(__APPLE__) && __clang_major__ >= 18 && __clang_major__ <= 21
/* These versions treat 64-byte vectors as a feature of its own, which a driver may turn off. */
#define CBG_TARGET_AVX512                                                                          \
    __attribute__((target("avx512f,avx512bw,avx512vl,evex512,avx2,bmi,bmi2,popcnt")))
#else
#define CBG_TARGET_AVX512 __attribute__((target("avx512f,avx512bw,avx512vl,avx2,bmi,bmi2,popcnt")))
#endif
#else
#define CBG_X86_KERNELS 0
#endif

/* The machine's best vector level that is no higher than `limit`. It takes about a nanosecond. */
int32_t cbg_cpu_level(int32_t limit);

#endif
