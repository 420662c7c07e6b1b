using System;

namespace Bossfight
{
    /// <summary>Plays one player of any encounter, through its own actions and stick.</summary>
    public sealed class Bot : NativeObject
    {
        /// <param name="encounter">That of the fights that it will play.</param>
        /// <param name="kind">How it plays.</param>
        /// <param name="seed">Of its own doubts and slips.</param>
        /// <param name="skill">Of a human, from 0 to 1.</param>
        public Bot(Encounter encounter, BotKind kind = BotKind.Human, ulong? seed = null, float? skill = null)
            : base(Create(HandleOf(encounter, nameof(encounter)), kind, seed, skill))
        {
        }

        /// <summary>Gives the player's commands. Call it once before each step.</summary>
        public void Play(Fight fight, ActorId who) =>
            Native.bf_bot_play(Handle, HandleOf(fight, nameof(fight)), who).OrThrow();

        /// <summary>
        /// Decides a human bot's controls from a client's view, for Client.Input.
        /// </summary>
        public unsafe Controls Decide(Client client)
        {
            RawObservation* seen = Native.bf_client_observation(HandleOf(client, nameof(client)));
            Native.bf_bot_decide(Handle, seen, client.Info.Player, out Controls controls).OrThrow();
            GC.KeepAlive(client);
            return controls;
        }

        /// <summary>Clears the bot's memory, for a new fight or after a rewind.</summary>
        public void Reset(ulong seed) => Native.bf_bot_reset(Handle, seed).OrThrow();

        private static NativeHandle Create(NativeHandle encounter, BotKind kind, ulong? seed, float? skill)
        {
            RawBotOptions raw = Native.bf_bot_defaults();
            raw.Kind = kind;
            raw.Seed = seed ?? raw.Seed;
            raw.Skill = skill ?? raw.Skill;
            IntPtr bot =
                Native.bf_bot_create(encounter, ref raw).OrThrow("A bot is Perfect or Human, with a skill of 0 to 1.");
            return new NativeHandle(bot, Native.bf_bot_free, encounter);
        }
    }
}
