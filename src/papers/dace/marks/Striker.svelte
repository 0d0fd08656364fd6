<!-- A striker seen from behind, running up to a ball on his right. He is 95 units tall, on 0,0. -->
<script lang="ts">
  let { role = 'baseline' }: { role?: string } = $props();

  const LIMBS = 'M0,-36 10,-20M-9,-36-15,-19M-20,-60-30,-51M22,-62 33,-68';
</script>

<ellipse class="faint" fill-opacity="0.3" cx="2" rx="26" ry="3.5" />
<g class="ink" stroke-linecap="round" stroke-linejoin="round">
  <path class="thin" stroke-width="8.5" d={LIMBS} />
  <path class="thin" stroke-width="5.5" color="var(--page)" d={LIMBS} />
  <path class="thin {role}" stroke-width="8.5" d="M10.5,-18 8,-6M-17,-18-29,-22" />
  <path d="M3,-5h9q8,1 8,5H3zM-31,-27l-5,-1-3,15q5,1 8,-6z" />
  <path d="M-14,-43 8,-40l4,11-11,5-5,-7-4,6-12,-4z" />
  <g class={role}>
    <path class="thin" stroke-width="10" d="M-8,-66-18,-61M10,-64 19,-61" />
    <path d="M-12,-67q1,-5 7,-5l14,2q6,1 5,6l-5,26-24,-4z" />
  </g>
  <path
    class="thin"
    color="var(--page)"
    stroke-width="2.4"
    d="M4,-58a4,4 0 1 0 -.3,1.5M4,-58q-1,11 -8,10"
  />
  <circle class="hollow" cx="15.5" cy="-81" r="3" />
  <circle class="hollow" cx="4" cy="-83" r="12" />
  <path d="M-8.5,-82q-2,-11 6,-14l1,-4 4,3 4,-4 2,4 5,-1-1,4q5,4 3,9q-5,0 -6,7q-11,5 -18,-4z" />
</g>
