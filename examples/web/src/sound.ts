/** Tones and tunes. The volume setting scales them inside the page, and the system's volume is never touched. */
import { settings } from "./settings.js";

/** Semitones from the A above middle C, and seconds. */
type Note = readonly [pitch: number, length: number];

interface Tune {
  readonly wave: OscillatorType;
  readonly notes: readonly Note[];
}

// prettier-ignore
const TUNES = {
  land: { wave: "sine", notes: [[-9, 0.09]] },
  error: { wave: "square", notes: [[-21, 0.1], [-24, 0.18]] },
  pass: { wave: "sine", notes: [[3, 0.12], [-2, 0.2]] },
  win: { wave: "triangle", notes: [[3, 0.13], [7, 0.13], [10, 0.13], [15, 0.26], [10, 0.13], [15, 0.6]] },
  lose: { wave: "triangle", notes: [[10, 0.18], [6, 0.18], [3, 0.18], [2, 0.18], [3, 0.6]] },
  draw: { wave: "triangle", notes: [[3, 0.2], [8, 0.2], [3, 0.45]] },
} satisfies Record<string, Tune>;

const CONCERT_A_HERTZ = 440;
const FULL_GAIN = 0.4;
const SQUARE_WAVE_GAIN = 0.35; // it sounds much louder than the others
const SILENT_GAIN = 0.0001; // an exponential fade cannot reach 0

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof TUNES): void {
  const { muted, volume } = settings.peek();
  if (muted || volume === 0) {
    return;
  }
  audio ??= new AudioContext();
  void audio.resume();
  const { wave, notes }: Tune = TUNES[name];
  const loudness = (volume / 100) ** 2 * FULL_GAIN * (wave === "square" ? SQUARE_WAVE_GAIN : 1);
  let start = audio.currentTime;
  for (const [pitch, length] of notes) {
    const oscillator = new OscillatorNode(audio, { type: wave, frequency: CONCERT_A_HERTZ * 2 ** (pitch / 12) });
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(SILENT_GAIN, start + 2 * length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + 2 * length);
    start += length;
  }
}
