<!-- What the paper measured on a real editor: likeness, and then quality. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { fixed } from '../../../charts/format';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { reported } from '../reported';

  const DEFENCES = [
    { id: 'none', name: 'no grain', role: 'harm' },
    { id: 'decontext', name: 'suppressing', role: 'baseline' },
    { id: 'hijack', name: 'hijacking', role: 'method' },
  ] as const;
  const MEASURES = [
    {
      id: 'identity',
      title: 'Likeness to the person in the photo',
      note: '1 is a perfect match',
      top: 46,
      bottom: 162,
      thickness: 24,
    },
    {
      id: 'quality',
      title: 'Picture quality',
      note: 'higher is better',
      top: 226,
      bottom: 10,
      thickness: 12,
    },
  ] as const;
  const names = scaleBand().domain(DEFENCES.map(({ name }) => name));
</script>

{#each MEASURES as { id, title, note, top, bottom, thickness } (id)}
  {const rows = DEFENCES.map((row) => ({ ...row, value: reported[`${id}-${row.id}`].value }))}
  <Label y={top - 30} anchor="start" strong size={15} text={title} />
  <Label y={top - 12} anchor="start" role="muted" text={note} />
  <Chart x={[0, 1]} y={names} left={88} right={14} {top} {bottom}>
    <Band opacity={0.08} />
    <Bars data={rows} x="value" y="name" role={({ role }) => role} {thickness} />
    <Dots data={rows} x="value" y="name" role="reported" shape="diamond" r={5.5} />
    {#each rows as { name, role, value } (name)}
      <Label x={0} y={name} dx={-7} {role} strong text={name} />
      <Label
        x={value}
        y={name}
        dx={11}
        role="reported"
        strong
        halo={false}
        text={fixed(2)(value)}
      />
    {/each}
  </Chart>
{/each}
