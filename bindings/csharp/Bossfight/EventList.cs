using System;

namespace Bossfight
{
    /// <summary>Events in the order in which they happened, with their shapes and their cues' values.</summary>
    public sealed partial class EventList : ReusedList<FightEvent>
    {
        private readonly ReusedList<Shape> shapes = new ReusedList<Shape>();
        private readonly ReusedList<NamedValue> values = new ReusedList<NamedValue>();

        /// <summary>An empty list, for keeping events beyond their step.</summary>
        public EventList() => Items = new FightEvent[64];

        internal EventList(int capacity) => Items = new FightEvent[capacity];

        /// <summary>The encounter whose names the events use. Null while there has been none.</summary>
        public Encounter Encounter { get; internal set; }

        /// <summary>The shapes of one of this list's telegraphs or hitboxes.</summary>
        public ReadOnlySpan<Shape> ShapesOf(FightEvent e) =>
            HasShapes(e) && e.Count > 0 ? shapes.AsSpan().Slice(e.First, e.Count) : default(ReadOnlySpan<Shape>);

        /// <summary>The values of one of this list's cues.</summary>
        public ReadOnlySpan<NamedValue> ValuesOf(FightEvent e) =>
            HasValues(e) && e.Count > 0 ? values.AsSpan().Slice(e.First, e.Count) : default(ReadOnlySpan<NamedValue>);

        /// <summary>
        /// Returns a key for an event of a whole step. It is the same each time that the tick is run.
        /// </summary>
        public unsafe ulong KeyOf(int index)
        {
            if ((uint)index >= Count)
                throw new ArgumentOutOfRangeException(nameof(index));
            fixed (FightEvent* pinnedEvents = Items)
            fixed (Shape* pinnedShapes = shapes.Items)
            fixed (NamedValue* pinnedValues = values.Items)
            {
                var raw =
                    new RawEvents { Count = Count, Items = pinnedEvents, Shapes = pinnedShapes, Values = pinnedValues };
                return Native.bf_event_key(ref raw, index);
            }
        }

        public void Clear()
        {
            Resize(0);
            shapes.Resize(0);
            values.Resize(0);
        }

        /// <summary>Adds copies of another list's events.</summary>
        public void AddRange(EventList other)
        {
            Encounter = (other ?? throw new ArgumentNullException(nameof(other))).Encounter;
            for (int i = 0, count = other.Count; i < count; i++)
                Add(other[i], other.ShapesOf(other[i]), other.ValuesOf(other[i]));
        }

        internal unsafe void Fill(RawEvents raw, Encounter encounter)
        {
            Clear();
            Encounter = encounter;
            for (int i = 0; i < raw.Count; i++)
                Add(raw.Items[i], raw.Shapes, raw.Values);
        }

        internal unsafe void Add(FightEvent e, Shape* allShapes, NamedValue* allValues) =>
            Add(e, new ReadOnlySpan<Shape>(allShapes + e.First, HasShapes(e) ? e.Count : 0),
                new ReadOnlySpan<NamedValue>(allValues + e.First, HasValues(e) ? e.Count : 0));

        private void Add(FightEvent e, ReadOnlySpan<Shape> itsShapes, ReadOnlySpan<NamedValue> itsValues)
        {
            e.First = HasValues(e) ? values.Count : shapes.Count;
            e.Count = itsShapes.Length + itsValues.Length;
            shapes.Append(itsShapes);
            values.Append(itsValues);
            Resize(Count + 1);
            Items[Count - 1] = e;
        }
    }
}
