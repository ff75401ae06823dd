/* A set of positions, whatever their tube order, numbered as they come. */
#ifndef PRISM_POSITION_SET_H
#define PRISM_POSITION_SET_H

#include "meter.h"
#include "position.h"

#define NO_NUMBER UINT32_MAX

typedef struct {
    uint32_t hash, number;
} Slot;

/* Start from {.record_bytes = ...}. A record is any struct that begins with a Position. */
typedef struct {
    size_t record_bytes;
    char *records;
    Slot *slots; /* twice the capacity, probed linearly */
    uint32_t count, capacity;
    int hash_shift;
} PositionSet;

bool set_grow(PositionSet *set, Meter *meter);
void set_free(PositionSet *set, Meter *meter);

/* Valid until the next set_add. */
static inline void *set_record(const PositionSet *set, uint32_t number) {
    return set->records + number * set->record_bytes;
}

/* The position's number, or NO_NUMBER over budget. Of a new record, only the position is filled in. */
static inline uint32_t set_add(PositionSet *set, const Position *position, bool *is_new, Meter *meter) {
    *is_new = false;
    if (set->count == set->capacity && !set_grow(set, meter)) return NO_NUMBER;
    for (uint32_t at = position->hash >> set->hash_shift;; at = (at + 1) & (2 * set->capacity - 1)) {
        Slot *slot = &set->slots[at];
        if (slot->number == NO_NUMBER) {
            *slot = (Slot){position->hash, set->count};
            *(Position *)set_record(set, set->count) = *position;
            *is_new = true;
            return set->count++;
        }
        if (slot->hash == position->hash &&
            same_tubes(((Position *)set_record(set, slot->number))->tubes, position->tubes))
            return slot->number;
    }
}

#endif
