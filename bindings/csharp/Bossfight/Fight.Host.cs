using System;

namespace Bossfight
{
    // The commands of host.h, for a game with its own controller, physics or health.
    public sealed unsafe partial class Fight
    {
        public const int MaxVerdictDelay = Native.BF_MAX_VERDICT_DELAY;

        /// <summary>Says which parts of the actor the game takes over.</summary>
        public void SetHost(ActorId who, HostParts parts) => Native.bf_actor_set_host(Handle, who, parts).OrThrow();

        /// <summary>Sets the game's own id for the actor, which events and queries then carry.</summary>
        public void SetHostId(ActorId who, ulong hostId) => Native.bf_actor_set_host_id(Handle, who, hostId).OrThrow();

        /// <summary>Reports the position of an actor that the game moves. Hits are swept along its path.</summary>
        public void Pose(ActorId who, Vec3 position, float facing) =>
            Native.bf_actor_pose(Handle, who, position, facing).OrThrow();

        /// <summary>Ends a projectile where it has met a wall that only the game knows.</summary>
        public void StopProjectile(uint id, Vec3 point) => Native.bf_projectile_stop(Handle, id, point).OrThrow();

        /// <summary>The same, but it flies on, mirrored in the wall. `normal` points out of that.</summary>
        public void BounceProjectile(uint id, Vec3 point, Vec3 normal) =>
            Native.bf_projectile_bounce(Handle, id, point, normal).OrThrow();

        /// <summary>Switches all terrain with this tag on or off, on the next step.</summary>
        public void SetTerrain(NameId tag, bool present) =>
            Native.bf_fight_set_terrain(Handle, tag, present ? 1 : 0).OrThrow();

        /// <summary>Sets a fact that only the game knows: "grounded", "in_sight" or a variable.</summary>
        public void SetFact(ActorId who, NameId fact, double value) =>
            Native.bf_actor_set_fact(Handle, who, fact, value).OrThrow();

        public void SetPairFact(ActorId who, ActorId other, NameId fact, double value) =>
            Native.bf_actor_set_pair_fact(Handle, who, other, fact, value).OrThrow();

        /// <summary>Reports that an open hitbox or a projectile overlaps an actor.</summary>
        public void Contact(uint id, ActorId whom, NameId part = NameId.None) =>
            Native.bf_fight_contact(Handle, id, whom, part).OrThrow();

        /// <summary>The same by name. It throws for a misspelt part.</summary>
        public void Contact(uint id, ActorId whom, string part) => Contact(id, whom, OptionalName(part));

        /// <summary>
        /// Lands a hit from the game's own weapon. Defences apply. Negative damage uses the file's value.
        /// </summary>
        public void Hit(ActorId who, ActorId whom, NameId attack, NameId part = NameId.None, double damage = -1) =>
            Native.bf_actor_hit(Handle, who, whom, attack, part, damage).OrThrow();

        /// <summary>The same by name. It throws for a misspelt attack or part; "" leaves one out.</summary>
        public void Hit(ActorId who, ActorId whom, string attack, string part = "", double damage = -1) =>
            Hit(who, whom, OptionalName(attack), OptionalName(part), damage);

        private NameId OptionalName(string word) => word == "" ? NameId.None : Encounter.Name(word);

        /// <summary>
        /// Answers an Incoming event. An id of 0 means direct damage, for example from poison: there is no outcome, and
        /// the target loses `damage`, or is healed if that is negative. An answer after the end of the fight is
        /// ignored.
        /// </summary>
        public void Decide(IncomingEvent incoming, HitOutcome outcome, double damage, int stagger = 0) =>
            Decide(incoming.Raw, outcome, damage, stagger);

        public void Decide(FightEvent incoming, HitOutcome outcome, double damage, int stagger = 0)
        {
            if (incoming.Type != FightEventType.Incoming)
                throw new ArgumentException("Only an Incoming event can be decided.", nameof(incoming));
            ErrorCode result =
                incoming.Id != 0 ? Native.bf_fight_decide(Handle, incoming.Id, outcome, damage, stagger) :
                damage < 0 ? Native.bf_actor_heal(Handle, incoming.Target, -damage) :
                Native.bf_actor_damage(Handle, incoming.Target, damage);
            if (result != ErrorCode.FightOver)
                result.OrThrow();
        }

        public void SetHp(ActorId who, double hp) => Native.bf_actor_set_hp(Handle, who, hp).OrThrow();

        public void Heal(ActorId who, double amount) => Native.bf_actor_heal(Handle, who, amount).OrThrow();

        /// <summary>Applies a status. With 0 ticks it lasts for its own duration.</summary>
        public void ApplyStatus(ActorId who, NameId status, ActorId source = ActorId.None, int ticks = 0) =>
            Native.bf_actor_apply_status(Handle, who, status, source, ticks).OrThrow();

        /// <summary>Ends a status, if the actor has it.</summary>
        public void ClearStatus(ActorId who, NameId status) =>
            Native.bf_actor_clear_status(Handle, who, status).OrThrow();

        public void ClearStatuses(ActorId who) => Native.bf_actor_clear_statuses(Handle, who).OrThrow();

        /// <summary>Adds an actor of a kind that the file defines. It needs FightOptions.ExtraSpawned.</summary>
        public ActorId Spawn(NameId kind, Vec3 position, float facing = 0, ActorId owner = ActorId.None)
        {
            Native.bf_fight_spawn(Handle, kind, owner, position, facing, out ActorId spawned).OrThrow();
            return spawned;
        }

        /// <summary>Gives a coming or open hitbox this shape, in the world.</summary>
        public void PoseHitbox(uint id, Shape area) => Native.bf_fight_pose_hitbox(Handle, id, ref area).OrThrow();

        /// <summary>Gives a hurtbox (NameId.None for the first) this shape, in the world.</summary>
        public void PoseHurtbox(ActorId who, NameId part, Shape area) =>
            Native.bf_actor_pose_hurtbox(Handle, who, part, &area).OrThrow();

        /// <summary>Restores the hurtbox's shape from the file.</summary>
        public void ResetHurtbox(ActorId who, NameId part) =>
            Native.bf_actor_pose_hurtbox(Handle, who, part, null).OrThrow();

        /// <summary>
        /// Delays every hit on the actor by this many ticks, so that a late press is graded as on time.
        /// </summary>
        public void SetVerdictDelay(ActorId who, int ticks) =>
            Native.bf_actor_set_verdict_delay(Handle, who, ticks).OrThrow();

        /// <summary>Cuts short what the actor is doing and starts this attack, move or defence.</summary>
        public void Force(ActorId who, NameId move, ActorId whom = ActorId.None) =>
            Native.bf_actor_force(Handle, who, move, whom).OrThrow();

        /// <summary>From 1.</summary>
        public void SetPhase(ActorId who, int phase) => Native.bf_actor_set_phase(Handle, who, phase).OrThrow();
    }
}
