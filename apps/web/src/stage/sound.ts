// Synthesises every sound, so that nothing is fetched.
import type { Tone } from "./protocol.ts";

/** A wave or a band of noise that slides between two pitches and dies away. Times are in seconds. */
type Voice = [wave: OscillatorType | "noise", from: number, to: number, length: number, volume: number, delay?: number];

const tune = (wave: OscillatorType, gap: number, ...pitches: number[]): Voice[] =>
  pitches.map((pitch, i) => [wave, pitch, pitch, 3 * gap, 0.22, i * gap]);

// prettier-ignore
const TONES: Record<Exclude<Tone, number>, Voice[]> = {
  swing: [["noise", 1800, 400, 0.16, 0.3]],
  shot: [["triangle", 760, 380, 0.05, 0.05]],
  hit: [["noise", 2400, 600, 0.08, 0.3], ["triangle", 240, 90, 0.12, 0.3]],
  hurt: [["noise", 900, 120, 0.28, 0.6], ["sawtooth", 150, 45, 0.3, 0.3]],
  perfect: [["noise", 6000, 3000, 0.06, 0.5], ["sine", 1760, 1750, 0.8, 0.3], ["sine", 2655, 2640, 0.6, 0.18], ["sine", 4280, 4260, 0.35, 0.1]],
  standard: [["noise", 3500, 1500, 0.06, 0.45], ["triangle", 930, 900, 0.25, 0.25], ["sine", 1410, 1390, 0.18, 0.12]],
  blocked: [["noise", 900, 500, 0.07, 0.4], ["square", 190, 140, 0.09, 0.12]],
  dodged: [["noise", 700, 3200, 0.14, 0.2]],
  ignored: [["triangle", 330, 310, 0.05, 0.12]],
  heal: tune("sine", 0.07, 659, 988),
  phase: [["sawtooth", 55, 110, 0.7, 0.22], ["noise", 120, 900, 0.7, 0.3]],
  victory: tune("triangle", 0.14, 392, 523, 659, 784, 1047),
  defeat: tune("triangle", 0.22, 294, 262, 220, 147),
};

// In the order of the promises' shapes.
// prettier-ignore
const SIGNALS: Voice[][] = [
  [["sine", 2400, 3300, 0.12, 0.25]],
  [["sawtooth", 82, 62, 0.5, 0.22]],
  [["square", 880, 440, 0.28, 0.1]],
  [["triangle", 160, 280, 0.35, 0.16]],
  tune("sine", 0.04, 1319, 1568, 1976),
  [["noise", 140, 60, 0.8, 0.9]],
  tune("sine", 0.08, 1047, 1568),
];

/** A stream of shots or hits must not become a buzz. */
const LEAST_GAP = 0.07;

export class Speaker {
  private output?: { audio: AudioContext; mixer: AudioNode; hiss: AudioBuffer };
  private readonly lastPlayed = new Map<Tone, number>();

  /** Call this from a click or a key press: a browser starts no sound before one. */
  wake(): void {
    if (!this.output) {
      const audio = new AudioContext({ latencyHint: "interactive" });
      const mixer = new DynamicsCompressorNode(audio);
      mixer.connect(new GainNode(audio, { gain: 0.5 })).connect(audio.destination);
      const hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      hiss.copyToChannel(
        Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
        0,
      );
      this.output = { audio, mixer, hiss };
    }
    void this.output.audio.resume();
  }

  play(tone: Tone): void {
    if (this.output?.audio.state !== "running") return;
    const now = this.output.audio.currentTime;
    if (now - (this.lastPlayed.get(tone) ?? -1) < LEAST_GAP) return;
    this.lastPlayed.set(tone, now);
    const voices =
      typeof tone === "string" ? TONES[tone] : (SIGNALS[tone] ?? tune("triangle", 0.08, 330 * 2 ** ((tone % 12) / 6)));
    for (const voice of voices) this.start(voice, now);
  }

  private start([wave, from, to, length, volume, delay = 0]: Voice, now: number): void {
    const { audio, mixer, hiss } = this.output!;
    const [begin, end] = [now + delay, now + delay + length];
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, begin).linearRampToValueAtTime(volume, begin + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    const pitched =
      wave === "noise" ? new BiquadFilterNode(audio, { type: "bandpass" }) : new OscillatorNode(audio, { type: wave });
    const source = pitched instanceof OscillatorNode ? pitched : new AudioBufferSourceNode(audio, { buffer: hiss });
    if (source !== pitched) source.connect(pitched);
    pitched.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
    pitched.connect(envelope).connect(mixer);
    source.start(begin);
    source.stop(end);
  }
}
