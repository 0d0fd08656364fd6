<!-- How the filter compares a view with a blocked word. -->
<script lang="ts">
  import { fixed } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import { pairs, similarity } from '../model/filter';

  const WORD = 'toast';
  const TEXTS = [WORD, 'oast', 'roast', 'tst'];
  const scoreOf = (text: string): string => fixed(2)(similarity(text, WORD));
</script>

<Panel
  height={152}
  label="Similarity to toast, from shared pairs of letters. {TEXTS.map(
    (text) => `${text}: ${scoreOf(text)}.`,
  ).join(' ')}"
>
  <text class="muted" x="56" y="14">pairs, filled if “{WORD}” has them</text>
  <text class="muted" x="340" y="14" text-anchor="end">score</text>
  {#each TEXTS as text, row (text)}
    <g transform="translate(0,{25 + 32 * row})">
      <text class="strong" y="17">{text}</text>
      {#each pairs(text) as pair, i (i)}
        {const shared = $derived(pairs(WORD).includes(pair))}
        <rect
          class={['baseline', { thin: !shared }]}
          x={56 + 39 * i}
          width="34"
          height="25"
          rx="4"
        />
        <text class={shared ? 'blank strong' : 'muted'} x={73 + 39 * i} y="17" text-anchor="middle">
          {pair}
        </text>
      {/each}
      <text class="strong" x="340" y="17" text-anchor="end">{scoreOf(text)}</text>
    </g>
  {/each}
</Panel>
