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

        Vec3 Feet { get; }
        float Facing { get; }
        int HurtboxCount { get; }

        /// <summary>
        /// Returns false to leave the hurtbox unchanged. An empty part means the actor's first hurtbox.
        /// </summary>
        bool TryGetHurtbox(int index, out string part, out Shape shape);

        /// <summary>Puts it there at once.</summary>
        void Show(Vec3 feet, float facing);

        /// <summary>Moves a self-moving body as far as it can toward the pose that the file wants.</summary>
        void Walk(Vec3 feet, float facing);
    }
}
