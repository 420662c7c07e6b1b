namespace Bossfight
{
    /// <summary>Why a call was refused. A refused call has changed nothing.</summary>
    [Mirrors("bf_error")]
    public enum ErrorCode
    {
        Ok = 0,
        /// <summary>A pointer that is needed was NULL.</summary>
        Null = -1,
        /// <summary>The id is 0, stale or was never given out.</summary>
        Actor = -2,
        /// <summary>The name is not one that this call can use.</summary>
        Name = -3,
        /// <summary>NaN, infinite or out of range.</summary>
        Value = -4,
        /// <summary>The options did not come from their defaults function.</summary>
        Options = -5,
        /// <summary>A limit is reached.</summary>
        Full = -6,
        /// <summary>The arguments do not belong together, such as fights of two encounters.</summary>
        Mismatch = -7,
        /// <summary>The fight has ended.</summary>
        FightOver = -8,
        /// <summary>That part of the actor is the library's, not the host's.</summary>
        Owner = -9,
        /// <summary>The hitbox, projectile, hit or seat is gone, or never was.</summary>
        Stale = -10,
        /// <summary>The call does not fit this half of the tick.</summary>
        MidTick = -11,
        /// <summary>An allocation failed.</summary>
        Memory = -12,
        /// <summary>The bytes are cut short.</summary>
        Truncated = -13,
        /// <summary>The bytes were altered, or are of another kind.</summary>
        Damaged = -14,
        /// <summary>The bytes are of a newer format than this library reads.</summary>
        Version = -15,
        /// <summary>The bytes are whole, but what they say is impossible.</summary>
        Invalid = -16,
        /// <summary>There is no more to play.</summary>
        End = -17,
    }

    /// <summary>Whether a diagnostic stops the load.</summary>
    [Mirrors("bf_severity")]
    public enum Severity
    {
        Error,
        Warning,
    }

    /// <summary>The kind of a diagnostic.</summary>
    [Mirrors("bf_problem")]
    public enum ProblemKind
    {
        /// <summary>A NULL argument, bad options or a misused builder.</summary>
        Usage,
        /// <summary>An allocation failed.</summary>
        Memory,
        /// <summary>A file or include cannot be read.</summary>
        File,
        /// <summary>Not YAML, or not an expression.</summary>
        Syntax,
        /// <summary>A format that this library does not read.</summary>
        Version,
        /// <summary>Packed bytes were cut short or altered.</summary>
        Damaged,
        /// <summary>A key or name stands twice.</summary>
        Duplicate,
        /// <summary>A key that has no meaning here.</summary>
        UnknownKey,
        /// <summary>A key that is needed.</summary>
        MissingKey,
        /// <summary>The wrong kind of value.</summary>
        Type,
        /// <summary>A name that nothing defines.</summary>
        UnknownName,
        /// <summary>An impossible number, or keys that contradict each other.</summary>
        Value,
        /// <summary>Something includes, extends or calls itself.</summary>
        Cycle,
        /// <summary>A loop that takes no time.</summary>
        TimelessLoop,
        /// <summary>Too large, too deep or too many.</summary>
        Limit,
        /// <summary>A signal says one thing, and another happens.</summary>
        BrokenPromise,
        /// <summary>A signal makes different promises in two files.</summary>
        TwoMeanings,
        /// <summary>Damage comes unannounced, where the file expects telegraphs.</summary>
        NoTelegraph,
        /// <summary>The stated response is not one that the player has, or one that works.</summary>
        NoResponse,
        /// <summary>A phase cannot be reached, or cannot be left.</summary>
        Phase,
        /// <summary>A hit comes sooner than a person can react.</summary>
        ShortWindUp,
        /// <summary>A definition that nothing uses.</summary>
        Unused,
        /// <summary>A figure of a simulation is not as the file expects.</summary>
        Expectation,
        /// <summary>Stuns keep a boss from attacking.</summary>
        StunLock,
        /// <summary>A simulated fight raised BF_EVENT_FAULT.</summary>
        Fault,
    }
}
