<!-- The paper's position, under its own names for the two halves. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Book from './Book.svelte';
  import Desk from './Desk.svelte';
  import Hospital from './Hospital.svelte';
  import Ticket from './Ticket.svelte';
  import Usher from './Usher.svelte';

  const [LEFT, RIGHT, GROUND] = [68, 266, 190];
  const HALVES = [
    { x: LEFT, name: 'Policy\nprocessing', job: 'weighs the evidence\nagainst the rules' },
    { x: RIGHT, name: 'Capability\nenforcement', job: 'checks the ticket,\nand opens the door' },
  ];
  const POSITION = 'Keep the two apart,\nand write the rules to an open standard';
</script>

<path class="thin dashed reported" stroke-width="2" d="M170,8V246" />
{#each HALVES as { x, name, job } (x)}
  <Label {x} y={34} size={17} strong role="reported" text={name} />
  <Label {x} y={226} text={job} />
{/each}
<At x={LEFT} y={GROUND} scale={1.2}><Desk /><At y={-25} scale={1.25}><Book updated /></At></At>
<At x={RIGHT} y={GROUND} scale={1.65}><Hospital open /><At x={33}><Usher /></At></At>
<At x={170} y={140}><Ticket width={62} height={30} text="ticket" /></At>
<Arrow from={{ x: 140, y: 170 }} to={{ x: 206, y: 170 }} role="method" weight="line" />
<At x={170} y={284}>
  <Card strong role="reported" width={330} height={50} text={POSITION} />
</At>
