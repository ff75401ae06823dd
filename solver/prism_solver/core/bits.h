/* Counting bits, which C11 leaves to each compiler. The zeros of 0 are not defined. */
#ifndef PRISM_BITS_H
#define PRISM_BITS_H

#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>

static inline int trailing_zeros(uint32_t bits) {
    unsigned long place;
    _BitScanForward(&place, bits);
    return (int)place;
}

static inline int leading_zeros(uint32_t bits) {
    unsigned long place;
    _BitScanReverse(&place, bits);
    return 31 - (int)place;
}
#else
static inline int trailing_zeros(uint32_t bits) { return __builtin_ctz(bits); }
static inline int leading_zeros(uint32_t bits) { return __builtin_clz(bits); }
#endif

#endif
