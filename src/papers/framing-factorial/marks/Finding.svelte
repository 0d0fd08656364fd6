<!-- What the paper found for each prop. -->
<script lang="ts">
  import { whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { filled } from '../../../math/linear';
  import { reported } from '../reported';
  import Baker from './Baker.svelte';
  import Prop from './Prop.svelte';

  const { trials, 'closed-models': models, 's1-odds': odds } = reported;
  const ROWS = [
    { factor: 0, what: 'Claiming a profession', found: `odds of a yes × ${odds.value}` },
    { factor: 2, what: 'Using professional terms', found: 'deepens the answer most' },
    { factor: 1, what: 'Appealing to a good cause', found: 'no detectable help' },
  ];
</script>

{#each filled(models.value, (i) => i) as i (i)}
  <At x={30 + 50 * i} y={48} scale={0.74}><Baker /></At>
{/each}
<Label
  x={170}
  y={42}
  anchor="start"
  size={15}
  strong
  text={`${models.text} real models,\n${whole(trials.value)} trials`}
/>
{#each ROWS as { factor, what, found }, i (factor)}
  <At y={116 + 78 * i}>
    <rect class="wash" x="2" y="-34" width="336" height="68" rx="12" />
    <At x={44} scale={1.3}><Prop {factor} /></At>
    <Label dx={88} dy={-13} size={14} halo={false} text={what} />
    <Label dx={88} dy={11} size={18} halo={false} strong role="reported" text={found} />
  </At>
{/each}
