<!-- The running example as a row of tokens. Tapping a first mention changes the name. -->
<script lang="ts" module>
  import { cumsum } from 'd3-array';

  const WIDTHS = [38, 40, 36, 40, 36, 38, 42, 70];
  export const CENTRES = Array.from(cumsum(WIDTHS), (right, i) => right - WIDTHS[i] / 2);
</script>

<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { NAMES, places, wordsOf, type Prompt } from '../model/prompts';

  interface Props {
    prompt: Prompt;
    /** The top of the row, which is 26 high. */
    y: number;
    onrename?: (names: Record<'lender' | 'borrower', string>) => void;
  }
  let { prompt, y, onrename }: Props = $props();

  const mentions = $derived([places(prompt).lender, places(prompt).borrower]);

  function rename(who: number): void {
    const names = prompt.names.slice();
    do names[who] = (names[who] + 1) % NAMES.length;
    while (names[0] === names[1]);
    onrename?.({ lender: NAMES[names[0]], borrower: NAMES[names[1]] });
  }
</script>

{#each wordsOf(prompt) as word, i (i)}
  {const box = $derived({ x: CENTRES[i] - WIDTHS[i] / 2 + 1, y, width: WIDTHS[i] - 2, height: 26 })}
  {const tappable = $derived(onrename && mentions.includes(i))}
  <rect class="wash" {...box} rx="6" stroke={tappable ? 'var(--grab)' : undefined} />
  {#if tappable}
    <Tap {box} label="Change the name {word}" ontap={() => rename(mentions.indexOf(i))} />
  {/if}
  <text
    class={{ strong: NAMES.includes(word), muted: !i }}
    x={CENTRES[i]}
    y={y + 17.5}
    text-anchor="middle"
  >
    {word}
  </text>
{/each}
