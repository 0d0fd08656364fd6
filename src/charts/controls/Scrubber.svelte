<!-- Plays, pauses, steps and scrubs a whole-number parameter. It never starts by itself. -->
<script lang="ts">
  import { everyFrame } from '../clock';
  import type { Range } from '../range';
  import Slider from './Slider.svelte';

  interface Props extends Range {
    label: string;
    value: number;
    onchange: (value: number) => void;
    /** How long playing from start to end takes. */
    seconds?: number;
  }
  let { label, value, onchange, seconds = 5, ...range }: Props = $props();

  let element: HTMLElement;
  let playing = $state(false);

  $effect(() => {
    if (!playing) return;
    let owed = 0;
    return everyFrame(element, (elapsed) => {
      owed += (elapsed * (range.max - range.min)) / seconds;
      if (owed >= 1) onchange(Math.min(range.max, value + Math.floor(owed)));
      owed %= 1;
      if (value >= range.max) playing = false;
    });
  });

  function play(): void {
    if (!playing && value >= range.max) onchange(range.min);
    playing = !playing;
  }

  function scrub(to: number): void {
    playing = false;
    onchange(to);
  }
</script>

<div class="scrubber" bind:this={element}>
  <button aria-label={playing ? 'Pause' : 'Play'} onclick={play}>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={playing ? 'M3 2h4v12H3zM9 2h4v12H9z' : 'M4 2l10 6-10 6z'} />
    </svg>
  </button>
  <button
    aria-label="Step forward"
    onclick={() => scrub(value >= range.max ? range.min : value + 1)}
  >
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2 2l8 6-8 6zM11 2h3v12h-3z" /></svg>
  </button>
  <Slider {...range} {label} {value} onchange={scrub} />
</div>
