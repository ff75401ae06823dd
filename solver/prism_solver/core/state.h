/* A position as `solve` sees it: which pours gain, and which can be made without looking at any other.
 *
 * The lower bound is the colour changes inside tubes, plus each colour's floors beyond its first. It is zero only
 * when the board is won. A pour lowers it by one (a gain) or leaves it as it is (a waste).
 */
#ifndef PRISM_STATE_H
#define PRISM_STATE_H

#include "tops.h"

typedef struct {
    Position position;
    Tops tops;
    /* Tubes of a single colour that are not yet full. */
    TubeSet homes;
    /* For each colour, the mixed tubes that have it on the floor. */
    uint8_t buried_floors[MAX_COLOURS + 1];
    /* For each colour, the places above its runs that are not on a floor, covered or not, less its balls in
     * single-colour tubes. No pour raises it: a ball that leaves a home takes one of those places. So once it
     * is negative, the colour has a tube of its own for the rest of the game. */
    int8_t slack[MAX_COLOURS + 1];
} State;

static inline void state_read(State *state, const Position *position, int tubes) {
    *state = (State){.position = *position};
    tops_read(&state->tops, position, tubes);
    TubeSet plain = (only(tubes) - 1) & ~state->tops.mixed & ~state->tops.of[0];
    state->homes = plain & ~state->tops.full;
    FOR_EACH_TUBE(place, plain) state->slack[top(position->tubes[place])] -= height(position->tubes[place]);
    FOR_EACH_TUBE(place, state->tops.mixed) {
        Tube tube = position->tubes[place];
        for (; under_run(tube); tube = under_run(tube)) state->slack[top(tube)] += room(tube);
        state->buried_floors[top(tube)]++;
    }
}

static inline void state_pour(State *state, int src, int dst) {
    Tops *tops = &state->tops;
    Tube source = state->position.tubes[src], target = state->position.tubes[dst];
    pour(&state->position, src, dst);
    Tube left = state->position.tubes[src];
    tops_remove(tops, src, source);
    tops_remove(tops, dst, target);
    tops_add(tops, src, left);
    tops_add(tops, dst, state->position.tubes[dst]);
    state->homes = (state->homes | only(src) | only(dst)) & ~(tops->mixed | tops->full | tops->of[0]);
    if (left && top(left) != top(source)) {
        int floor_bared = !(tops->mixed & only(src));
        state->slack[top(source)] -= room(left);
        state->buried_floors[top(left)] -= floor_bared;
        state->slack[top(left)] -= floor_bared * height(left);
    }
}

/* The tubes that still have to be emptied or filled. None, on a won board. */
static inline TubeSet unsorted(const State *state) { return state->tops.mixed | state->homes; }

/* Every legal target, but only the first empty tube: the others give the same position in another order. */
static inline TubeSet targets(const State *state, int src) {
    TubeSet empty = empty_targets(&state->tops, src);
    return matching_targets(&state->tops, src, top(state->position.tubes[src])) | (empty & -empty);
}

/* The targets that make the pour a gain: the whole run must go, and the colour must not get a second floor or
 * lose its last. */
static inline TubeSet gaining_targets(const State *state, int src) {
    const Tops *tops = &state->tops;
    Tube source = state->position.tubes[src];
    int colour = top(source);
    TubeSet gaining = 0;
    if (!state->buried_floors[colour] && !(tops->of[colour] & state->homes & ~only(src))) {
        if (!(tops->mixed & only(src))) return 0;
        gaining = tops->of[0] & -tops->of[0];
    }
    FOR_EACH_TUBE(dst, matching_targets(tops, src, colour))
        gaining |= (TubeSet)(run(source) <= room(state->position.tubes[dst])) << dst;
    return gaining;
}

/* Finds a pour that some shortest line begins with, so that no other need be tried.
 *
 * Take a colour that has a tube of its own from here to the end of a line. Rewrite the line so that each run of
 * that colour is poured into one home as soon as it is on top, and drop the colour's other pours. Every such run
 * took at least one pour before, and takes exactly one now. The other colours' pours stay legal: they need tubes
 * free of this colour, which come free no later, and it holds one tube where it held at least one.
 *
 * A colour keeps a tube to the end of every line if its slack is negative. If it has no buried floor, it does so
 * in every line of gains, because giving up a last floor is a waste.
 */
static inline bool find_safe_pour(const State *state, bool gains_only, Pour *safe) {
    FOR_EACH_TUBE(home, state->homes) {
        int colour = top(state->position.tubes[home]);
        TubeSet sources = state->tops.of[colour] & ~only(home);
        if (sources && (state->slack[colour] < 0 || (gains_only && !state->buried_floors[colour]))) {
            *safe = (Pour){(uint8_t)first(sources), (uint8_t)home};
            return true;
        }
    }
    return false;
}

#endif
