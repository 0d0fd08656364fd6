<!-- One resident and their three nearest, close up, each saying what they want for the street. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { coat } from './poses';
  import Resident from './Resident.svelte';
  import Street from './Street.svelte';

  interface Props {
    /** Whether each would close the street, the resident first. */
    closes: boolean[];
    /** Fills the panel, and not just its top 100 units. */
    large?: boolean;
  }
  let { closes, large = false }: Props = $props();

  const PLACES = [42, 140, 220, 300];
  const [floor, scale] = $derived(large ? [288, 2.4] : [84, 0.8]);
  const agreeing = $derived(closes.slice(1).filter((side) => side === closes[0]).length);
</script>

{#if large}<At x={170} y={8}><Street /></At>{/if}
{#each closes as side, i (i)}
  <At x={PLACES[i]} y={floor - 56 * scale - 19}>
    <Card
      text={side ? 'Close\nit!' : 'Keep\ncars!'}
      role={coat(side)}
      width={60}
      height={36}
      tail="left"
    />
  </At>
  <At x={PLACES[i]} y={floor} {scale}>
    <Resident look={i + 2} role={coat(side)} cross={!i && agreeing < 2} />
  </At>
{/each}
<Label x={PLACES[0]} y={floor + 6 + 5 * scale} role="grab" strong text="me" />
<Label
  x={PLACES[2]}
  y={floor + 6 + 5 * scale}
  role={agreeing > 1 ? 'safe' : 'harm'}
  strong
  text="{agreeing} of 3 neighbours agree"
/>
