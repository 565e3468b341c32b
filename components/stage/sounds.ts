import type { Cue } from "../system-ui.ts";

export type Sound = Cue["sound"] | "lock" | "herald" | "victory" | "draw";

/** A struck note, or a burst of noise, that glides from one pitch to another as it dies away. */
type Voice = [wave: OscillatorType | "noise", delay: number, length: number, level: number, from: number, to?: number];

const notes = (wave: OscillatorType, gap: number, length: number, level: number, pitches: number[]): Voice[] =>
  pitches.map((pitch, place) => [wave, place * gap, length, level, pitch]);

const clicks = (delays: number[], pitch: number): Voice[] =>
  delays.map((delay, place) => ["noise", delay, 0.05, 0.9, pitch * (1 + (place % 3) / 5)]);

// prettier-ignore
const VOICES: Record<Sound, Voice[]> = {
  "turn-over": [["noise", 0, 0.18, 0.4, 500, 2400], ...clicks([0.1, 0.14, 0.19], 1500)],
  cancel: [...notes("sine", 0.03, 0.3, 0.2, [1568, 2093]), ...clicks([0], 3000)],
  dice: clicks([0, 0.07, 0.12, 0.2, 0.31, 0.37], 2000),
  hit: [["sine", 0, 0.28, 0.9, 170, 45], ["noise", 0, 0.16, 0.9, 1800, 300]],
  miss: [["noise", 0, 0.3, 0.5, 2600, 500]],
  heal: notes("sine", 0.08, 0.5, 0.22, [659, 831, 988]),
  knockout: [["sine", 0, 1.1, 1, 110, 30], ["noise", 0, 0.6, 0.8, 700, 80], ["sawtooth", 0.05, 0.8, 0.12, 196, 65]],
  escape: [["noise", 0, 0.5, 0.4, 400, 5000], ...notes("triangle", 0.07, 0.2, 0.2, [523, 698, 880, 1175])],
  lock: [["triangle", 0, 0.12, 0.3, 620, 930]],
  herald: [...notes("sine", 0.18, 0.4, 0.8, [82, 82]), ...notes("sawtooth", 0, 0.9, 0.08, [147, 220, 294])],
  victory: [
    ...notes("triangle", 0.13, 0.3, 0.35, [392, 523, 659]),
    ...[262, 523, 659, 784, 1047].map((pitch): Voice => ["triangle", 0.42, 1.8, 0.2, pitch]),
  ],
  draw: notes("triangle", 0.28, 0.9, 0.3, [392, 349, 294]),
};

function noiseThrough(audio: AudioContext, filter: BiquadFilterNode, length: number): AudioBufferSourceNode {
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let place = 0; place < samples.length; place++) samples[place] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter);
  return source;
}

function voice(audio: AudioContext, out: AudioNode, [wave, delay, length, level, from, to = from]: Voice): void {
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
  const pitched =
    wave === "noise" ? new BiquadFilterNode(audio, { type: "bandpass" }) : new OscillatorNode(audio, { type: wave });
  const source = pitched instanceof BiquadFilterNode ? noiseThrough(audio, pitched, length) : pitched;
  const envelope = new GainNode(audio, { gain: 0 });
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + 0.005)
    .exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(out);
  source.start(start);
  source.stop(end);
}

/** Plays each sound at its time, in milliseconds from now. The function that it returns silences them all. */
export function play(audio: AudioContext, cues: readonly { at: number; sound: Sound }[]): () => void {
  const out = new GainNode(audio, { gain: 0.45 });
  out.connect(audio.destination);
  const timers = cues.map(({ at, sound }) =>
    setTimeout(() => VOICES[sound].forEach((one) => voice(audio, out, one)), at),
  );
  return () => {
    timers.forEach(clearTimeout);
    out.disconnect();
  };
}
