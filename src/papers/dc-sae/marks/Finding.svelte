<!-- The abstract's findings as a diagram. It gives no numbers, so nothing here is data. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import { CLEF } from './stave';

  const CARD = {
    y: 80,
    width: 162,
    height: 128,
    rx: 10,
    'fill-opacity': 0.12,
    stroke: 'currentColor',
  };
  const TRACES = 'traces of the performer,\nwith no names given';
  const WORKS = ['a sonata', 'a jazz standard', 'a pop song'];
</script>

<At x={170} y={24}>
  <Card role="reported" strong width={300} height={42} text="Inside a real music generator" />
</At>
{#each [82, 258] as x (x)}
  <Arrow role="muted" weight="line" from={{ x, y: 49 }} to={{ x, y: 76 }} />
{/each}

<g class="method">
  <rect x="1" {...CARD} />
  <Label x={82} y={98} strong halo={false} text="which piece" />
  {#each WORKS as work, i (work)}
    <At x={24} y={130 + 29 * i} scale={0.42}><path class="thin" stroke-width="3.5" d={CLEF} /></At>
    <Label x={40} y={127 + 29 * i} anchor="start" halo={false} text={work} />
  {/each}
</g>
<g class="safe">
  <rect x="177" {...CARD} />
  <Label x={258} y={98} strong halo={false} text="how it is played" />
  {#each [212, 258, 304] as x, i (x)}<Person {x} y={136} size={38} hollow={i === 1} />{/each}
  <Label x={258} y={182} halo={false} text={TRACES} />
</g>

<Arrow
  role="safe"
  weight="line"
  curved={16}
  from={{ x: 258, y: 212 }}
  via={[
    { x: 258, y: 230 },
    { x: 170, y: 230 },
  ]}
  to={{ x: 170, y: 254 }}
/>
<Person role="safe" x={84} y={266} size={52} />
<Arrow role="reported" from={{ x: 116, y: 268 }} to={{ x: 224, y: 268 }} />
<Person role="safe" x={256} y={266} size={52} hollow />
<Label
  x={170}
  y={309}
  strong
  role="reported"
  text="Nudged: the same piece, seemingly another player"
/>
