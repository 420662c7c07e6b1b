// Plays a duel inside the game of game.c, whose frames come 50 times a second as they do in Unity's FixedUpdate.
// The player walks up, deflects each blow on its telegraph, and strikes while the boss reels.
#include "game.h"

#include <stdio.h>

enum { FRAME_RATE = 50, LAST_FRAME = 600 * FRAME_RATE };

typedef struct player {
    const bf_encounter *arena;
    host_game game;
    bf_name strike;
    int32_t impact_tick;
    bool has_opening;
} player;

static void watch(void *user, const bf_event *e) {
    player *p = user;
    if (e->type == BF_EVENT_TELEGRAPH_START && e->attack)
        p->impact_tick = e->impact_tick;
    if (e->type == BF_EVENT_HIT) {
        p->has_opening = e->outcome == BF_OUTCOME_PERFECT;
        printf("tick %d: %s, %s\n", e->tick, bf_encounter_text(p->arena, e->attack), bf_outcome_text(e->outcome));
    }
}

static void play(player *p, bf_clock *clock) {
    bf_fight *fight = p->game.fight;
    p->game.show = watch;
    p->game.user = p;
    p->game.stick_z = 1;
    for (int32_t frame = 0; frame < LAST_FRAME && bf_fight_result(fight) == BF_RUNNING; frame++) {
        bf_clock_update(clock, (double)frame / FRAME_RATE);
        while (bf_fight_result(fight) == BF_RUNNING && bf_clock_next(clock)) {
            if (bf_fight_tick(fight) == p->impact_tick)
                game_deflect(&p->game);
            if (p->has_opening)
                bf_actor_press(fight, p->game.hero.actor, p->strike);
            p->has_opening = false;
            game_tick(&p->game);
        }
    }
    printf("%s after %d ticks\n", bf_result_text(bf_fight_result(fight)), bf_fight_tick(fight));
}

int main(int argc, char **argv) {
    bf_diagnostics problems;
    bf_encounter *arena = bf_encounter_load_file(argc > 1 ? argv[1] : "examples/arenas/oni.yaml", NULL, &problems);
    if (!arena)
        fprintf(stderr, "%s:%d: %s\n", problems.items[0].file, problems.items[0].line, problems.items[0].message);
    bf_diagnostics_free(&problems);

    bf_fight *fight = bf_fight_create(arena, NULL);
    bf_clock *clock = bf_clock_create(NULL);
    player p = {.arena = arena, .impact_tick = -1};
    if (clock && bf_encounter_find(arena, "strike", &p.strike) == BF_OK && game_begin(&p.game, fight))
        play(&p, clock);
    bool won = bf_fight_result(fight) == BF_VICTORY;
    bf_clock_free(clock);
    bf_fight_free(fight);
    bf_encounter_free(arena);
    return won ? 0 : 1;
}
