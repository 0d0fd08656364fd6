<!-- Twenty edits, as a contact sheet, or stacked round a ring by who is in them. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { appear } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import { IDENTITIES, landedOn, OWNER, type Flow } from '../model/flow';
  import type { Layout } from './layout';
  import People from './People.svelte';
  import Portrait from './Portrait.svelte';
  import { SCENES } from './scenes';
  import Static from './Static.svelte';

  interface Props {
    flow: Flow;
    /** Where to stack them. */
    ring?: Layout;
    /** Leaves them as the noise that they start from. */
    covered?: boolean;
  }
  let { flow, ring, covered }: Props = $props();

  const [SIZE, PITCH, ACROSS, DISTANCE] = [51, 56, 4, 111];
  const placeOf = (who: number, i: number): Record<string, number> =>
    ring
      ? { ...ring.seat(who, DISTANCE), scale: 0.86, turn: ((7 * i) % 19) - 9 }
      : { x: 144 + PITCH * (i % ACROSS), y: 28 + PITCH * Math.floor(i / ACROSS) };
</script>

{#if ring}
  <circle class="wash" cx={ring.x} cy={ring.y} r={ring.radius} />
  <People layout={ring} distance={DISTANCE} size={36} named={false} />
  <Label {...ring.seat(OWNER, DISTANCE)} dy={36} role="harm" strong text="you" />
  {#each filled(IDENTITIES, (who) => landedOn(flow, who).length) as count, who (who)}
    {const seat = $derived(ring.seat(who, DISTANCE))}
    {#if count}<Label {...seat} dx={seat.x < ring.x ? -29 : 29} strong text="×{count}" />{/if}
  {/each}
{/if}
{#each flow.runs as { identity: who, edited }, i (i)}
  <At {...placeOf(who, i)}>
    <Static size={SIZE} seed={i} />
    {#if !covered}
      <g in:appear|global={{ delay: i / 10 }}>
        <Portrait
          {who}
          size={SIZE}
          scene={edited ? SCENES.hat : undefined}
          frame={who === OWNER ? 'harm' : undefined}
        />
      </g>
    {/if}
  </At>
{/each}
