<!-- Two scores sharing one bar. The less of it the wanted one takes, the larger the loss. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { fixed, percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Duel } from '../model/dial';

  interface Props {
    duel: Duel;
    title: string;
    /** The wanted one, then its rival. */
    names: [string, string];
    role: string;
    y: number;
  }
  let { duel, title, names, role, y }: Props = $props();

  const BAR = 20;
  const scored = $derived(names.map((name, i) => `${name} ${fixed(1)(duel.scores[i])}`));
</script>

<Label {y} anchor="start" strong {role} text={title} />
<Label
  x={340}
  {y}
  anchor="end"
  strong
  {role}
  text="share {percent()(duel.share)}, loss {fixed(3)(duel.loss)}"
/>
<Chart top={y + 10} bottom={320 - y - 10 - BAR}>
  <Band opacity={0.16} round={4} />
  <Band x={[0, duel.share]} {role} opacity={0.32} round={4} />
  <At y={0.5}><Label dx={6} halo={false} text={scored[0]} /></At>
  <At x={1} y={0.5}><Label dx={-6} halo={false} text={scored[1]} /></At>
</Chart>
