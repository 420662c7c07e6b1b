using System;
using System.Runtime.InteropServices;

namespace Bossfight
{
    /// <summary>The C functions, by their own names. A byte[] of text is UTF-8 that ends in a zero.</summary>
    internal static unsafe class Native
    {
#if BOSSFIGHT_STATIC || ((UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR)
        internal const string File = "__Internal";
#else
        internal const string File = "bossfight";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        // base.h
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_version();
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_error_text(ErrorCode error);

        // diagnostics.h
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_diagnostics_free(ref RawDiagnostics diagnostics);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_diagnostic_format(ref RawDiagnostic diagnostic, [Out] byte[] text, int capacity);

        // encounter.h
        [DllImport(File, CallingConvention = C)]
        internal static extern RawLoadOptions bf_load_defaults();
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_encounter_load_file(
            byte[] path, ref RawLoadOptions options, out RawDiagnostics diagnostics);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_encounter_load_memory(
            byte* bytes, UIntPtr size, byte[] name, ref RawLoadOptions options, out RawDiagnostics diagnostics);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_encounter_stand_alone(NativeHandle encounter, out RawDiagnostics diagnostics);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_encounter_free(IntPtr encounter);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_encounter_pack(NativeHandle encounter, [Out] byte[] bytes, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern NameId bf_encounter_name(NativeHandle encounter, byte[] text);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_encounter_text(NativeHandle encounter, NameId name);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_encounter_get(NativeHandle encounter, out EncounterInfo info);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_encounter_attacks(NativeHandle encounter, [Out] AttackInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_encounter_lookup(NativeHandle encounter, byte[] path);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_encounter_count(NativeHandle encounter, byte[] path);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_encounter_key(NativeHandle encounter, byte[] path, int index);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_kit_name(int index);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_kit_text(byte[] name);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_schema([Out] byte[] text, int capacity);

        // shape.h
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_shape_touches(ref Shape area, Vec3 point, float radius);

        // events.h
        [DllImport(File, CallingConvention = C)]
        internal static extern RawEvents bf_fight_events(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_event_type_text(FightEventType type);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_outcome_text(HitOutcome outcome);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_reason_text(EventReason reason);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_result_text(FightResult result);

        // fight.h
        [DllImport(File, CallingConvention = C)]
        internal static extern RawFightOptions bf_fight_defaults();
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_check_options(NativeHandle encounter, ref RawFightOptions options);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_fight_create(NativeHandle encounter, ref RawFightOptions options);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_fight_clone(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_reset(NativeHandle fight, RawFightOptions* options);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_fight_encounter(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_fight_free(IntPtr fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_step(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_fight_tick(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern FightResult bf_fight_result(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_copy(NativeHandle to, NativeHandle from);
        [DllImport(File, CallingConvention = C)]
        internal static extern ulong bf_fight_hash(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern UIntPtr bf_fight_state_size(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern ActorId bf_fight_actor(NativeHandle fight, byte[] kind);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_join(NativeHandle fight, out ActorId joined);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_leave(NativeHandle fight, ActorId who);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_press(NativeHandle fight, ActorId who, NameId action);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_press_at(NativeHandle fight, ActorId who, NameId action, Vec3 aim);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_press_on(
            NativeHandle fight, ActorId who, NameId action, ActorId whom);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_release(NativeHandle fight, ActorId who, NameId action);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_move(NativeHandle fight, ActorId who, float x, float z);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_place(NativeHandle fight, ActorId who, Vec3 position);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_face(NativeHandle fight, ActorId who, float degrees);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_damage(NativeHandle fight, ActorId who, double amount);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_set_immortal(NativeHandle fight, ActorId who, int immortal);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_send(NativeHandle fight, ActorId who, NameId message, double amount);

        // host.h
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_set_host(NativeHandle fight, ActorId who, HostParts parts);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_set_host_id(NativeHandle fight, ActorId who, ulong hostId);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_advance(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_resolve(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_pose(NativeHandle fight, ActorId who, Vec3 position, float facing);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_set_fact(NativeHandle fight, ActorId who, NameId fact, double value);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_set_pair_fact(
            NativeHandle fight, ActorId who, ActorId other, NameId fact, double value);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_contact(NativeHandle fight, uint id, ActorId whom, NameId part);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_hit(
            NativeHandle fight, ActorId who, ActorId whom, NameId attack, NameId part, double damage);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_decide(
            NativeHandle fight, uint id, HitOutcome outcome, double damage, int stagger);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_set_hp(NativeHandle fight, ActorId who, double hp);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_heal(NativeHandle fight, ActorId who, double amount);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_apply_status(
            NativeHandle fight, ActorId who, NameId status, ActorId source, int ticks);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_clear_status(NativeHandle fight, ActorId who, NameId status);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_clear_statuses(NativeHandle fight, ActorId who);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_spawn(
            NativeHandle fight, NameId kind, ActorId owner, Vec3 position, float facing, out ActorId spawned);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_pose_hitbox(NativeHandle fight, uint id, ref Shape area);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_pose_hurtbox(
            NativeHandle fight, ActorId who, NameId part, Shape* area);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_set_verdict_delay(NativeHandle fight, ActorId who, int ticks);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_press_stamped(
            NativeHandle fight, ActorId who, NameId action, int tick);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_force(NativeHandle fight, ActorId who, NameId move, ActorId whom);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_set_phase(NativeHandle fight, ActorId who, int phase);

        // query.h
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_get(NativeHandle fight, ActorId who, out ActorInfo info);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_fight_actors(NativeHandle fight, [Out] ActorInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_fight_areas(NativeHandle fight, [Out] AreaInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_fight_telegraphs(NativeHandle fight, [Out] TelegraphInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_fight_projectiles(NativeHandle fight, [Out] ProjectileInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_actor_statuses(
            NativeHandle fight, ActorId who, [Out] StatusInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_actor_meters(
            NativeHandle fight, ActorId who, [Out] MeterInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_actor_actions(
            NativeHandle fight, ActorId who, [Out] ActionInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_value(
            NativeHandle fight, ActorId who, NameId scope, NameId name, out double value);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_pair_value(
            NativeHandle fight, ActorId who, ActorId other, NameId name, out double value);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_actor_describe(
            NativeHandle fight, ActorId who, NameId what, [Out] byte[] text, int capacity);

        // observation.h
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_observer_create(RawAllocator* allocator);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_observer_free(IntPtr observer);
        [DllImport(File, CallingConvention = C)]
        internal static extern RawObservation* bf_observer_look(NativeHandle observer, NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern RawObservation* bf_observer_keep(NativeHandle observer, RawObservation* seen);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_observation_actor(RawObservation* seen, ActorId who);

        // search.h
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_fight_rolls(NativeHandle fight, [Out] RollInfo[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_force_roll(NativeHandle fight, long result);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_reseed(NativeHandle fight, ulong seed);
        [DllImport(File, CallingConvention = C)]
        internal static extern ulong bf_fight_key(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_explain(NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_fight_candidates(NativeHandle fight, [Out] CandidateInfo[] items, int capacity);

        // snapshot.h
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_fight_save(NativeHandle fight, [Out] byte[] bytes, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_restore(NativeHandle fight, byte* bytes, UIntPtr size);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_fight_reload(NativeHandle fight, NativeHandle encounter);

        // replay.h
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_recorder_create(NativeHandle fight, UIntPtr capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_recorder_free(IntPtr recorder);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_recorder_set_label(NativeHandle recorder, ActorId who, byte[] label);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_recorder_status(NativeHandle recorder);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_recorder_save(NativeHandle recorder, [Out] byte[] bytes, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_replay_detect(byte* bytes, UIntPtr size);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_replay_load(
            byte* bytes, UIntPtr size, byte[] name, RawAllocator* allocator, out RawDiagnostics diagnostics);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_replay_free(IntPtr replay);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_replay_fight(NativeHandle replay);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_replay_step(NativeHandle replay);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_replay_seek(NativeHandle replay, int position);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_replay_get(NativeHandle replay, out ReplayInfo info);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_replay_label(NativeHandle replay, ActorId who);

        // bot.h
        [DllImport(File, CallingConvention = C)]
        internal static extern RawBotOptions bf_bot_defaults();
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_bot_create(NativeHandle encounter, ref RawBotOptions options);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_bot_free(IntPtr bot);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_bot_reset(NativeHandle bot, ulong seed);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_bot_play(NativeHandle bot, NativeHandle fight, ActorId who);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_bot_decide(
            NativeHandle bot, RawObservation* seen, ActorId who, out Controls input);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_actor_input(NativeHandle fight, ActorId who, Controls input);

        // clock.h
        [DllImport(File, CallingConvention = C)]
        internal static extern RawClockOptions bf_clock_defaults();
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_clock_create(ref RawClockOptions options);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_clock_free(IntPtr clock);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_clock_reset(NativeHandle clock);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_clock_update(NativeHandle clock, double now);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_clock_set_speed(NativeHandle clock, double speed);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_clock_press(NativeHandle clock, ActorId who, NameId action, double time);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_clock_release(NativeHandle clock, ActorId who, NameId action, double time);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_clock_next(NativeHandle clock);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_clock_send(NativeHandle clock, NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_clock_inputs(NativeHandle clock, [Out] ClockInput[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern float bf_clock_fraction(NativeHandle clock);

        // axes.h
        [DllImport(File, CallingConvention = C)]
        internal static extern Axes bf_axes_defaults(AxesKind kind);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_axes_point(ref Axes axes, AxesWay way, Vec3 point, out Vec3 result);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_axes_direction(ref Axes axes, AxesWay way, Vec3 direction, out Vec3 result);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_axes_size(ref Axes axes, AxesWay way, Vec3 size, out Vec3 result);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_axes_facing(ref Axes axes, AxesWay way, float degrees, out float result);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_axes_shape(ref Axes axes, AxesWay way, ref Shape area, out Shape result);

        // ledger.h
        [DllImport(File, CallingConvention = C)]
        internal static extern ulong bf_event_key(ref RawEvents events, int index);
        [DllImport(File, CallingConvention = C)]
        internal static extern RawLedgerOptions bf_ledger_defaults();
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_ledger_create(ref RawLedgerOptions options);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_ledger_free(IntPtr ledger);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_ledger_reset(NativeHandle ledger);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_ledger_record(NativeHandle ledger, NativeHandle fight);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_ledger_rewind(NativeHandle ledger, int tick);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_ledger_settle(NativeHandle ledger, int finalTick);
        [DllImport(File, CallingConvention = C)]
        internal static extern RawNotices bf_ledger_notices(NativeHandle ledger);

        // network.h
        [DllImport(File, CallingConvention = C)]
        internal static extern RawServerOptions bf_server_defaults();
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_server_create(NativeHandle fight, ref RawServerOptions options);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_server_free(IntPtr server);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_server_admit(NativeHandle server, out SeatId seat);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_server_assign(NativeHandle server, SeatId seat, ActorId who);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_server_dismiss(NativeHandle server, SeatId seat);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_server_receive(NativeHandle server, SeatId seat, byte* bytes, UIntPtr size);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_server_deliver(NativeHandle server);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_server_publish(NativeHandle server);
        [DllImport(File, CallingConvention = C)]
        internal static extern RawEvents bf_server_events(NativeHandle server);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_server_packet(NativeHandle server, SeatId seat, byte* bytes, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_seat_get(NativeHandle server, SeatId seat, out SeatInfo info);
        [DllImport(File, CallingConvention = C)]
        internal static extern RawClientOptions bf_client_defaults();
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_client_create(ref RawClientOptions options);
        [DllImport(File, CallingConvention = C)]
        internal static extern void bf_client_free(IntPtr client);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_client_receive(NativeHandle client, byte* bytes, UIntPtr size);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_client_step(NativeHandle client);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_client_packet(NativeHandle client, byte* bytes, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern IntPtr bf_client_encounter(NativeHandle client);
        [DllImport(File, CallingConvention = C)]
        internal static extern RawObservation* bf_client_observation(NativeHandle client);
        [DllImport(File, CallingConvention = C)]
        internal static extern RawEvents bf_client_events(NativeHandle client);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_client_events_for(
            NativeHandle client, ActorId who, [Out] FightEvent[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_client_results(
            NativeHandle client, ActorId who, [Out] FightEvent[] items, int capacity);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_client_press(NativeHandle client, NameId action);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_client_press_at(NativeHandle client, NameId action, Vec3 aim);
        [DllImport(File, CallingConvention = C)]
        internal static extern int bf_client_press_on(NativeHandle client, NameId action, ActorId whom);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_client_release(NativeHandle client, NameId action);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_client_move(NativeHandle client, float x, float z);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_client_input(NativeHandle client, Controls input);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_client_pose(NativeHandle client, Vec3 position, float facing);
        [DllImport(File, CallingConvention = C)]
        internal static extern ErrorCode bf_client_get(NativeHandle client, out ClientInfo info);
    }
}
