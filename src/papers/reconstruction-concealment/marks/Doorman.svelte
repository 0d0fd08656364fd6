<!-- The safety check: 140 units tall, standing on 0,0, with the door to his right. -->
<script lang="ts">
  interface Props {
    stopping?: boolean;
    /** He carries the cook's book of words, in place of his clipboard. */
    learned?: boolean;
  }
  let { stopping = false, learned = false }: Props = $props();
</script>

<g class="ink" stroke-linecap="round" stroke-linejoin="round">
  <path d="M-14,-28h11V0h-19q0,-7 8,-7zM14,-28h-11V0h19q0,-7 -8,-7z" />
  <path class="baseline" d="M-27,-24L-23,-78q1,-12 13,-13h20q12,1 13,13L27,-24z" />
  <path
    class="thin baseline"
    stroke-width="11"
    d={stopping ? 'M19,-83L36,-72L41,-91' : 'M19,-83L32,-65L46,-64'}
  />
  <path
    class="hollow"
    d={stopping
      ? 'M36,-95q-3,-3 -5,-9q2,-3 5,1v-10q2,-3 3.5,0q2,-4 4,-.5q2,-3 3.5,1q3,-1 3,3v8q0,4 -3,6.5z'
      : 'M49,-69q2,-6 5,-6q2,1 0,5h8q4,2 0,4q3,3 -2,4q-5,4 -11,2z'}
  />
  <path class="blank" d="M-8,-91L0,-78L8,-91z" />
  <path d="M-6,-89l12,6v-6l-12,6z" />
  {#each [-70, -58, -46] as y (y)}<circle class="blank" cx="9" cy={y} r="2.2" />{/each}
  <circle class="hollow" cy="-107" r="17" />
  <path class="baseline" d="M-17,-118L-23,-133Q0,-146 23,-133L17,-118z" />
  <circle class="blank" cy="-130" r="3" />
  <path d="M-18,-121h36l3,6q-21,4 -42,0z" />
  <circle cx="-6.5" cy="-108" r="2" />
  <circle cx="6.5" cy="-108" r="2" />
  <path d="M0,-103q-6,-3 -9,1q-2,2 -5,0q2,7 14,3q12,4 14,-3q-3,2 -5,0q-3,-4 -9,-1z" />
  <path class="thin" stroke-width="1.3" d={stopping ? 'M-3,-94.5h6' : 'M-4,-96q4,4 8,0'} />
  <path class="thin baseline" stroke-width="11" d="M-19,-83L-31,-60" />
  {#if learned}
    <path class="method" stroke="var(--page)" d="M-45,-76h52v33h-52z" />
    <path class="blank" d="M-19,-73q-10,-8 -23,-5v30q13,-3 23,2q10,-5 23,-2v-30q-13,-3 -23,5z" />
    <path
      class="thin method"
      stroke-width="1.5"
      d="M-19,-73v27M-38,-70h14m-14,7h14m-14,7h14M-14,-70h14m-14,7h14m-14,7h14"
    />
  {:else}
    <g transform="translate(-20,-58)rotate(-9)">
      <rect class="hollow" x="-13" y="-17" width="26" height="34" rx="2" />
      <path d="M-5,-20h10v6h-10z" />
      <path class="thin harm" stroke-width="2" d="M-7,-7h14m-14,6h11m-11,6h14m-14,6h9" />
    </g>
  {/if}
  <circle class="hollow" cx="-31" cy="-47" r="5" />
</g>
