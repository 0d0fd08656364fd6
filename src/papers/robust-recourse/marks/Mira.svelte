<!-- Mira's head and shoulders, around the middle of her face, which is 56 units wide. -->
<script lang="ts">
  const MOUTHS = { glad: 'M-10,14q10,11 20,0', sad: 'M-8,20q8,-7 16,0', unsure: 'M-6,18l12,-1.5' };
  const BROWS = { glad: 'q5,-4 10,-1', sad: 'q6,0 10,-4', unsure: 'q5,-3 10,-2' };

  let { mood }: { mood: keyof typeof MOUTHS } = $props();
</script>

<path class="faint" fill-opacity="0.45" d="M-62,88V12a62,62 0 0 1 124,0V88z" />
<!-- A face must not turn into its negative in the dark theme. -->
<g class="ink" data-theme="light">
  <path d="M-36,-4c0,-54 72,-54 72,0c0,16 8,26 4,38c-10,12 -70,12 -80,0c-4,-12 4,-22 4,-38z" />
  <path class="faint" d="M-56,88c0,-32 12,-42 42,-46h28c30,4 42,14 42,46z" />
  <g stroke="currentColor" stroke-width="2" stroke-linejoin="round">
    <path class="wash" d="M-10,24v18l10,14l10,-14v-18z" />
    <path class="blank" d="M-11,39l11,17l-13,6l-9,-17zM11,39l-11,17l13,6l9,-17z" />
    <path class="wash" d="M-28,-4c0,-38 56,-38 56,0c0,22 -13,35 -28,35s-28,-13 -28,-35z" />
  </g>
  <path d="M-31,0c-4,-46 66,-48 62,0c-6,-6 -14,-14 -18,-24c-10,12 -30,10 -44,24z" />
  {#each [1, -1] as side (side)}
    <g transform="scale({side},1)">
      <circle cx="-11" cy="2" r="2.8" />
      <path class="thin" stroke-width="1.5" stroke-linecap="round" d="M-17,-5{BROWS[mood]}" />
      <circle class="harm" cx="-18" cy="11" r="4.5" fill-opacity="0.2" />
    </g>
  {/each}
  <path class="line" d={MOUTHS[mood]} />
</g>
