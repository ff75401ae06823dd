/* A position's tubes grouped by what lies on top, which is all that decides whether a pour is legal. */
#ifndef PRISM_TOPS_H
#define PRISM_TOPS_H

#include "position.h"

typedef struct {
    TubeSet of[MAX_COLOURS + 1]; /* by top colour; of[0] is the empty tubes */
    TubeSet mixed;               /* more than one colour */
    TubeSet full;
} Tops;

static inline void tops_add(Tops *tops, int place, Tube tube) {
    tops->of[top(tube)] |= only(place);
    tops->mixed |= (TubeSet)(under_run(tube) != 0) << place;
    tops->full |= (TubeSet)(tube > 0xFFF) << place;
}

static inline void tops_remove(Tops *tops, int place, Tube tube) {
    tops->of[top(tube)] &= ~only(place);
    tops->mixed &= ~only(place);
    tops->full &= ~only(place);
}

static inline void tops_read(Tops *tops, const Position *position, int tubes) {
    *tops = (Tops){0};
    for (int place = 0; place < tubes; place++) tops_add(tops, place, position->tubes[place]);
}

/* The tubes that are not empty and can take balls from `src`, whose top is `colour`. */
static inline TubeSet matching_targets(const Tops *tops, int src, int colour) {
    return tops->of[colour] & ~tops->full & ~only(src);
}

static inline TubeSet empty_targets(const Tops *tops, int src) { return tops->mixed & only(src) ? tops->of[0] : 0; }

#endif
