namespace Bossfight
{
    /// <summary>An encounter that is disposed when the last fight in it leaves. It starts with one.</summary>
    internal sealed class SharedEncounter
    {
        private int users = 1;

        public SharedEncounter(Encounter encounter, string key)
        {
            Encounter = encounter;
            Key = key;
        }

        public Encounter Encounter { get; }

        /// <summary>Equal for fights of one asset that can share a working space. Null if none may join.</summary>
        public string Key { get; }

        public SharedEncounter Join()
        {
            users++;
            return this;
        }

        public void Leave()
        {
            if (--users == 0)
                Encounter.Dispose();
        }
    }
}
