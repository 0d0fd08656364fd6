<!-- A stave that plays when tapped. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { everyFrame } from '../../../charts/clock';
  import { square } from '../../../charts/glyphs';
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Stave from './Stave.svelte';
  import { notesOf, samplesOf } from './sound';
  import { play, type Playback } from './speaker';

  interface Props extends ComponentProps<typeof Stave> {
    name: string;
    /** Repeats until stopped, taking up any change on the next time round. */
    loop?: boolean;
  }
  let { name, loop = false, box, performance, ...look }: Props = $props();

  let element: SVGGElement;
  let playback = $state.raw<Playback>();
  let playhead = $state<number>();
  const notes = $derived(notesOf(performance));
  const radius = $derived(box.width > 200 ? 13 : box.width > 100 ? 9 : 7);

  function start(): void {
    playback = play(samplesOf(notes), (finished) => {
      playback = playhead = undefined;
      if (finished && loop) start();
    });
  }

  $effect(() => {
    if (!playback) return;
    const { elapsed, stop } = playback;
    const rest = everyFrame(element, () => (playhead = elapsed()));
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) stop();
    });
    observer.observe(element.closest('[data-figure]') ?? element);
    return () => {
      rest();
      observer.disconnect();
      stop();
    };
  });
</script>

<svelte:document onvisibilitychange={() => playback?.stop()} />

<g bind:this={element}>
  <Stave {box} {performance} {...look} {playhead} />
  <Tap
    {box}
    label="{playback ? 'Stop' : 'Play'} {name}"
    ontap={() => (playback ? playback.stop() : start())}
  >
    <At x={box.x + box.width - radius} y={box.y + radius / 2} scale={radius / 11}>
      <circle class="grab halo" r="11" />
      <path class="blank" d={playback ? square({ x: 0, y: 0 }, 8) : 'M-3,-5l9,5l-9,5z'} />
    </At>
  </Tap>
</g>
