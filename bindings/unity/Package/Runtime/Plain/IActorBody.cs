namespace Bossfight
{
    /// <summary>The thing in a scene that plays an actor. Positions are of its feet, in the engine's space.</summary>
    internal interface IActorBody
    {
        /// <summary>Its key under `actors`.</summary>
        string Kind { get; }

        /// <summary>The actor that it plays, or None. Only the ActorBodies sets it.</summary>
        ActorId Id { get; set; }

        /// <summary>Where the router sends the events that happen to it.</summary>
        EventDispatcher Events { get; }

        /// <summary>The game's own controller moves it, and the fight follows.</summary>
        bool MovesItself { get; }

        /// <summary>Where the actor starts, if not where the file says.</summary>
        Vec3? Start { get; }

        /// <summary>Null if it has no way to tell.</summary>
        bool? IsGrounded { get; }

        /// <summary>The fight must tick in FixedUpdate to move it.</summary>
        bool IsRigid { get; }

        Vec3 Feet { get; }
        float Facing { get; }
        int HurtboxCount { get; }

        /// <summary>
        /// Returns false to leave the hurtbox unchanged. An empty part means the actor's first hurtbox.
        /// </summary>
        bool TryGetHurtbox(int index, out string part, out Shape shape);

        /// <summary>Puts it there at once.</summary>
        void Show(Vec3 feet, float facing);

        /// <summary>Moves a self-moving body as far as it can along the way that the file wants.</summary>
        void Walk(Vec3 way, float facing);

        /// <summary>Tells a self-moving body that the fight is about to read its pose for this tick.</summary>
        void EndTick();

        /// <summary>Shows a self-moving body this share of a tick late, in a frame or for a physics step.</summary>
        void Lag(float behind, bool isFixedStep);
    }
}
