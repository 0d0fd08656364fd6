<!-- Integrated gradients on three made-up rows of scores. -->
<script lang="ts">
  import { fixed, plain } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Panel from '../../../charts/Panel.svelte';
  import { integratedGradients } from '../model/acc';

  const ROWS = [
    [2, 0, 0],
    [3, 3, 3],
    [0, -1, -1],
  ];
  const SENDERS = ['Fan', 'Shouter', 'Heckler'];
  const credit = integratedGradients(ROWS, 0).map(Math.abs);
</script>

<Panel
  height={140}
  label={SENDERS.map(
    (name, i) => `The ${name} adds ${ROWS[i].join(', ')} and gets credit ${fixed(2)(credit[i])}.`,
  ).join(' ')}
>
  <text class="muted" x="124" y="14" text-anchor="middle">adds to the score of</text>
  <text class="method strong" x="206" y="34">credit for Ann</text>
  {#each ['Ann', 'and', 'Bob'] as word, j (word)}
    <text class={{ strong: !j }} x={84 + 40 * j} y="34" text-anchor="middle">{word}</text>
  {/each}
  {#each ROWS as row, i (i)}
    <g transform="translate(0,{42 + 32 * i})">
      <path class="rule" d="M0,0H340" />
      <text y="21">{SENDERS[i]}</text>
      {#each row as score, j (j)}
        <text x={84 + 40 * j} y="21" text-anchor="middle">{plain(score)}</text>
      {/each}
      <rect class="method" x="206" y="8" width={tenth(250 * credit[i])} height="17" />
      <text class="method" x={tenth(211 + 250 * credit[i])} y="21">{fixed(2)(credit[i])}</text>
    </g>
  {/each}
</Panel>
