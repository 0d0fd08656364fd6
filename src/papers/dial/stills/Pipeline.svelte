<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';

  const [TOP, MAIN, SIDE] = [18, 57, 145];
  const [FIRST, FORK, SUM, LAST] = [49, 140, 207, 291];
  const BLOCK = { width: 96, height: 46 };
  /** From x, y to x, y. */
  const ARROWS = [
    [FIRST, TOP, FIRST, 34],
    [97, MAIN, 196, MAIN],
    [218, MAIN, 243, MAIN],
    [LAST, 34, LAST, TOP],
    [FORK, MAIN, FORK, 122],
    [SUM, 122, SUM, 68],
    [258, SIDE, 218, SIDE],
  ];
</script>

<Panel
  height={172}
  label="A request passes through frozen layers to give a hidden state h. An adapter reads h and the knob c, and its nudge δ is added to h before the last layers give the reply."
>
  {#each ARROWS as [x, y, toX, toY], i (i)}
    <Arrow role="muted" weight="thin" from={{ x, y }} to={{ x: toX, y: toY }} />
  {/each}
  <Label x={FIRST} y={8} text="request" />
  <At x={FIRST} y={MAIN}><Card {...BLOCK} role="muted" text={'first layers\n(frozen)'} /></At>
  <Label x={152} y={34} text="hidden state h" />
  <At x={SUM} y={MAIN}><Card width={22} height={22} look="outline" strong text="+" /></At>
  <At x={LAST} y={MAIN}><Card {...BLOCK} role="muted" text={'last layers\n(frozen)'} /></At>
  <Label x={LAST} y={8} text="reply or refusal" />
  <At x={170} y={SIDE}><Card {...BLOCK} role="method" strong text={'adapter\n(trained)'} /></At>
  <Label x={SUM} y={100} dx={7} strong role="method" text="nudge δ" />
  <At x={LAST} y={SIDE}><Card role="grab" look="outline" strong text="knob c" /></At>
</Panel>
