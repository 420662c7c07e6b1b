// BossActor2D and BossActor3D: the node of one actor, and the commands for it.
#include "nodes.h"

#include <math.h>

// What one call needs. With no seat, `fight` is NULL and the library refuses the command.
typedef struct order {
    actor_node *self;
    fight_node *node;
    bf_fight *fight;
    bf_actor who;
} order;

static order order_for(void *self) {
    actor_node *a = self;
    fight_node *f = a->actor ? instance_of(object_with_id(a->fight), &fight_behaviour) : NULL;
    return (order){a, f, f ? f->fight : NULL, a->actor};
}

// "" is none. Any other unknown word gives an id that the command refuses.
static bf_name name_in(order o, value text) {
    bf_name name = 0;
    if (*as_text(text))
        bf_encounter_find(bf_fight_encounter(o.fight), as_text(text), &name);
    return name;
}

static bf_actor other_actor(order o, value node) {
    const actor_node *other = instance_of(node, &actor_behaviour);
    return other && other->fight == o.self->fight ? other->actor : 0;
}

static value reply(order o, const char *method, value about, bf_error error) {
    const char *what = *as_text(about) ? formatted("%s \"%s\"", method, as_text(about)) : method;
    if (!o.fight)
        return complain(o.self, ERR_UNCONFIGURED,
                        formatted("%s: no fight has an actor of kind \"%s\" for this node.", what,
                                  as_text(property(o.self, KIND))));
    return answer(o.self, what, error);
}

