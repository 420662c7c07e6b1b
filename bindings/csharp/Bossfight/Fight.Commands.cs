namespace Bossfight
{
    // The commands of fight.h, bot.h and search.h.
    public sealed partial class Fight
    {
        /// <summary>Adds a copy of `player` as the file defines it.</summary>
        public ActorId Join()
        {
            Native.bf_fight_join(Handle, out ActorId joined).OrThrow();
            return joined;
        }

        /// <summary>Takes the actor out. Its id is stale after the next step.</summary>
        public void Leave(ActorId who) => Native.bf_actor_leave(Handle, who).OrThrow();

        /// <summary>Presses a button. The action starts, waits in its buffer, or is rejected by an event.</summary>
        public void Press(ActorId who, NameId action) => Native.bf_actor_press(Handle, who, action).OrThrow();

        public void Press(ActorId who, string action) => Press(who, Encounter.Name(action));

        public void PressAt(ActorId who, NameId action, Vec3 aim) =>
            Native.bf_actor_press_at(Handle, who, action, aim).OrThrow();

        public void PressOn(ActorId who, NameId action, ActorId whom) =>
            Native.bf_actor_press_on(Handle, who, action, whom).OrThrow();

        /// <summary>Presses a button, stamped with the tick that the player's screen showed.</summary>
        public void PressStamped(ActorId who, NameId action, int tick) =>
            Native.bf_actor_press_stamped(Handle, who, action, tick).OrThrow();

        /// <summary>Releases a button. Only actions that are held need this.</summary>
        public void Release(ActorId who, NameId action) => Native.bf_actor_release(Handle, who, action).OrThrow();

        public void Release(ActorId who, string action) => Release(who, Encounter.Name(action));

        /// <summary>Holds the stick until the next call. A length of 1 is full speed.</summary>
        public void Move(ActorId who, float x, float z) => Native.bf_actor_move(Handle, who, x, z).OrThrow();

        /// <summary>Gives one tick's controls.</summary>
        public void Input(ActorId who, Controls controls) => Native.bf_actor_input(Handle, who, controls).OrThrow();

        /// <summary>Puts the actor's feet there at once, touching nothing on the way.</summary>
        public void Place(ActorId who, Vec3 position) => Native.bf_actor_place(Handle, who, position).OrThrow();

        public void Face(ActorId who, float degrees) => Native.bf_actor_face(Handle, who, degrees).OrThrow();

        /// <summary>Deals damage that ignores all defences.</summary>
        public void Damage(ActorId who, double amount) => Native.bf_actor_damage(Handle, who, amount).OrThrow();

        /// <summary>An immortal actor still takes hits, but never falls below 1 HP.</summary>
        public void SetImmortal(ActorId who, bool immortal) =>
            Native.bf_actor_set_immortal(Handle, who, immortal ? 1 : 0).OrThrow();

        /// <summary>Sends a message to the actor's reactions and `wait_for` steps.</summary>
        public void Send(ActorId who, NameId message, double amount = 0) =>
            Native.bf_actor_send(Handle, who, message, amount).OrThrow();

        /// <summary>Forces the next step's first roll. A second call forces its second roll, and so on.</summary>
        public void ForceRoll(long result) => Native.bf_fight_force_roll(Handle, result).OrThrow();

        public void Reseed(ulong seed) => Native.bf_fight_reseed(Handle, seed).OrThrow();
    }
}
