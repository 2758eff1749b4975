// Runs on the audio thread, resamples the microphone to 16 kHz, and posts it in blocks of 32 ms.

/** @type {any} */
const scope = globalThis;
const STEP = scope.sampleRate / 16000;
const BLOCK = 512;
const REACH = Math.ceil(8 * STEP); // of the low-pass filter, to each side
const CUTOFF = Math.min(1, 0.92 / STEP);
const FINENESS = 32; // entries of the kernel per input sample

// Half of a Hann-windowed sinc filter.
const KERNEL = Float32Array.from({ length: (REACH + 1) * FINENESS + 1 }, (_, index) => {
  const distance = index / FINENESS;
  const angle = Math.PI * distance * CUTOFF;
  const window = distance < REACH ? Math.cos((Math.PI * distance) / (2 * REACH)) ** 2 : 0;
  return CUTOFF * (angle ? Math.sin(angle) / angle : 1) * window;
});

class Capture extends scope.AudioWorkletProcessor {
  #input = new Float32Array(2 * REACH + 4096);
  #length = REACH;
  #position = REACH;
  #block = new Float32Array(BLOCK);
  #filled = 0;
  #stopped = false;

  constructor() {
    super();
    this.port.onmessage = () => (this.#stopped = true);
  }

  /** @param {Float32Array[][]} inputs */
  process([[samples = new Float32Array(128)]]) {
    this.#input.set(samples, this.#length);
    this.#length += samples.length;
    for (; this.#position + REACH < this.#length; this.#position += STEP) {
      this.#block[this.#filled++] = this.#valueAt(this.#position);
      if (this.#filled === BLOCK) this.port.postMessage(this.#block);
      this.#filled %= BLOCK;
    }
    const spent = Math.floor(this.#position) - REACH;
    this.#input.copyWithin(0, spent, this.#length);
    this.#length -= spent;
    this.#position -= spent;
    return !this.#stopped;
  }

  /** @param {number} position in input samples, with a fraction */
  #valueAt(position) {
    let sum = 0;
    for (let index = Math.ceil(position - REACH); index <= position + REACH; index++) {
      sum += this.#input[index] * KERNEL[Math.round(Math.abs(index - position) * FINENESS)];
    }
    return sum;
  }
}

scope.registerProcessor("sonharf-capture", Capture);
