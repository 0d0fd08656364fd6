<!-- As reported: of 100 letters, how many a retrained forest honours. -->
<script lang="ts">
  import { fixed } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { pile } from '../../../charts/pile';
  import { FICO, reported } from '../reported';

  const { standard, 'chi-squared': robust } = FICO.forest;
  const dearer = fixed(1)(robust.cost.at(-1)! / standard.cost[0]);
  const ROWS = [
    { name: 'Cheapest advice', role: 'ink', share: reported['forest-standard'] },
    {
      name: `DiRARTE, at ${dearer} times the cost`,
      role: 'method',
      share: reported['forest-chi-squared'],
    },
  ];
  const envelopes = pile(100, { x: 170, y: 12, pitch: 17, rise: 19, across: 20, hang: true }).map(
    ({ x, y }) => `M${tenth(x - 7)},${tenth(y - 6)}h14v12h-14zl7,6.5l7,-6.5l-7,6.5z`,
  );
</script>

{#each ROWS as { name, role, share }, row (name)}
  {const kept = Math.round(100 * share.value)}
  <At y={48 + 144 * row}>
    <Label anchor="start" strong {role} text={name} />
    <Label x={340} anchor="end" strong size={20} role="reported" text={share.text!} />
    <path class="safe" stroke="var(--page)" d={envelopes.slice(0, kept).join('')} />
    <path class="thin harm" stroke-opacity="0.6" d={envelopes.slice(kept).join('')} />
  </At>
{/each}
