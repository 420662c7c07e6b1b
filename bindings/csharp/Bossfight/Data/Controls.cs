#pragma warning disable 169, 649 // the library fills and reads the fields
namespace Bossfight
{
    /// <summary>One player's controls for one tick.</summary>
    [Mirrors("bf_input")]
    public struct Controls
    {
        /// <summary>The stick.</summary>
        public float X, Z;
        /// <summary>A bit for each action, in the order of Fight.Actions; presses go first.</summary>
        public uint Press, Release;
    }

    /// <summary>A press or release that belongs to a tick.</summary>
    [Mirrors("bf_clock_input")]
    public readonly struct ClockInput
    {
        public readonly ActorId Actor;
        public readonly NameId Action;
        private readonly int pressed;
        /// <summary>By how many ticks: its own had been taken before it came.</summary>
        public readonly int Late;
        private readonly Words2 reserved;

        /// <summary>False for a release.</summary>
        public bool Pressed => pressed != 0;
    }

    /// <summary>How a bot plays.</summary>
    [Mirrors("bf_bot_kind")]
    public enum BotKind
    {
        /// <summary>Plans by stepping copies of the fight.</summary>
        Perfect,
        /// <summary>Works from observations alone, sees them late and presses with jitter.</summary>
        Human,
    }
}
