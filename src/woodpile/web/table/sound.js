// The click of a piece on the table: a burst of noise, filtered to ring as wood or to brush as paper.

import { setting } from "../lib/settings.js";

export const sound = setting("sound", ["on", "off"], "on");

/** The pitch in hertz, how purely it rings, and its length in seconds. */
const VOICES = {
  tile: { frequency: 1900, Q: 7, seconds: 0.05 },
  card: { frequency: 3200, Q: 0.6, seconds: 0.06 },
};
const VOLUME = 0.5;

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the person has touched the page. @param {keyof VOICES} voice */
export function click(voice) {
  if (sound.value === "off" || document.hidden || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  const { seconds, ...filter } = VOICES[voice];
  const length = Math.round(seconds * audio.sampleRate);
  const buffer = audio.createBuffer(1, length, audio.sampleRate);
  const loudness = (VOLUME * Math.sqrt(filter.Q)) / 3;
  buffer.copyToChannel(
    Float32Array.from({ length }, (_, n) => loudness * (2 * Math.random() - 1) * (1 - n / length) ** 5),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", ...filter })).connect(audio.destination);
  source.start();
}
