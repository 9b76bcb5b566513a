// Sound through Web Audio, and speech through the voices of this device.
import { tell } from "./program.js";

/** @type {AudioContext | undefined} */
let context;
/** @type {{ source: AudioBufferSourceNode, gain: GainNode } | undefined} */
let playing;

export const hasSound = () => typeof AudioContext === "function";

export function stopSound() {
  if (context && playing) {
    // A sudden end would click.
    playing.gain.gain.setTargetAtTime(0, context.currentTime, 0.003);
    playing.source.stop(context.currentTime + 0.02);
  }
  playing = undefined;
}

/**
 * @param {Int16Array} samples
 * @param {number} sampleRate
 */
export function playSound(samples, sampleRate) {
  stopSound();
  if (context?.state !== "running" || samples.length === 0) {
    return;
  }
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  const channel = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; ++index) {
    channel[index] = samples[index] / 32768;
  }
  playing = { source: new AudioBufferSourceNode(context, { buffer }), gain: new GainNode(context) };
  playing.source.connect(playing.gain).connect(context.destination);
  playing.source.start();
}

/**
 * Only one on this device, since any other would send the words to a server.
 * @param {string} language
 */
function voiceFor(language) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.slice(0, 2) === language.slice(0, 2),
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => voice.lang.replace("_", "-") === language) ??
    voices.at(0)
  );
}

/** @param {string} language */
export const hasVoice = (language) => voiceFor(language) !== undefined;

export function hush() {
  if (window.speechSynthesis?.speaking) {
    speechSynthesis.cancel();
  }
}

/**
 * @param {string} words
 * @param {string} language
 */
export function say(words, language) {
  hush();
  const voice = voiceFor(language);
  if (voice) {
    speechSynthesis.speak(
      Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }),
    );
  }
}

export function listen() {
  // A browser lets a page sound only after a touch or a key.
  const wake = () => {
    if (hasSound() && context?.state !== "running") {
      context ??= new AudioContext();
      context.resume().catch(() => undefined);
    }
  };
  addEventListener("pointerup", wake, true);
  addEventListener("keydown", wake, true);
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => tell("voices"));
}
