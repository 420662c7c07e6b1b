using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;

namespace Bossfight
{
    /// <summary>Where a Fight Room is in its round.</summary>
    public enum RoomState { Waiting, Fighting, Lost, Cleared }

    /// <summary>
    /// Starts the fight when the player walks into the file's arena, shuts the doors, and resets it all for a retry.
    /// </summary>
    [AddComponentMenu("Bossfight/Fight Room"), RequireComponent(typeof(FightRunner)), DisallowMultipleComponent]
    public sealed class FightRoom : MonoBehaviour
    {
        // As a share of the arena's width.
        private const float WallThickness = 0.05f;

        [Tooltip("Objects that are active only during the fight.")]
        public GameObject[] doors = Array.Empty<GameObject>();
        [Tooltip("Puts unseen walls round the arena during the fight. Without them, a player who leaves resets it.")]
        public bool hasWalls = true;
        [Tooltip("How far in the player must come, as a share of the way from the wall to the middle."), Range(0, 0.9f)]
        public float entryDepth = 0.2f;
        [Tooltip("Where a player who has lost comes back. Left empty, it is where the scene has the player.")]
        public Transform respawnPoint;
        [Tooltip("Seconds from a defeat to Retry. With 0, call that yourself.")]
        public float retryDelay = 1.5f;

        public UnityEvent onEntered = new UnityEvent();
        public UnityEvent onCleared = new UnityEvent();
        public UnityEvent onRestarted = new UnityEvent();

        private readonly Dictionary<FightActor, Vector3> starts = new Dictionary<FightActor, Vector3>();
        [NonSerialized] private FightActor player;
        [NonSerialized] private GameObject walls;
        [NonSerialized] private double lostAt;

        public RoomState State { get; private set; }

        private FightRunner Runner => GetComponent<FightRunner>();

        /// <summary>Shuts the doors and starts the fight, wherever the player is.</summary>
        public void Enter()
        {
            ShutDoors(true);
            if (TryGetComponent(out FightTerrain terrain))
                terrain.Refresh();
            Runner.Restart();
            State = RoomState.Fighting;
            if (Runner.Fight != null)
                onEntered.Invoke();
            else
                ShutDoors(false);
        }

        /// <summary>Puts the player at the respawn point and the others at their starts, and opens the doors.</summary>
        public void Retry()
        {
            if (player != null)
                player.Teleport(respawnPoint != null ? respawnPoint.position : starts[player]);
            Wait();
        }

        private void Start()
        {
            Runner.autoStart = false;
            Runner.Stop();
            Runner.Events.Ended += End;
            ShutDoors(false);
        }

        private void Update()
        {
            Encounter file = Runner.File;
            if (file == null || !FindPlayer(file))
                return;
            if (State == RoomState.Waiting && HasPlayer(file, 1 - entryDepth, 0.02f))
                Enter();
            else if (State == RoomState.Fighting && !HasPlayer(file, 1, 1))
                Wait();
            else if (State == RoomState.Lost && retryDelay > 0 && Time.timeAsDouble >= lostAt + retryDelay)
                Retry();
        }

        private void End(EndEvent e)
        {
            lostAt = Time.timeAsDouble;
            State = e.Result == FightResult.Victory ? RoomState.Cleared : RoomState.Lost;
            if (State != RoomState.Cleared)
                return;
            ShutDoors(false);
            onCleared.Invoke();
        }

        private void Wait()
        {
            Runner.Stop();
            foreach (FightActor actor in starts.Keys.Where(each => each != null && each != player))
                actor.Teleport(starts[actor]);
            ShutDoors(false);
            State = RoomState.Waiting;
            onRestarted.Invoke();
        }

        private bool FindPlayer(Encounter file)
        {
            if (player != null)
                return true;
            foreach (FightActor actor in Runner.SceneActors())
            {
                starts.TryAdd(actor, actor.FeetIn(Runner.SpaceFor(file)));
                if (actor.ownController && actor.kind == "player")
                    player = actor;
            }
            return player != null;
        }

        // `share` is of the arena's width and depth. `slack` is how far above or below it counts, in heights.
        private bool HasPlayer(Encounter file, float share, float slack)
        {
            SceneSpace space = Runner.SpaceFor(file);
            Vec3 size = file.Info.ArenaSize, at = space.ToFight(player.FeetIn(space).ToVec3());
            return Math.Abs(at.Y - size.Y / 2) <= size.Y * (0.5f + slack) && Math.Abs(at.X) <= size.X / 2 * share &&
                Math.Abs(at.Z) <= size.Z / 2 * share;
        }

        private void ShutDoors(bool shut)
        {
            foreach (GameObject door in doors.Where(each => each != null))
                door.SetActive(shut);
            if (walls != null)
                Destroy(walls);
            if (shut && hasWalls && Runner.File != null)
                walls = MakeWalls(Runner.File.Info.ArenaSize, Runner.SpaceFor(Runner.File));
        }

        // They are kinematic, so Fight Terrain leaves them out.
        private GameObject MakeWalls(Vec3 size, SceneSpace space)
        {
            var made = new GameObject("Walls") { layer = gameObject.layer };
            if (space.Is2D)
                made.AddComponent<Rigidbody2D>().bodyType = RigidbodyType2D.Kinematic;
            else
                made.AddComponent<Rigidbody>().isKinematic = true;
            float thickness = size.X * WallThickness;
            Vec3 outer = size + new Vec3(1, 1, 1) * (2 * thickness);
            for (int side = -1; side <= 1; side += 2)
            {
                AddWall(made, space, new Vec3(side * (size.X + thickness) / 2, size.Y / 2, 0),
                    new Vec3(thickness, outer.Y, outer.Z));
                if (!space.IsSideView)
                    AddWall(made, space, new Vec3(0, size.Y / 2, side * (size.Z + thickness) / 2),
                        new Vec3(outer.X, outer.Y, thickness));
            }
            return made;
        }

        private static void AddWall(GameObject holder, SceneSpace space, Vec3 center, Vec3 size)
        {
            if (space.Is2D)
            {
                BoxCollider2D flat = holder.AddComponent<BoxCollider2D>();
                flat.offset = space.ToScene(center).ToUnity();
                flat.size = space.WayToScene(size).ToUnity();
                return;
            }
            BoxCollider box = holder.AddComponent<BoxCollider>();
            box.center = space.ToScene(center).ToUnity();
            box.size = space.WayToScene(size).ToUnity();
        }
    }
}
