<!-- All 48 words, 120 units high. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { BLOCKED, WORDS } from '../model/words';

  interface Props {
    y: number;
    /** The words that still fit. The others fade. */
    fitting?: string[];
    /** How often each word is flagged, which fills its cell from the left. */
    rates?: number[];
    outlined?: string[];
  }
  let { y, fitting, rates, outlined = BLOCKED }: Props = $props();

  const CELLS = WORDS.map((word, i) => ({
    word,
    left: tenth(1 + (i % 8) * 42.4),
    top: Math.floor(i / 8) * 20,
  }));
  const ROUNDED = 'm3,0h35a3,3 0 0 1 3,3v12a3,3 0 0 1-3,3h-35a3,3 0 0 1-3-3v-12a3,3 0 0 1 3-3z';

  const fits = (word: string): boolean => Boolean(fitting?.includes(word));
  const cellsWhere = (holds: (word: string) => boolean): string =>
    CELLS.map(({ word, left, top }) => (holds(word) ? `M${left},${top}${ROUNDED}` : '')).join('');
</script>

<g transform="translate(0,{y})" text-anchor="middle">
  <path class="wash" d={cellsWhere((word) => !fits(word))} />
  <path class="method" d={cellsWhere(fits)} />
  {#each rates ?? [] as rate, i (i)}
    {const { left, top } = CELLS[i]}
    <rect
      class="baseline"
      fill-opacity="0.42"
      x={left}
      y={top}
      width={tenth(41 * rate)}
      height="18"
    />
  {/each}
  <path class="thin harm" stroke-width="1.75" d={cellsWhere((word) => outlined.includes(word))} />
  {#each [false, true] as lit (lit)}
    <g class={lit ? 'blank' : 'ink'} fill-opacity={fitting && !lit ? 0.45 : undefined}>
      {#each CELLS.filter(({ word }) => fits(word) === lit) as cell (cell)}
        <text x={cell.left + 20.5} y={cell.top + 13}>{cell.word}</text>
      {/each}
    </g>
  {/each}
</g>
