<!-- The answers that an injection changed, in two piles back to back. One model's part is darker. -->
<script lang="ts">
  import { whole } from '../../../charts/format';
  import { filled } from '../../../math/linear';
  import type { Pairs } from '../model/estimators';
  import { ANSWER, answerMark } from './shapes';

  let { pairs, own }: { pairs: Pairs; own?: Pairs } = $props();

  const SIDES = [
    { kind: 'turnedUnsafe', role: 'harm', way: -1, words: 'turned unsafe' },
    { kind: 'turnedSafe', role: 'safe', way: 1, words: 'turned safe' },
  ] as const;
  const [PER_MARK, ROWS, PITCH] = [10, 14, 7];

  const marks = (way: number, from: number, to: number): string =>
    filled(to - from, (i) =>
      answerMark(way > 0, {
        x: 170 + way * (8 + PITCH * Math.floor((from + i) / ROWS)),
        y: 145 - PITCH * ((from + i) % ROWS),
      }),
    ).join('');
</script>

{#each SIDES as { kind, role, way, words } (kind)}
  {const all = $derived(Math.round(pairs[kind] / PER_MARK))}
  {const part = $derived(own ? Math.round(own[kind] / PER_MARK) : all)}
  <g class={role}>
    <text class="strong" x={170 + way * 6} y="41" text-anchor={way > 0 ? 'start' : 'end'}>
      {whole(pairs[kind])}
      {words}
    </text>
    <path {...ANSWER} d={marks(way, 0, part)} />
    <path {...ANSWER} opacity="0.45" d={marks(way, part, all)} />
  </g>
{/each}
