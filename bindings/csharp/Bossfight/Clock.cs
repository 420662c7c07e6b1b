namespace Bossfight
{
    /// <summary>
    /// Turns frames into ticks, and gives each press to the tick in which it was made, at any frame rate. Times are
    /// seconds on any one steady clock.
    /// </summary>
    public sealed class Clock : NativeObject
    {
        private readonly ReusedList<ClockInput> inputs = new ReusedList<ClockInput>();

        /// <param name="tickRate">The encounter's.</param>
        /// <param name="maxTicks">That can be due at once, or 0 for half a second's; time beyond that is
        /// dropped.</param>
        /// <param name="inputs">Room for this many that wait for their tick.</param>
        public Clock(int tickRate, int maxTicks = 0, int? inputs = null)
            : base(Create(tickRate, maxTicks, inputs))
        {
        }

        /// <summary>Where to draw between PreviousPosition and Position, from 0 to 1.</summary>
        public float Fraction => Native.bf_clock_fraction(Handle);

        /// <summary>Call it once a frame; the first call starts the clock. Returns how many ticks are due.</summary>
        public int Update(double now) => Native.bf_clock_update(Handle, now).OrThrow();

        /// <summary>Takes the next tick that is due, if there is one.</summary>
        public bool Next() => Native.bf_clock_next(Handle) != 0;

        /// <summary>
        /// Sends the inputs of the tick just taken to the fight. A refused input does not block the others.
        /// </summary>
        /// <returns>Ok, or the first refusal: a player may well have left since pressing.</returns>
        public ErrorCode Send(Fight fight) => Native.bf_clock_send(Handle, HandleOf(fight, nameof(fight)));

        /// <summary>Returns the same inputs, for a game that aims them or sends them over a network.</summary>
        public ReusedList<ClockInput> Inputs()
        {
            while (inputs.NeedsRetry(Native.bf_clock_inputs(Handle, inputs.Items, inputs.Capacity)))
                continue;
            return inputs;
        }

        public void Press(ActorId who, NameId action, double time) =>
            Native.bf_clock_press(Handle, who, action, time).OrThrow();

        public void Release(ActorId who, NameId action, double time) =>
            Native.bf_clock_release(Handle, who, action, time).OrThrow();

        /// <summary>Sets the speed: 1 is normal, 0.25 is slow motion and 0 pauses.</summary>
        public void SetSpeed(double speed) => Native.bf_clock_set_speed(Handle, speed).OrThrow();

        /// <summary>Resets the clock to full speed with no inputs. The next Update starts it.</summary>
        public void Reset() => Native.bf_clock_reset(Handle).OrThrow();

        private static NativeHandle Create(int tickRate, int maxTicks, int? inputs)
        {
            Library.Require();
            RawClockOptions raw = Native.bf_clock_defaults();
            raw.TickRate = tickRate;
            raw.MaxTicks = maxTicks;
            raw.Inputs = inputs ?? raw.Inputs;
            return new NativeHandle(
                Native.bf_clock_create(ref raw)
                    .OrThrow("A clock takes a tick rate of 1 to 1000, and 1 to 4096 inputs."),
                Native.bf_clock_free);
        }
    }
}
