<!-- Every candidate as a thread, from the word that it comes from up to the torch. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { tenth } from '../../../charts/geometry';
  import { channelOf, componentOf } from '../model/acc';
  import { HEAD_SIZE } from '../model/attention';
  import { COMPONENTS, partOf, tokenRead } from '../model/components';
  import { LAST } from '../model/prompts';
  import { WORDS } from './Cloze.svelte';

  interface Props {
    top: number;
    bottom: number;
    /** The threads that glow. */
    signals: number[];
    /** Which threads are cut. */
    snip: 'none' | 'rest' | 'signals';
  }
  let { top, bottom, signals, snip }: Props = $props();

  const others = $derived(range(COMPONENTS * HEAD_SIZE).filter((id) => !signals.includes(id)));

  /** A cut thread is a stub. */
  function thread(id: number, cut: boolean): string {
    const component = componentOf(id);
    const word = WORDS[component ? tokenRead(component) : LAST];
    const strand = HEAD_SIZE * ((partOf(component) + 2) % 3) + channelOf(id);
    const x = tenth(
      Math.max(0, word - (component && word < WORDS[LAST] ? 13 : 20)) + 1.75 * strand,
    );
    const end = tenth(170 + (x - 150) / 24);
    const bend = Math.round(0.6 * (bottom - top));
    return cut
      ? `M${x},${bottom}v-12`
      : `M${x},${bottom}C${x},${bottom - bend} ${end},${top + bend} ${end},${top}`;
  }
  const drawn = (ids: number[], cut: boolean): string => ids.map((id) => thread(id, cut)).join('');
</script>

<path class="thin muted" stroke-width="0.5" opacity="0.8" d={drawn(others, snip === 'rest')} />
<g class="thin method" stroke-linecap="round">
  <path stroke-width="10" opacity="0.22" d={drawn(signals, snip === 'signals')} />
  <path stroke-width="3" d={drawn(signals, snip === 'signals')} />
</g>
