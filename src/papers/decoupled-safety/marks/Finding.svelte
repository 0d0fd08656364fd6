<!-- What the abstract reports, which is words and no numbers. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Frame from './Frame.svelte';
  import Ticket from './Ticket.svelte';

  const FINDINGS = [
    'less unsafe content',
    'harmless pictures keep their quality',
    'still efficient',
  ];
  const rowOf = (i: number): number => 232 + 30 * i;
</script>

<At x={170} y={20}>
  <Card text="Decoupled Safety Control" role="method" look="solid" strong height={32} />
</At>
{#each [85, 255] as x (x)}
  <Arrow
    from={{ x: 170, y: 36 }}
    via={[
      { x: 170, y: 52 },
      { x, y: 52 },
    ]}
    to={{ x, y: 76 }}
    curved={10}
    weight="line"
    role="method"
  />
  <rect class="wash" stroke="var(--rule)" x={x - 76} y="78" width="152" height="120" rx="10" />
{/each}
<At x={85} y={119} scale={0.7}><Ticket /></At>
<At x={255} y={119} scale={1.2}><Frame step={30} /></At>
<Label x={85} y={175} halo={false} text={'safeguards that\nact on the text'} />
<Label x={255} y={175} halo={false} text={'safeguards that\nact on the picture'} />
<Crowd
  r={5}
  dots={FINDINGS.map((_, i) => ({ x: 22, y: rowOf(i), role: 'reported', shape: 'diamond' }))}
/>
{#each FINDINGS as text, i (text)}
  <Label x={22} y={rowOf(i)} dx={16} size={16} role="reported" strong {text} />
{/each}
