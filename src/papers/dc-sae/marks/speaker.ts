import { SAMPLE_RATE } from './sound';

let context: AudioContext | undefined;
let silence: (() => void) | undefined;

export interface Playback {
  /** Seconds since the start. */
  elapsed(): number;
  stop(): void;
}

/**
 * Plays samples, in place of whatever the page was playing. The first call must come from a tap,
 * since browsers allow sound only then. `onend` is told whether the sound ran to its end.
 */
export function play(samples: Float32Array, onend: (finished: boolean) => void): Playback {
  silence?.();
  const audio = (context ??= new AudioContext());
  void audio.resume();
  const buffer = audio.createBuffer(1, samples.length, SAMPLE_RATE);
  buffer.getChannelData(0).set(samples);
  const [source, volume] = [audio.createBufferSource(), audio.createGain()];
  source.buffer = buffer;
  source.connect(volume).connect(audio.destination);
  const began = audio.currentTime;

  function end(finished: boolean): void {
    if (silence !== stop) return;
    silence = undefined;
    onend(finished);
  }
  function stop(): void {
    // Cutting a note short would click, so fade it first.
    volume.gain.setTargetAtTime(0, audio.currentTime, 0.008);
    source.stop(audio.currentTime + 0.06);
    end(false);
  }
  silence = stop;
  source.onended = () => end(true);
  source.start();
  return { elapsed: () => audio.currentTime - began, stop };
}