// Defines a method that gives one command. The command can use `o` and `arguments`.
#define COMMAND(method, command)                                                                                       \
    static value method(void *self, const value *arguments) {                                                          \
        order o = order_for(self);                                                                                     \
        return reply(o, #method, arguments[0], o.fight ? (command) : BF_ERROR_NULL);                                   \
    }

// The clock accepts any button, and would drop an unknown one later without an error.
static bf_error push(order o, bf_name action, bool down) {
    if (as_bool(property(o.node, MANUAL_STEP)))
        return (down ? bf_actor_press : bf_actor_release)(o.fight, o.who, action);
    LIST(bf_action, actions, bf_actor_actions, o.fight, o.who);
    for (int32_t i = 0; i < actions_count; i++) {
        if (actions[i].id == action)
            return (down ? bf_clock_press : bf_clock_release)(o.node->clock, o.who, action, fight_input_time(o.node));
    }
    return BF_ERROR_NAME;
}

static bf_error hold_stick(order o, value direction) {
    bf_vec3 stick = direction_to_fight(o.node, direction);
    return bf_actor_move(o.fight, o.who, stick.x, stick.z);
}

static bf_actor_info info_of(order o) {
    bf_actor_info info = {0};
    bf_actor_get(o.fight, o.who, &info);
    return info;
}

static bf_error put(order o, value point) {
    bf_vec3 position = point_to_fight(o.node, point);
    bf_error error = bf_actor_place(o.fight, o.who, position);
    if (error == BF_OK)
        body_teleport(o.node, o.self, position, info_of(o).facing);
    return error;
}

// An `incoming` with no id is a `damage` or `heal` step, which has no outcome.
static bf_error settle(order o, uint32_t id, int32_t outcome, double damage, int32_t stagger) {
    if (id != 0)
        return bf_fight_decide(o.fight, id, (bf_outcome)outcome, damage, stagger);
    return damage < 0 ? bf_actor_heal(o.fight, o.who, -damage) : bf_actor_damage(o.fight, o.who, damage);
}

// A 2D box has no depth, or from above no height, so there it takes its longer side or the body's height.
static bf_error pose_box(order o, value center, value size, bf_name part) {
    bf_shape box = {.kind = BF_SHAPE_BOX, .center = point_to_fight(o.node, center)};
    bf_axes_size(&o.node->axes, BF_TO_FIGHT, as_vector(size), &box.size);
    if (o.node->axes.kind == BF_AXES_2D_SIDE) {
        box.size.z = fmaxf(box.size.x, box.size.y);
    } else if (o.node->axes.kind == BF_AXES_2D_TOP) {
        bf_shape body = info_of(o).body;
        box.center.y = body.center.y;
        box.size.y = body.size.y;
    }
    return bf_actor_pose_hurtbox(o.fight, o.who, part, &box);
}

#define NAME(index) name_in(o, arguments[index])
#define OTHER(index) other_actor(o, arguments[index])
#define NUMBER(index) as_float(arguments[index])

COMMAND(press, push(o, NAME(0), true))
COMMAND(release, push(o, NAME(0), false))
COMMAND(press_at, bf_actor_press_at(o.fight, o.who, NAME(0), point_to_fight(o.node, arguments[1])))
COMMAND(press_on, bf_actor_press_on(o.fight, o.who, NAME(0), OTHER(1)))
COMMAND(move, hold_stick(o, arguments[0]))
COMMAND(place, put(o, arguments[0]))
COMMAND(leave, bf_actor_leave(o.fight, o.who))
COMMAND(damage, bf_actor_damage(o.fight, o.who, NUMBER(0)))
COMMAND(heal, bf_actor_heal(o.fight, o.who, NUMBER(0)))
COMMAND(set_hp, bf_actor_set_hp(o.fight, o.who, NUMBER(0)))
COMMAND(set_immortal, bf_actor_set_immortal(o.fight, o.who, as_bool(arguments[0])))
COMMAND(set_phase, bf_actor_set_phase(o.fight, o.who, as_int32(arguments[0])))
COMMAND(set_fact, bf_actor_set_fact(o.fight, o.who, NAME(0), NUMBER(1)))
COMMAND(send, bf_actor_send(o.fight, o.who, NAME(0), NUMBER(1)))
COMMAND(force, bf_actor_force(o.fight, o.who, NAME(0), OTHER(1)))
COMMAND(apply_status, bf_actor_apply_status(o.fight, o.who, NAME(0), OTHER(1), as_int32(arguments[2])))
COMMAND(clear_status, bf_actor_clear_status(o.fight, o.who, NAME(0)))
COMMAND(clear_statuses, bf_actor_clear_statuses(o.fight, o.who))
COMMAND(deal_hit, bf_actor_hit(o.fight, o.who, OTHER(0), NAME(1), NAME(3), NUMBER(2)))
COMMAND(decide, settle(o, (uint32_t)as_int(arguments[0]), as_int32(arguments[1]), NUMBER(2), as_int32(arguments[3])))
COMMAND(pose_hurtbox, pose_box(o, arguments[0], arguments[1], NAME(2)))
COMMAND(report_contact, bf_fight_contact(o.fight, (uint32_t)as_int(arguments[0]), o.who, NAME(1)))

// Defines a method that reads the actor's `info`, which is all zero for a node with no actor.
#define QUERY(method, result)                                                                                          \
    static value method(void *self, const value *arguments) {                                                          \
        (void)arguments;                                                                                               \
        order o = order_for(self);                                                                                     \
        bf_actor_info info = info_of(o);                                                                               \
        return result;                                                                                                 \
    }

#define WORD(name) of_name(bf_encounter_text(bf_fight_encounter(o.fight), name))

static value body_size(order o, bf_vec3 size) {
    if (o.node)
        bf_axes_size(&o.node->axes, BF_TO_HOST, size, &size);
    return of_vector(dimensions_of(o.self), size);
}

static value animation_of(order o, const bf_actor_info *info) {
    bf_animation now = {0};
    bf_actor_animation(o.fight, o.who, &now);
    bf_vec3 velocity = {0};
    if (o.node)
        velocity = minus(as_vector(point_to_world(o.node, now.velocity)), global_position(object_of(o.node)));
    value result = empty(GD_DICTIONARY);
    set(result, "move", WORD(now.move));
    set(result, "move_ticks", of_int(now.move_ticks));
    set(result, "rate", of_float(now.clock_rate));
    set(result, "velocity", of_vector(dimensions_of(o.self), velocity));
    set(result, "startup", of_int(info->startup));
    set(result, "active", of_int(info->active));
    set(result, "recovery", of_int(info->recovery));
    return result;
}

static value get_body(void *self, const value *arguments) {
    (void)arguments;
    return body_of(self);
}

QUERY(get_fight, info.id ? object_of(o.node) : NIL)
QUERY(get_display_name, converted(WORD(info.name), GD_STRING))
QUERY(is_alive, of_bool(info.alive))
QUERY(is_vulnerable, of_bool(info.vulnerable))
QUERY(is_guarding, of_bool(info.guarding))
QUERY(get_hp, of_float(info.hp))
QUERY(get_max_hp, of_float(info.max_hp))
QUERY(get_phase, of_int(info.phase))
QUERY(get_phase_count, of_int(info.phase_count))
QUERY(get_phase_name, WORD(info.phase_name))
QUERY(is_boss, of_bool(info.role == BF_ROLE_BOSS))
QUERY(is_grounded, of_bool(info.grounded))
QUERY(get_animation, animation_of(o, &info))
QUERY(get_state, WORD(info.state))
QUERY(get_attack, WORD(info.attack))
QUERY(get_stage, stage_name(info.stage))
QUERY(get_progress, of_float(info.progress))
QUERY(get_facing, of_float(info.id ? facing_to_world(o.node, info.facing) : 0))
QUERY(get_body_size, body_size(o, info.body.size))

static value get_value(void *self, const value *arguments) {
    order o = order_for(self);
    double number = 0;
    reply(o, __func__, arguments[0], bf_actor_value(o.fight, o.who, 0, NAME(0), &number));
    return of_float(number);
}

static value get_statuses(void *self, const value *arguments) {
    (void)arguments;
    order o = order_for(self);
    value result = empty(GD_DICTIONARY);
    LIST(bf_status, statuses, bf_actor_statuses, o.fight, o.who);
    for (int32_t i = 0; i < statuses_count; i++)
        set(result, as_text(WORD(statuses[i].id)), of_int(statuses[i].ticks_left));
    return result;
}

static value add_scene(void *self, const value *arguments) {
    if (is_a(arguments[0], "PackedScene"))
        CALL(object_of(self), "add_child", CALL0(arguments[0], "instantiate"));
    return NIL;
}

// Fights that are running look for it on their next tick.
static void notify(void *self, int32_t what) {
    if (what != NOTIFICATION_ENTER_TREE || ((actor_node *)self)->made)
        return;
    CALL(object_of(self), "add_to_group", of_name(ACTOR_GROUP));
    if (in_editor())
        return;
    value fights = CALL(CALL0(object_of(self), "get_tree"), "get_nodes_in_group", of_name(FIGHT_GROUP));
    for (int64_t i = 0; i < size_of(fights); i++) {
        fight_node *f = instance_of(item_at(fights, of_int(i)), &fight_behaviour);
        if (f)
            f->needs_seating = true;
    }
}

static void setting_changed(void *self) {
    if (in_editor())
        CALL0(object_of(self), "update_configuration_warnings");
}

static void create(void *self) {
    value_keep(&((instance *)self)->properties[KIND], of_name("player"));
}

static const method_def methods[] = {
    {"press(action: StringName) -> Error", press, "Presses the button of one of its actions."},
    {"release(action: StringName) -> Error", release, "Lets the button go."},
    {"press_at(action: StringName, aim: Vector) -> Error", press_at, "Presses a button, aiming at a point."},
    {"press_on(action: StringName, target: Actor) -> Error", press_on, "Presses a button, naming a target."},
    {"move(direction: Vector) -> Error", move, "Holds the stick until the next call. A length of 1 is full speed."},
    {"place(point: Vector) -> Error", place, "Puts its feet there at once."},
    {"leave() -> Error", leave, "Takes it out of the fight."},
    {"damage(amount: float) -> Error", damage, "Takes HP past all defences."},
    {"heal(amount: float) -> Error", heal, "Gives HP back."},
    {"set_hp(hp: float) -> Error", set_hp, "Sets its HP. Phases and death follow from it."},
    {"set_immortal(immortal: bool) -> Error", set_immortal, "Keeps it from falling below 1 HP."},
    {"set_phase(phase: int) -> Error", set_phase, "Enters a phase, from 1."},
    {"set_fact(fact: StringName, value: float) -> Error", set_fact,
     "Sets a variable or a meter, or [code]grounded[/code] or [code]in_sight[/code]."},
    {"send(message: StringName, amount: float = 0) -> Error", send,
     "Sends a message, which its reactions and [code]wait_for[/code] steps hear."},
    {"force(move: StringName, target: Actor = null) -> Error", force,
     "Cuts short what it is doing, and starts this move."},
    {"apply_status(status: StringName, source: Actor = null, ticks: int = 0) -> Error", apply_status,
     "Applies a status. With 0 ticks it lasts its own time."},
    {"clear_status(status: StringName) -> Error", clear_status, "Ends a status."},
    {"clear_statuses() -> Error", clear_statuses, "Ends all of its statuses."},
    {"deal_hit(target: Actor, attack: StringName, damage: float = -1, part: StringName = \"\") -> Error", deal_hit,
     "Lands a hit from your own weapon, through the target's defences. A negative damage takes the file's."},
    {"report_contact(id: int, part: StringName = \"\") -> Error", report_contact,
     "Reports that this hitbox or projectile touches it. See [member own_contacts]."},
    {"decide(id: int, outcome: Outcome, damage: float, stagger_ticks: int = 0) -> Error", decide,
     "Answers [signal incoming]. See [member own_health]."},
    {"get_fight() -> Fight", get_fight, "Returns its fight, or null while it plays no actor."},
    {"get_display_name() -> String", get_display_name, "Returns its name for people."},
    {"is_alive() -> bool", is_alive, "Returns whether it is alive."},
    {"is_vulnerable() -> bool", is_vulnerable, "Returns whether a hit could hurt it now."},
    {"is_guarding() -> bool", is_guarding, "Returns whether a defence has a window open."},
    {"get_hp() -> float", get_hp, "Returns the HP left in its current pool."},
    {"get_max_hp() -> float", get_max_hp, "Returns the size of its current pool."},
    {"get_phase() -> int", get_phase, "Returns its phase, from 1; 0 without phases."},
    {"get_state() -> StringName", get_state, "Returns intro, idle, staggered, defeated or the id of its move."},
    {"get_attack() -> StringName", get_attack, "Returns the attack that it is making, if any."},
    {"get_stage() -> StringName", get_stage, "Returns startup, active or recovery during an attack."},
    {"get_progress() -> float", get_progress, "Returns how far through that stage it is, from 0 to 1."},
    {"get_facing() -> float", get_facing, "Returns its global rotation."},
    {"get_body_size() -> Vector", get_body_size, "Returns the size of the file's body."},
    {"get_value(name: StringName) -> float", get_value,
     "Returns a parameter, variable or meter of the actor or the fight."},
    {"get_statuses() -> Dictionary", get_statuses, "Maps each of its statuses to the ticks that are left."},
    {"pose_hurtbox(center: Vector, size: Vector, part: StringName = \"\") -> Error", pose_hurtbox,
     "Replaces a hurtbox of the file with this box, which then moves with the actor."},
    {"is_boss() -> bool", is_boss, "Returns whether it has [code]role: boss[/code]."},
    {"is_grounded() -> bool", is_grounded, "Returns whether it stands on something."},
    {"get_phase_count() -> int", get_phase_count, "Returns how many phases it has."},
    {"get_phase_name() -> StringName", get_phase_name, "Returns the name of its phase."},
    {"get_animation() -> Dictionary", get_animation,
     "Returns the innermost [code]move[/code] and its [code]move_ticks[/code], the [code]rate[/code] of its clock (0 "
     "in hitstop), its [code]velocity[/code], and the attack's [code]startup[/code], [code]active[/code] and "
     "[code]recovery[/code] in ticks."},
    {"get_body() -> Node", get_body,
     "Returns the node that moves: the physics body that it leads or steers, or else this node."},
    {"_add_scene(scene: PackedScene)", add_scene, NULL},
    {"virtual _get_configuration_warnings() -> PackedStringArray", actor_warnings, NULL},
    {0},
};

static const property_def properties[] = {
    [KIND] = {.declaration = "kind: StringName",
              .changed = setting_changed,
              .help = "Its key under [code]actors[/code] in the file."},
    [FIGHT_PATH] = {"fight_path: NodePath", HINT_NODE_TYPES, .hint_text = "BossFight",
                    .help = "Its fight, if the scene has several and none is above this node."},
    [MOTION] = {"motion: Motion = 0", HINT_ENUM, .hint_text = "Follow,Lead,Steer", .changed = setting_changed,
                .help = "Who moves it."},
    [ROTATES] = {.declaration = "rotates: bool = true", .help = "The fight turns the node."},
    [OWN_CONTACTS] = {.declaration = "own_contacts: bool = false",
                      .help = "Your colliders decide what touches it. Call [method report_contact]."},
    [OWN_HEALTH] = {.declaration = "own_health: bool = false",
                    .help = "Hits on it come as [signal incoming], for [method decide]."},
    [STARTS_HERE] = {"starts_here: bool = false",
                     .help = "The actor starts where the scene has this node, and not at the file's [code]at[/code]."},
    [MODEL] = {"model: NodePath", HINT_NODE_TYPES, .hint_text = "Node", .changed = setting_changed,
               .help = "The node that turns with the actor, in place of the whole body. A sprite is flipped. For a 2D "
                       "body that leads, the default is its first sprite."},
    [MODEL_REVERSED] = {"model_reversed: bool = false", .help = "The art looks left, or along +Z."},
    {0},
};

const behaviour actor_behaviour = {
    sizeof(actor_node),
    methods,
    properties,
    declare_actor_signals,
    create,
    notify,
    NULL,
    .summary = "One actor of a boss fight.",
    .help = "Its origin is the actor's feet. A fight takes a free node of the right [member kind] from the scene, or "
            "else makes one. Add [BossAnimator] and [BossHurtbox] under it.",
};
