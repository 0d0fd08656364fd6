<!-- The model: 156 units tall with her hat, standing on 0,0. -->
<script lang="ts">
  let { puzzled = false }: { puzzled?: boolean } = $props();
</script>

<g class="ink" stroke-linecap="round" stroke-linejoin="round">
  <path d="M-13,-26h10V0h-17q0,-6 7,-6zM13,-26h-10V0h17q0,-6 -7,-6z" />
  {#each [-1, 1] as side (side)}
    {const raised = $derived(puzzled || side > 0)}
    {const arm = $derived(raised ? 'M17,-79L31,-64L41,-76' : 'M17,-79L33,-61L24,-50')}
    <g transform="scale({side},1)">
      <path class="thin" stroke-width="12" d={arm} />
      <path class="thin" color="var(--page)" stroke-width="9" d={arm} />
      {#if !puzzled && raised}
        <path class="line" d="M42,-72L47,-103" />
        <ellipse cx="48.5" cy="-110" rx="5.5" ry="8.5" transform="rotate(9 48.5 -110)" />
      {/if}
      {#if raised}<circle class="hollow" cx="43.5" cy="-80" r="5.5" />{/if}
    </g>
  {/each}
  <path class="hollow" d="M-23,-26Q-27,-60 -21,-78q3,-9 12,-9h18q9,0 12,9Q27,-60 23,-26z" />
  <path class="method" d="M-12,-72h24q1,16 12,19L26,-20h-52L-24,-53q11,-3 12,-19z" />
  <path class="thin" color="var(--page)" stroke-width="1.5" d="M-9,-46h18v6q-9,10 -18,0z" />
  <path class="thin method" stroke-width="2.5" d="M-11,-72L-9,-86M11,-72L9,-86" />
  <path d="M-15,-114q-12,14 -5,25q4,2 8,-2h24q4,4 8,2q7,-11 -5,-25z" fill-opacity="0.75" />
  <circle class="hollow" cy="-102" r="16.5" />
  <path
    class="hollow"
    d="M-15,-113v-15c-15,-2 -13,-23 3,-20c4,-11 20,-11 24,0c16,-3 18,18 3,20v15q-15,-3 -30,0z"
  />
  <path class="thin faint" stroke-width="1.3" d="M-7,-121v-10M0,-122v-12M7,-121v-10" />
  <circle cx="-6" cy="-104" r="2" />
  <circle cx="6" cy="-104" r="2" />
  <g class="harm" fill-opacity="0.25">
    <circle cx="-10" cy="-98" r="3" />
    <circle cx="10" cy="-98" r="3" />
  </g>
  <path
    class="thin"
    stroke-width="1.6"
    d={puzzled ? 'M-6,-93q3,-4 6,-1t6,-1' : 'M-5.5,-96q5.5,7 11,0'}
  />
</g>
