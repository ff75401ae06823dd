/* A line is as long as the lower bound plus its wastes (see state.h), so the shortest has the fewest wastes.
 *
 * Layer n holds the positions that take n wastes to reach. Each position that a waste leads to is tried at once
 * for a finish by gains alone: a dive. Every dive from layer n has failed before one from layer n + 1 begins, so
 * the first finish is a shortest one. A position is expanded once in its layer and once in a dive at most.
 */
#include "solve.h"

#include "position_set.h"
#include "state.h"

typedef struct {
    Position position;
    uint32_t parent;
    uint32_t below; /* the next node on the stack of those waiting to be expanded */
    Pour pour;      /* made on the parent; safe pours follow it */
    /* Not yet set on a position that a waste led to, since gains may still reach it a layer earlier. */
    bool layer_known;
} Node;

typedef struct {
    const Position *board;
    int tubes;
    Meter *meter;
    Line *line;
    PositionSet nodes;
    /* Where dives have been. None of these finishes by gains alone, or the search would be over. */
    PositionSet dived;
} Search;

static Node *node_at(const Search *search, uint32_t number) { return set_record(&search->nodes, number); }

static void write_down(Search *search, Pour pour) {
    if (search->line->length < MAX_POURS)
        search->line->pours[search->line->length++] = pour;
    else
        search->meter->status = OUT_OF_MEMORY;
}

static void play(Search *search, State *state, Pour pour) {
    state_pour(state, pour.src, pour.dst);
    write_down(search, pour);
}

static void play_safe_pours(Search *search, State *state, bool gains_only) {
    for (Pour safe; find_safe_pour(state, gains_only, &safe);) play(search, state, safe);
}

/* Whether gains alone sort the board; if so they have been added to the line. Recurses no deeper than the bound. */
static bool dive(Search *search, State *state) {
    play_safe_pours(search, state, true);
    if (!unsorted(state)) return true;
    bool is_new;
    set_add(&search->dived, &state->position, &is_new, search->meter);
    if (!is_new || !meter_tick(search->meter)) return false;

    int length = search->line->length;
    FOR_EACH_TUBE(src, unsorted(state)) {
        FOR_EACH_TUBE(dst, gaining_targets(state, src)) {
            State child = *state;
            play(search, &child, (Pour){src, dst});
            if (dive(search, &child)) return true;
            search->line->length = length;
        }
    }
    return false;
}

/* Plays the way from the board to a node again, since nodes do not keep their safe pours. */
static void replay(Search *search, State *state, uint32_t number) {
    const Node *node = node_at(search, number);
    if (node->parent == NO_NUMBER) {
        state_read(state, search->board, search->tubes);
    } else {
        replay(search, state, node->parent);
        play(search, state, node->pour);
    }
    play_safe_pours(search, state, false);
}

/* The line holds the pours from this node on; put those that lead to it in front. */
static void complete_line(Search *search, uint32_t number) {
    Line ending = *search->line;
    State state;
    search->line->length = 0;
    replay(search, &state, number);
    for (int i = 0; i < ending.length; i++) write_down(search, ending.pours[i]);
}

/* Takes the top node off the stack, stacks what its gains reach, and dives after its wastes. True on a finish. */
static bool expand(Search *search, uint32_t *stack) {
    uint32_t parent = *stack;
    *stack = node_at(search, parent)->below;
    State state;
    state_read(&state, &node_at(search, parent)->position, search->tubes);

    FOR_EACH_TUBE(src, unsorted(&state)) {
        TubeSet gaining = gaining_targets(&state, src);
        FOR_EACH_TUBE(dst, targets(&state, src)) {
            State child = state;
            search->line->length = 0;
            play(search, &child, (Pour){src, dst});
            play_safe_pours(search, &child, false);

            bool is_new, is_gain = gaining & only(dst);
            uint32_t number = set_add(&search->nodes, &child.position, &is_new, search->meter);
            if (number == NO_NUMBER) return false;
            Node *node = node_at(search, number);
            if (!is_new && (node->layer_known || !is_gain)) continue;
            /* The position is written too: its tubes must be in the order that this parent leaves them in. */
            *node = (Node){child.position, parent, *stack, {src, dst}, is_gain};
            if (is_gain) {
                *stack = number;
            } else if (dive(search, &child)) {
                complete_line(search, parent);
                return true;
            }
        }
    }
    return false;
}

static bool search_layers(Search *search) {
    State state;
    state_read(&state, search->board, search->tubes);
    play_safe_pours(search, &state, false);
    Node root = {.position = state.position, .parent = NO_NUMBER};
    if (dive(search, &state)) return true;

    bool is_new;
    if (set_add(&search->nodes, &root.position, &is_new, search->meter) == NO_NUMBER) return false;
    *node_at(search, 0) = root;
    /* Nodes are numbered as they come, so this meets all of a layer's entries before the next one's. */
    for (uint32_t number = 0; number < search->nodes.count; number++) {
        Node *entry = node_at(search, number);
        if (entry->layer_known) continue;
        entry->layer_known = true;
        entry->below = NO_NUMBER;
        for (uint32_t stack = number; stack != NO_NUMBER;) {
            if (!meter_tick(search->meter)) return false;
            if (expand(search, &stack)) return true;
        }
    }
    return false;
}

bool solve(const Position *board, int tubes, Meter *meter, Line *line) {
    if (!is_board(board, tubes)) meter->status = NOT_A_BOARD;
    if (meter->status != WITHIN_BUDGET) return false;
    Search search = {board, tubes, meter, line, {.record_bytes = sizeof(Node)}, {.record_bytes = sizeof(Position)}};
    line->length = 0;
    bool found = search_layers(&search);
    set_free(&search.nodes, meter);
    set_free(&search.dived, meter);
    return found && meter->status == WITHIN_BUDGET;
}
