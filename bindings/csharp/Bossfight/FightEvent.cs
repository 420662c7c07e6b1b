namespace Bossfight
{
    public partial struct FightEvent
    {
        /// <summary>The timing when the target had not tried to defend.</summary>
        public const int NoDefence = Native.BF_NO_DEFENCE;
    }

    public readonly partial struct Notice
    {
        internal Notice(Notice notice, FightEvent copy)
        {
            this = notice;
            Event = copy;
        }
    }
}
