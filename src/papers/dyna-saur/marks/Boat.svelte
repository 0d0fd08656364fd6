<!-- The boat under way: its wake, the push asked for, and the push that the filter gives instead. -->
<script lang="ts">
  import { polyline, tenth, type Point } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { lost } from '../model/river';
  import type { Moment } from '../model/voyage';
  import { LIP, onRiver, TOP } from './stream';
  import Tug from './Tug.svelte';

  interface Props {
    moments: Moment[];
    /** How far the picture is from the last moment but one to the last. */
    between: number;
    asked: number[];
    size: number;
  }
  let { moments, between, asked, size }: Props = $props();

  const [CLEAR, PUSH, DROP] = [20, 22, 30];
  const wake = $derived(moments.map(({ place }) => onRiver(place)));
  const now = $derived(moments[moments.length - 1]);
  const [x, y] = $derived.by(() => {
    const to = wake[wake.length - 1];
    return (wake.at(-2) ?? to).map((from, i) => tenth(from + between * (to[i] - from)));
  });
  /** A large boat is drawn a little ahead of its place, to clear the far bank, and true at the lip. */
  const berth = $derived(tenth((38 * Math.max(0, size - 1) * (LIP - y)) / (LIP - TOP)));
  const over = $derived(lost(now.place));

  function ends([down, across]: number[]): { from: Point; to: Point } {
    const clear = (CLEAR * size) / (Math.hypot(down, across) || Infinity);
    const at = (reach: number): Point => ({ x: reach * across, y: reach * down - 5 * size });
    return { from: at(clear), to: at(clear + PUSH) };
  }
</script>

<path class="line" color="#fff" stroke-dasharray="1 5" d={polyline(wake)} />
<g data-boat transform="translate({x},{y + berth})">
  {#if over}
    <g transform="translate(0,{DROP})rotate(38)scale(1.4)"><Tug alarmed /></g>
    <g class="harm" stroke="#fff" stroke-linecap="round" transform="translate(-32,16)">
      <circle r="11" stroke-width="1.5" />
      <path stroke-width="3" d="M-4,-4l8,8m0,-8l-8,8" />
    </g>
  {:else}
    <g transform="rotate({tenth(10 * asked[1])})scale({size})"><Tug alarmed={false} /></g>
    <Arrow role="grab" weight={5} halo {...ends(asked)} />
    {#if now.correction}<Arrow role="method" weight={5} halo {...ends(now.correction)} />{/if}
  {/if}
</g>
