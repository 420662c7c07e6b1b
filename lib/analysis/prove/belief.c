#include "analysis/prove/belief.h"

#include "base/random.h"

enum { FEW_RESULTS = 24 };

// Keeps one member for each state, of those from `first` on.
static void merge_equals(belief_stack *b, int32_t first) {
    member *members = b->members.items;
    state_node *nodes = b->graph->nodes.items;
    int32_t kept = first;
    for (int32_t i = first; i < b->members.count; i++) {
        if (!has_flag(nodes[members[i].state].flags, NODE_TAKEN))
            members[kept++] = members[i];
        nodes[members[i].state].flags |= NODE_TAKEN;
    }
    b->members.count = kept;
    for (int32_t i = first; i < kept; i++)
        nodes[members[i].state].flags &= (uint8_t)~NODE_TAKEN;
}

// Brings those that look like member `first` up beside it, and returns where they end. The order among them and among
// the rest is kept, so that one belief is not met again in many orders.
static int32_t gather_alike(belief_stack *b, int32_t first) {
    int32_t count = b->members.count, end = first, others = 0;
    if (!RESERVE(&b->graph->rig->budget, b->members, count - first))
        return count;
    member *members = b->members.items;
    uint32_t sight = bfi_sight_of(b->graph, members[first].state);
    for (int32_t i = first; i < count; i++)
        members[bfi_sight_of(b->graph, members[i].state) == sight ? end++ : count + others++] = members[i];
    memcpy(members + end, members + count, (size_t)others * sizeof *members);
    return end;
}

// The members from `first` on have looked alike until now. What is seen on one tick can decide the input `reaction`
// ticks later, and at the soonest on the next.
static void tell_apart(belief_stack *b, int32_t first, int32_t wait) {
    bool several = b->members.count - first > 1, knows = several && node_of(b, first)->left > b->knows_above;
    if (several)
        merge_equals(b, first);
    for (int32_t at = first, end = 0; at < b->members.count; at = end) {
        end = knows || at + 1 == b->members.count ? at + 1 : gather_alike(b, at);
        b->members.items[at].wait = at == first ? wait : knows ? 0 : max32(b->reaction - 1, 0);
        for (int32_t i = at + 1; i < end; i++)
            b->members.items[i].wait = ALIKE;
    }
}

belief bfi_start_belief(belief_stack *b) {
    int32_t first = b->members.count;
    for (int32_t i = 0; i < b->graph->seeds.count; i++)
        PUSH(&b->graph->rig->budget, b->members, (member){i, NONE, NONE, ALIKE});
    tell_apart(b, first, 0);
    return (belief){first, b->members.count};
}

static void move_member(belief_stack *b, int32_t index, control input, successors *s) {
    graph *g = b->graph;
    int32_t first = bfi_follow(g, b->members.items[index].state, input), count = g->edges.items[first].result_count;
    if (b->lenient && count > FEW_RESULTS && node_of(b, index)->left <= b->knows_above) {
        count = FEW_RESULTS;
        s->won = true;
    }
    for (int32_t at = first; at < first + count && !s->harmed; at++) {
        int32_t to = g->edges.items[at].to;
        if (to == TO_HARM)
            s->harmed = true;
        else if (to == TO_VICTORY)
            s->won = true;
        else
            PUSH(&g->rig->budget, b->members, (member){to, index, at, ALIKE});
        b->visits++;
    }
}

successors bfi_advance_belief(belief_stack *b, belief now, control input) {
    successors s = {0};
    int32_t start = b->members.count, wait = 0;
    for (int32_t i = now.first; i < now.end;) {
        int32_t first = b->members.count;
        wait = i == now.first ? 0 : min32(wait, b->members.items[i].wait - 1);
        do
            move_member(b, i++, input, &s);
        while (i < now.end && b->members.items[i].wait == ALIKE && !s.harmed);
        if (s.harmed) {
            b->members.count = start;
            break;
        }
        tell_apart(b, first, wait);
        wait = b->members.count > first ? ALIKE : wait;
    }
    s.rest = (belief){start, b->members.count};
    return s;
}

belief bfi_first_belief(const belief_stack *b, belief rest) {
    int32_t end = rest.first + 1;
    while (end < rest.end && b->members.items[end].wait > 0)
        end++;
    return (belief){rest.first, end};
}

// Among those that are alike the order makes no difference.
uint64_t bfi_belief_hash(const belief_stack *b, belief now) {
    uint64_t hash = 0;
    for (const member *m = b->members.items + now.first; m < b->members.items + now.end; m++) {
        hash = m->wait == ALIKE ? hash : hash_add(hash, (uint64_t)m->wait);
        hash += scramble((uint64_t)m->state + 1);
    }
    return hash;
}

bool bfi_starts_an_action(belief_stack *b, belief now, control input) {
    bool does = false;
    for (int32_t i = now.first; i < now.end && !does; i++) {
        int32_t first = bfi_follow(b->graph, b->members.items[i].state, input);
        for (int32_t k = 0; k < b->graph->edges.items[first].result_count; k++)
            does |= b->graph->edges.items[first + k].started || b->graph->edges.items[first + k].to == TO_VICTORY;
    }
    return does;
}

bool bfi_does_anything(belief_stack *b, belief now, control input) {
    return input.press != input.release || bfi_starts_an_action(b, now, input);
}
