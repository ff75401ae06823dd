/* Lists every reachable position with the pours that lead to it, then walks those back from the won position. */
#include "survey.h"

#include "position_set.h"
#include "table.h"
#include "tops.h"

typedef struct {
    Answer answer;
    uint32_t last_link; /* the newest of the pours that lead here */
    uint32_t behind;    /* the next place in the queue of the walk back */
} Place;

typedef struct {
    uint32_t parent, earlier_link;
} Link;

typedef struct {
    int tubes;
    Meter *meter;
    PositionSet places;
    Link *links;
    uint32_t link_count, link_capacity;
    uint32_t won;
} Graph;

static Place *place_at(const Graph *graph, uint32_t number) { return set_record(&graph->places, number); }

static uint32_t add_place(Graph *graph, const Position *position) {
    bool is_new;
    uint32_t number = set_add(&graph->places, position, &is_new, graph->meter);
    if (is_new) *place_at(graph, number) = (Place){{*position, DEAD}, .last_link = NO_NUMBER, .behind = NO_NUMBER};
    return number;
}

static bool add_link(Graph *graph, uint32_t parent, const Position *child) {
    if (graph->link_count == graph->link_capacity) {
        uint32_t capacity = graph->link_capacity ? 2 * graph->link_capacity : 512;
        size_t old_bytes = graph->link_capacity * sizeof(Link);
        Link *links = meter_resize(graph->meter, graph->links, old_bytes, capacity * sizeof(Link));
        if (!links) return false;
        graph->links = links;
        graph->link_capacity = capacity;
    }
    uint32_t number = add_place(graph, child);
    if (number == NO_NUMBER) return false;
    graph->links[graph->link_count] = (Link){parent, place_at(graph, number)->last_link};
    place_at(graph, number)->last_link = graph->link_count++;
    return true;
}

static bool expand(Graph *graph, uint32_t number) {
    const Position here = place_at(graph, number)->answer.position;
    Tops tops;
    tops_read(&tops, &here, graph->tubes);
    TubeSet filled = (only(graph->tubes) - 1) & ~tops.of[0];
    if (!tops.mixed && tops.full == filled) graph->won = number;

    FOR_EACH_TUBE(src, filled) {
        TubeSet empty = empty_targets(&tops, src);
        FOR_EACH_TUBE(dst, matching_targets(&tops, src, top(here.tubes[src])) | (empty & -empty)) {
            Position child = here;
            pour(&child, src, dst);
            if (!add_link(graph, number, &child)) return false;
        }
    }
    return true;
}

/* Breadth first, so each position's distance is the least. Returns how many positions it reached. */
static uint32_t walk_back(Graph *graph) {
    if (graph->won == NO_NUMBER) return 0;
    Place *last = place_at(graph, graph->won);
    last->answer.pours_left = 0;
    uint32_t reached = 0;
    for (uint32_t number = graph->won; number != NO_NUMBER; number = place_at(graph, number)->behind) {
        const Place *child = place_at(graph, number);
        int further = child->answer.pours_left + 1;
        if (further == DEAD) graph->meter->status = OUT_OF_MEMORY;
        if (++reached % CLOCK_INTERVAL == 0) meter_check_clock(graph->meter);
        if (graph->meter->status != WITHIN_BUDGET) break;

        for (uint32_t at = child->last_link; at != NO_NUMBER; at = graph->links[at].earlier_link) {
            const Link *link = &graph->links[at];
            Place *parent = place_at(graph, link->parent);
            if (parent->answer.pours_left == DEAD) {
                parent->answer.pours_left = (uint8_t)further;
                last->behind = link->parent;
                last = parent;
            }
        }
    }
    return reached;
}

bool survey(const Position *board, int tubes, Meter *meter, Survey *result) {
    *result = (Survey){0};
    if (!is_board(board, tubes)) meter->status = NOT_A_BOARD;
    if (meter->status != WITHIN_BUDGET) return false;

    Graph graph = {tubes, meter, {.record_bytes = sizeof(Place)}, .won = NO_NUMBER};
    add_place(&graph, board);
    for (uint32_t number = 0; number < graph.places.count; number++)
        if (!meter_tick(meter) || !expand(&graph, number)) break;
    result->positions = graph.places.count;
    result->finishable = walk_back(&graph);
    meter_free(meter, graph.links, graph.link_capacity * sizeof(Link));

    if (meter->status == WITHIN_BUDGET) {
        result->table_bytes = table_bytes(result->positions, tubes);
        result->table = meter_resize(meter, NULL, 0, result->table_bytes);
    }
    if (result->table) table_write(result->table, graph.places.records, sizeof(Place), result->positions, tubes);
    set_free(&graph.places, meter);
    return result->table != NULL;
}
