using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Bossfight
{
    /// <summary>
    /// Runs an encounter. Disabling the runner pauses the fight, and enabling it resumes. The fight survives a script
    /// reload.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Runner"), DefaultExecutionOrder(100), DisallowMultipleComponent]
    public sealed class FightRunner : FightSource
    {
        private static readonly List<FightRunner> Enabled = new List<FightRunner>();

        public EncounterAsset encounter;
        [Tooltip("Starts when it is enabled. Otherwise it waits for Restart, or for a Fight Room.")]
        public bool autoStart = true;
        [Tooltip("The same seed and inputs give the same fight.")]
        public long seed = 1;
        [Tooltip("The phase in which bosses start, from 1.")]
        public int phase = 1;
        [Tooltip("From 1; 0 keeps the file's.")]
        public int difficulty;
        [Tooltip("Room for this many players; 0 keeps the file's.")]
        public int players;
        [Tooltip("Room for this many actors from Fight.Spawn.")]
        public int extraSpawned;
        [Tooltip("Uses one working space with the other runners of this encounter that have it on, to save memory.")]
        public bool sharesMemory;

        // The editor carries private fields through a reload of scripts, though it does not save them with the scene.
        private byte[] paused;
        private EncounterAsset loaded;
        private int loadedRevision;
        private string[] level = Array.Empty<string>();
        [NonSerialized] private bool levelHasChanged;
        [NonSerialized] private Encounter file;
        [NonSerialized] private int fileRevision;
        [NonSerialized] private bool? is2D;

        /// <summary>
        /// Raised in the middle of each tick, after poses are sent. Call Fight.Contact and PoseHitbox here.
        /// </summary>
        public event Action MidTick;

        /// <summary>
        /// The full API, or null while there is no fight. A restart disposes it and creates a new one.
        /// </summary>
        public Fight Fight => Local?.Fight;

        /// <summary>
        /// A server of this Fight, which then gets each tick; its packets and its disposal are the game's. A restart or
        /// a reload needs a new one, and sets this to null.
        /// </summary>
        public Server Server
        {
            get => Local?.Server;
            set => Running.Server = value;
        }

        /// <summary>The encounter without the level, whether a fight runs or not; null if it does not load.</summary>
        internal Encounter File
        {
            get
            {
                if (fileRevision == Revision)
                    return file;
                DropFile();
                fileRevision = Revision;
                // Starting the fight reports what is wrong.
                try
                {
                    file = Revision != 0 ? Encounter.FromBytes(encounter.Bytes, encounter.name) : null;
                }
                catch (BossfightException)
                {
                    file = null;
                }
                return file;
            }
        }

        private FightDriver Local => (FightDriver)Driver;

        private FightDriver Running => Local ?? throw new InvalidOperationException("This Fight Runner has no fight.");

        private int Revision => encounter != null ? encounter.Revision : 0;

        /// <summary>
        /// Restores a snapshot from Fight.Save and moves every object to match, including your controller's.
        /// </summary>
        public void Restore(byte[] snapshot) => Running.Restore(snapshot);

        /// <summary>
        /// Sets the fight in your level, with overrides such as "arena.solids=[...]". A running fight takes them up in
        /// its next frame. Fight Terrain calls this for you.
        /// </summary>
        public void SetLevel(IEnumerable<string> overrides)
        {
            string[] fresh = overrides.ToArray();
            levelHasChanged |= !fresh.SequenceEqual(level);
            level = fresh;
        }

        /// <summary>Of the runners whose fight is on, the one that is nearest to a point; or null.</summary>
        internal static FightRunner Nearest(Vector3 point)
        {
            FightRunner best = null;
            foreach (FightRunner each in Enabled)
            {
                if (each.Fight?.Result == FightResult.Running && (best == null ||
                    (each.transform.position - point).magnitude < (best.transform.position - point).magnitude))
                    best = each;
            }
            return best;
        }

        /// <summary>The space of the fight that runs, or of one that would start now.</summary>
        internal SceneSpace SpaceFor(Encounter loadedFile)
        {
            // A room asks on every frame, and the answer takes a search of the scene.
            is2D = is2D != null && Application.isPlaying ? is2D : Is2D();
            return Driver?.Space ?? new SceneSpace(SceneAxes(), is2D.Value, loadedFile.Info.View);
        }

        internal override Driver CreateDriver()
        {
            levelHasChanged = false;
            loaded = encounter;
            loadedRevision = Revision;
            if (encounter == null)
                return null;
            string key = sharesMemory && level.Length == 0 ? $"{Revision} {players} {extraSpawned}" : null;
            FightDriver other = key == null ? null :
                Enabled.Find(each => each.Local?.File.Key == key && each.loaded == encounter)?.Local;
            var options = new FightOptions
            {
                Seed = unchecked((ulong)seed),
                Phase = phase,
                Difficulty = difficulty,
                Players = players,
                ExtraSpawned = extraSpawned,
                Shares = other?.Fight,
            };
            SharedEncounter shared = other?.File.Join() ?? new SharedEncounter(LoadInLevel(null), key);
            var driver = new FightDriver(shared, options, Bodies, SceneAxes(), Is2D());
            driver.MidTick += () => MidTick?.Invoke();
            return driver;
        }

        protected override void OnEnable()
        {
            Enabled.Add(this);
            is2D = null;
            if (autoStart || (paused != null && paused.Length > 0))
                base.OnEnable();
            try
            {
                if (paused != null && paused.Length > 0)
                    Local?.Restore(paused);
            }
            catch (BossfightException e)
            {
                Debug.LogWarning("The paused fight cannot go on, so it starts anew: " + e.Message, this);
            }
            paused = null;
        }

        protected override void OnDisable()
        {
            try
            {
                paused = Fight?.Save();
            }
            finally
            {
                Enabled.Remove(this);
                DropFile();
                base.OnDisable();
            }
        }

        protected override void Update()
        {
            FollowFile();
            base.Update();
        }

        protected override void FixedUpdate()
        {
            FollowFile();
            base.FixedUpdate();
        }

        private void FollowFile()
        {
            if (Fight == null && !autoStart)
                return;
            if (encounter != loaded || (Revision != loadedRevision && Fight == null))
                Restart();
            else if (Fight != null && (Revision != loadedRevision || levelHasChanged))
                Reload();
        }

        private void DropFile()
        {
            file?.Dispose();
            file = null;
            fileRevision = 0;
        }

        private Encounter LoadInLevel(Encounter previous)
        {
            var options = new LoadOptions { Previous = previous };
            foreach (string line in level)
                options.Overrides.Add(line);
            return Encounter.FromBytes(encounter.Bytes, encounter.name, options);
        }

        // Not in OnEnable: when a script adds the component, OnEnable runs before the script can set its fields.
        private void Start()
        {
            if (encounter == null)
                Debug.LogError("This Fight Runner has no encounter.", this);
        }

        private void Reload()
        {
            loadedRevision = Revision;
            levelHasChanged = false;
            try
            {
                Local.Reload(LoadInLevel(Local.Encounter));
            }
            catch (Exception e) when (e is BossfightException || e is InvalidOperationException)
            {
                Debug.LogError("The fight goes on with the file as it was. " + e.Message, this);
            }
        }
    }
}
