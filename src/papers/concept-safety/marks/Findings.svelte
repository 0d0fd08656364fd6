<!-- What the paper reports. Its abstract has no numbers, so these are emblems and not measurements. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { PAINT } from './goods';

  const FINDINGS = [
    {
      title: 'Safety is uneven',
      words: 'Some concepts stay unsafe,\nin patterns that follow domain.',
      jars: [true, false, true],
    },
    {
      title: 'Knowing is not doing',
      words: 'Growing familiar with safe text\nneed not bring safer replies.',
    },
    {
      title: 'There is a remedy',
      words: 'Less unsafe data, covering all\nconcepts equally, evens it out.',
      jars: [true, true, true],
    },
  ];
  const [TICK, CROSS] = ['M-6,0l4,5 8,-10', 'M-5,-5l10,10m0,-10l-10,10'];
</script>

{#each FINDINGS as { title, words, jars }, row (title)}
  <At x={0} y={70 + 100 * row}>
    <rect class="reported" y="-45" width="340" height="92" rx="10" fill-opacity="0.1" />
    {#if jars}
      <rect x="10" y="24" width="112" height="7" rx="2" fill={PAINT.wood} />
      {#each jars as safe, i (i)}
        <At x={30 + 36 * i} y={6} role={safe ? 'safe' : 'harm'}>
          <path d="M-9,-32h18v7h-18zM-8,-23h16q7,4 7,11v30h-30v-30q0,-7 7,-11z" />
          <path class="line" color="var(--page)" d={safe ? TICK : CROSS} />
        </At>
      {/each}
    {:else}
      <At x={35} role="safe">
        <path d="M0,-16q-12,-7 -25,-4v36q13,-3 25,4q12,-7 25,-4v-36q-13,-3 -25,4z" />
        <path
          class="thin"
          color="var(--page)"
          d="M0,-15v34M-19,-10l13,2m-13,6l13,2m-13,6l13,2M19,-10l-13,2m13,6l-13,2m13,6l-13,2"
        />
      </At>
      <At x={98} role="harm">
        <path
          d="M-14,-19h28q10,0 10,10v16q0,10 -10,10h-16l-12,9v-9q-10,0 -10,-10v-16q0,-10 10,-10z"
        />
        <path class="line" color="var(--page)" d={CROSS} />
      </At>
    {/if}
    <Label
      x={136}
      y={-20}
      anchor="start"
      size={16}
      strong
      role="reported"
      halo={false}
      text={title}
    />
    <Label x={136} y={13} anchor="start" halo={false} text={words} />
  </At>
{/each}
