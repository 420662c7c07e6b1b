using System;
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
        public EncounterAsset encounter;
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

        // The editor carries private fields through a reload of scripts, though it does not save them with the scene.
        private byte[] paused;
        private EncounterAsset loaded;
        private int loadedRevision;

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

        private FightDriver Local => (FightDriver)Driver;

        private FightDriver Running => Local ?? throw new InvalidOperationException("This Fight Runner has no fight.");

        private int Revision => encounter != null ? encounter.Revision : 0;

        /// <summary>
        /// Restores a snapshot from Fight.Save and moves every object to match, including your controller's.
        /// </summary>
        public void Restore(byte[] snapshot) => Running.Restore(snapshot);

        internal override Driver CreateDriver()
        {
            loaded = encounter;
            loadedRevision = Revision;
            if (encounter == null)
                return null;
            var options = new FightOptions
            {
                Seed = unchecked((ulong)seed),
                Phase = phase,
                Difficulty = difficulty,
                Players = players,
                ExtraSpawned = extraSpawned,
            };
            var driver = new FightDriver(encounter.Bytes, encounter.name, options, Bodies, SceneAxes());
            driver.MidTick += () => MidTick?.Invoke();
            return driver;
        }

        protected override void OnEnable()
        {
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
                base.OnDisable();
            }
        }

        protected override void Update()
        {
            if (encounter != loaded || (Revision != loadedRevision && Fight == null))
                Restart();
            else if (Revision != loadedRevision)
                Reload();
            base.Update();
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
            try
            {
                Local.Reload(encounter.Bytes);
            }
            catch (Exception e) when (e is BossfightException || e is InvalidOperationException)
            {
                Debug.LogError("The fight goes on with the file as it was. " + e.Message, this);
            }
        }
    }
}
