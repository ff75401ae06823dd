/* Chances are added up in routine.py's order, so that both give the very same float. */
#include "routine.h"

#include "position_set.h"
#include "solve.h"
#include "state.h"

typedef struct {
    Position position;
    double chance;
} Known;

typedef struct {
    int tubes;
    Meter *meter;
    PositionSet known;
} Walk;

/* Tubes compare by this as their letters do, from floor to top. */
static unsigned spelling(Tube tube) { return (unsigned)tube << 4 * room(tube); }

static void sort_tubes(Position *position, int tubes) {
    for (int i = 1; i < tubes; i++) {
        Tube tube = position->tubes[i];
        int place = i;
        for (; place && spelling(position->tubes[place - 1]) > spelling(tube); place--)
            position->tubes[place] = position->tubes[place - 1];
        position->tubes[place] = tube;
    }
}

/* Fills in the targets that the player picks among, for each unsorted tube. True if those pours are gains. */
static bool routine_pours(const State *state, TubeSet choices[MAX_TUBES]) {
    const Tops *tops = &state->tops;
    TubeSet gaining = 0;
    FOR_EACH_TUBE(src, unsorted(state)) gaining |= choices[src] = gaining_targets(state, src);
    FOR_EACH_TUBE(src, unsorted(state)) {
        if (gaining & ~tops->of[0])
            choices[src] &= ~tops->of[0];
        else if (gaining)
            choices[src] = choices[src] ? tops->of[0] : 0;
        else
            choices[src] = matching_targets(tops, src, top(state->position.tubes[src])) | empty_targets(tops, src);
    }
    return gaining != 0;
}

/* Each pour lowers the bound or the wastes left, so this recurses no deeper than their sum. */
static double chance_from(Walk *walk, const Position *position, int wastes_left) {
    /* The same tubes with other wastes left get another hash, and so another record. */
    Position key = *position;
    key.hash += (uint32_t)wastes_left * 0x9E3779B1u;
    bool is_new;
    uint32_t number = set_add(&walk->known, &key, &is_new, walk->meter);
    if (number == NO_NUMBER) return 0;
    if (!is_new) return ((Known *)set_record(&walk->known, number))->chance;

    State state;
    state_read(&state, position, walk->tubes);
    TubeSet choices[MAX_TUBES];
    if (!routine_pours(&state, choices)) wastes_left--;
    double sum = 0;
    int pours = 0;
    if (wastes_left >= 0 && meter_tick(walk->meter)) {
        FOR_EACH_TUBE(src, unsorted(&state)) {
            FOR_EACH_TUBE(dst, choices[src]) {
                Position child = *position;
                pour(&child, src, dst);
                sort_tubes(&child, walk->tubes);
                sum += chance_from(walk, &child, wastes_left);
                pours++;
            }
        }
    }
    double chance = pours ? sum / pours : !unsorted(&state);
    return ((Known *)set_record(&walk->known, number))->chance = chance;
}

double routine_chance(const Position *board, int tubes, int wastes, Meter *meter) {
    if (wastes > MAX_POURS) meter->status = OUT_OF_MEMORY;
    if (!is_board(board, tubes)) meter->status = NOT_A_BOARD;
    if (meter->status != WITHIN_BUDGET) return 0;
    Walk walk = {tubes, meter, {.record_bytes = sizeof(Known)}};
    double chance = chance_from(&walk, board, wastes < 0 ? -1 : wastes);
    set_free(&walk.known, meter);
    return chance;
}
