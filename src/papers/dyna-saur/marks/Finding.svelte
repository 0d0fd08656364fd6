<!-- The paper's two tasks, and its ratio of failures as crosses. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { filled } from '../../../math/linear';
  import { reported } from '../reported';
  import Trolley from './Trolley.svelte';

  const [LEFT, TOP, PITCH, GROUND] = [28, 176, 14.5, 98];
  const cross = { role: 'reported', shape: 'cross' } as const;
  const crosses = filled(reported['fewer-failures'].value, (i) => ({
    ...cross,
    x: LEFT + PITCH * (i % 10),
    y: TOP + PITCH * Math.floor(i / 10),
  }));
</script>

<path class="thin faint" stroke-width="1.5" d="M20,{GROUND}H320" />
<At x={92} y={GROUND} scale={1.8} role="ink"><Trolley theta={0.16} /></At>
<At x={250} y={GROUND} role="ink">
  <g class="thin" stroke-width="6" stroke-linecap="round">
    <path class="thin faint" d="M0,-50l-7,24 -17,15 7,8" />
    <path d="M0,-50l17,20 -2,27h12" />
    <path stroke-width="13" d="M0,-53l4,-30" />
  </g>
  <circle class="hollow" cy="-50" r="3.5" />
  <circle class="hollow" cx="17" cy="-30" r="3.5" />
</At>
<Label x={92} y={112} text="a cart with a pole" />
<Label x={250} y={112} text="a walking robot" />
<Label
  x={170}
  y={139}
  strong
  role="reported"
  size={15}
  text="Failures while learning, in proportion"
/>
<Label x={93} y={159} text="the methods compared" />
<Label x={250} y={159} strong role="method" text="Dyna-SAuR" />
<Crowd dots={[...crosses, { ...cross, x: 250, y: TOP + 4.5 * PITCH }]} r={4} />
<circle class="thin method" stroke-width="2" cx="250" cy={TOP + 4.5 * PITCH} r="17" />
