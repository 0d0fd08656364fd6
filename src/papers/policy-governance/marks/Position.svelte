<!-- The paper's position, under its own names: two banks, and only a ticket crosses between them. -->
<script lang="ts">
  import Book from './Book.svelte';
  import Desk from './Desk.svelte';
  import Hospital from './Hospital.svelte';
  import Land from './Land.svelte';
  import Ticket from './Ticket.svelte';
  import Usher from './Usher.svelte';

  const HALVES = [
    { x: 76, name: ['Policy', 'processing'], job: 'weighs the evidence' },
    { x: 264, name: ['Capability', 'enforcement'], job: 'checks the ticket' },
  ];
</script>

<Land horizon={150}>
  <path fill="#5fb0dd" d="M164,145h12q-4,40 14,80t26,95h-96q22,-50 28,-95t16,-80z" />
  <path
    fill="none"
    stroke="#8a5a2b"
    stroke-width="3"
    d="M126,212q44,-36 88,0M130,209v16M150,198v14M170,194v14M190,198v14M210,209v16"
  />
  <path fill="none" stroke="#c98f4a" stroke-width="8" d="M124,228q46,-36 92,0" />
  <g transform="translate(68,226)scale(1.15)">
    <Desk /><g transform="translate(0,-26)scale(1.25)"><Book updated /></g>
  </g>
  <g transform="translate(276,222)scale(1.8)">
    <Hospital open /><g transform="translate(-27,6)"><Usher /></g>
  </g>
  <g transform="translate(172,166)rotate(-7)"><Ticket width={66} height={32} text="ticket" /></g>
  <path class="line method" d="M144,140q26,-24 54,-6m-3,-9l3,9l-9,1" />
  <g text-anchor="middle">
    {#each HALVES as { x, name, job } (x)}
      <g transform="translate({x})">
        <path
          fill="#fff6d9"
          stroke="#7a5a00"
          stroke-width="1.5"
          d="M-68,12h136v68h-58l-10,10l-10,-10h-58z"
        />
        <text class="strong reported" y="33" font-size="17">{name[0]}</text>
        <text class="strong reported" y="53" font-size="17">{name[1]}</text>
        <text y="72">{job}</text>
      </g>
    {/each}
    <path fill="#7a5a00" d="M8,258h324l-10,26l10,26h-324l10,-26z" />
    <path fill="#ffd766" d="M36,276l8,8l-8,8l-8,-8zM304,276l8,8l-8,8l-8,-8z" />
    <g class="strong" fill="#fff" font-size="15">
      <text x="170" y="280">Keep the two apart, and write</text>
      <text x="170" y="299">the rules to an open standard</text>
    </g>
  </g>
</Land>
