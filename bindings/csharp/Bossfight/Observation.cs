namespace Bossfight
{
    /// <summary>All that a player can see of a fight on one tick. Its owner fills it again on the next look.</summary>
    public sealed class Observation
    {
        internal Observation()
        {
        }

        /// <summary>The tick that the next step will run.</summary>
        public int Tick { get; private set; }

        public FightResult Result { get; private set; }

        /// <summary>The tags whose terrain is switched off, as bits of Encounter.TerrainTag.</summary>
        public ulong TerrainOff { get; private set; }

        /// <summary>Oldest first.</summary>
        public ReusedList<ActorInfo> Actors { get; } = new ReusedList<ActorInfo>();

        /// <summary>Every shape but those of projectiles.</summary>
        public ReusedList<AreaInfo> Areas { get; } = new ReusedList<AreaInfo>();

        public ReusedList<TelegraphInfo> Telegraphs { get; } = new ReusedList<TelegraphInfo>();
        public ReusedList<ProjectileInfo> Projectiles { get; } = new ReusedList<ProjectileInfo>();
        public ReusedList<StatusInfo> Statuses { get; } = new ReusedList<StatusInfo>();
        public ReusedList<MeterInfo> Meters { get; } = new ReusedList<MeterInfo>();
        public ReusedList<ActionInfo> Actions { get; } = new ReusedList<ActionInfo>();

        public bool TryGetActor(ActorId who, out ActorInfo info)
        {
            for (int i = 0; i < Actors.Count; i++)
            {
                if (Actors.Items[i].Id != who)
                    continue;
                info = Actors.Items[i];
                return true;
            }
            info = default(ActorInfo);
            return false;
        }

        internal unsafe void Fill(RawObservation* raw)
        {
            Tick = raw->Tick;
            Result = raw->Result;
            TerrainOff = raw->TerrainOff;
            Actors.Fill(raw->Actors, raw->ActorCount);
            Areas.Fill(raw->Areas, raw->AreaCount);
            Telegraphs.Fill(raw->Telegraphs, raw->TelegraphCount);
            Projectiles.Fill(raw->Projectiles, raw->ProjectileCount);
            Statuses.Fill(raw->Statuses, raw->StatusCount);
            Meters.Fill(raw->Meters, raw->MeterCount);
            Actions.Fill(raw->Actions, raw->ActionCount);
        }
    }
}
