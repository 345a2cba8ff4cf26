/** Every sound, of which the chime for one's turn is the loudest. Times are in seconds from now. */

import { prefs } from "../../../browser/prefs.js";

const [G4, C5, E5, G5, A5, B5, C6] = [392, 523, 659, 784, 880, 988, 1047];
const MOST_HEARD = 5;

/** @type {AudioContext | undefined} */
let audio;

function openSound() {
  if (!prefs.muted && globalThis.AudioContext) audio ??= new AudioContext();
}
// Opening the sound device is slow, so it is done while people gather and not at their first tap.
setTimeout(openSound);
// Sound may start only in answer to the player.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    openSound();
    if (audio && audio.state !== "running") audio.resume();
  });
}

/** Where sound goes, unless it is muted or the browser has not allowed it yet. */
const speaker = () => !prefs.muted && audio?.state === "running" && audio;

/** One soft bell. @param {number} frequency @param {number} delay in seconds @param {number} loudness */
function tone(frequency, delay, loudness) {
  const audio = speaker();
  if (!audio) return;
  const start = audio.currentTime + delay;
  const note = new OscillatorNode(audio, { frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(loudness, start, 0.005).setTargetAtTime(0, start + 0.04, 0.12);
  note.connect(volume).connect(audio.destination);
  note.start(start);
  note.stop(start + 0.8);
}

/** @type {AudioBuffer | undefined} */
let hiss;

/** Card on card is a short hiss. @param {number} frequency @param {number} delay @param {number} fade */
function rustle(frequency, delay, fade) {
  const audio = speaker();
  if (!audio) return;
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const start = audio.currentTime + delay;
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(0.15, start, 0.004).setTargetAtTime(0, start + 0.015, fade);
  source.connect(filter).connect(volume).connect(audio.destination);
  source.start(start);
}

/** @param {number} count @param {(at: number) => void} play */
function repeat(count, play) {
  for (let at = 0; at < Math.min(count, MOST_HEARD); at++) play(at);
}

/** @param {number[]} notes @param {number} delay @param {number} beat */
function tune(notes, delay, beat) {
  for (const [at, note] of notes.entries()) tone(note, delay + at * beat, 0.08);
}

export const sounds = {
  ownTurn() {
    tone(E5, 0, 0.2);
    tone(B5, 0.13, 0.2);
  },
  deal: () => repeat(MOST_HEARD, (at) => rustle(2600, at * 0.14, 0.025)),
  draw: (/** @type {number} */ count) => repeat(count, (at) => rustle(2600, at * 0.09, 0.035)),
  lay: (/** @type {number} */ count) => repeat(count, (at) => rustle(800, at * 0.06, 0.012)),
  // After the chime, since the same move may have brought one's turn.
  lastCard: () => tune([A5, A5], 0.5, 0.16),
  goOut: () => tune([C5, E5, G5], 0.15, 0.1),
  win() {
    tune([G4, C5, E5, G5, E5, G5], 0, 0.13);
    tune([C5, E5, C6], 0.85, 0);
  },
};
