/* The chance that the routine player of routine.py sorts a board. */
#ifndef PRISM_ROUTINE_H
#define PRISM_ROUTINE_H

#include "meter.h"
#include "position.h"

/* With at most this many wastes (see state.h). It means nothing unless the meter is still WITHIN_BUDGET. */
double routine_chance(const Position *board, int tubes, int wastes, Meter *meter);

#endif
