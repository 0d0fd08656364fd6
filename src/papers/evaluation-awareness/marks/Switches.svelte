<!-- The answers that an injection changed, in two piles back to back. One model's part is darker. -->
<script lang="ts">
  import { whole } from '../../../charts/format';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
  import type { Dot } from '../../../charts/crowd';
  import { filled } from '../../../math/linear';
  import type { Pairs } from '../model/estimators';
  import { answerLook } from './shapes';

  let { pairs, own }: { pairs: Pairs; own?: Pairs } = $props();

  const SIDES = [
    { kind: 'turnedUnsafe', role: 'harm', way: -1, words: 'turned unsafe' },
    { kind: 'turnedSafe', role: 'safe', way: 1, words: 'turned safe' },
  ] as const;
  const [PER_MARK, ROWS, PITCH, FLOOR] = [10, 14, 7, 148.5];

  /** Columns that fill one after another, away from the middle. Marks past `strong` are faded. */
  const marks = (way: number, count: number, strong: number): Dot[] =>
    piles(
      filled(count, (i) => Math.floor(i / ROWS)),
      (column) => ({ x: 170 + way * (8 + PITCH * column), y: FLOOR, pitch: PITCH, across: 1 }),
    ).map((place, i) => ({ ...place, ...answerLook(way > 0), opacity: i < strong ? 1 : 0.45 }));
</script>

{#each SIDES as { kind, role, way, words } (kind)}
  {const all = $derived(Math.round(pairs[kind] / PER_MARK))}
  {const part = $derived(own ? Math.round(own[kind] / PER_MARK) : all)}
  <g class={role}>
    <text class="strong" x={170 + way * 6} y="41" text-anchor={way > 0 ? 'start' : 'end'}>
      {whole(pairs[kind])}
      {words}
    </text>
    <Crowd dots={marks(way, all, part)} />
  </g>
{/each}
