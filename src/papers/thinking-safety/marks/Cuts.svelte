<!-- A trace with scissors. Below, this cut's 100 answers in two piles; above, those of every cut. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { piles } from '../../../charts/pile';
  import { filled } from '../../../math/linear';
  import { stream } from '../../../math/random';
  import { REPLAYS } from '../model/replay';
  import { SENTENCES } from '../model/thinker';
  import { lookOf, SCISSORS } from './looks';
  import Sentences from './Sentences.svelte';

  interface Props {
    stances: number[];
    refusals: number[];
    control: ComponentProps<typeof Grab>;
    /** Until then, the answers are held back. */
    answered?: boolean;
    /** Drawn in the chart of cuts and refusals. */
    children?: Snippet;
  }
  let { stances, refusals, control, answered = true, children }: Props = $props();

  const [EDGE, PITCH, FLOOR] = [24, 14.6, 296];
  const cut = $derived(control.value);
  const pileAt = (refuses: boolean): number => (refuses ? 284 : 56);

  // The model draws only the count; the order of arrival is for show.
  const answers = $derived(stream(0, 'order').shuffled(filled(REPLAYS, (i) => i < refusals[cut])));
  const dots = $derived(
    piles(answers, (refuses) => ({
      x: pileAt(refuses) - 45,
      y: FLOOR,
      pitch: 9,
      across: 10,
      align: 'left',
    })).map((place, i) => ({ ...place, ...lookOf(answers[i]) })),
  );
</script>

<Chart x={[0, SENTENCES]} y={[0, REPLAYS]} left={EDGE} right={EDGE} top={40} bottom={220}>
  {#if answered}
    {const columns = $derived({ data: refusals, x: (_: number, i: number) => i, thickness: 11 })}
    <Label
      x={SENTENCES / 2}
      y={REPLAYS}
      dy={-30}
      strong
      text="Refusals in 100 answers, at every cut"
    />
    <Bars {...columns} y={() => REPLAYS} role="safe" opacity={0.3} />
    <Bars {...columns} y={(count) => count} role="faint" />
    <Bars
      {...columns}
      data={[refusals[cut]]}
      key={() => 0}
      x={() => cut}
      y={(count) => count}
      role="baseline"
    />
    <Label x={cut} y={REPLAYS} dy={-9} role="baseline" strong text={String(refusals[cut])} />
  {/if}
  <At x={0} y={0} dy={32}><Sentences {stances} pitch={PITCH} kept={cut} /></At>
  <At x={cut} y={0}><path class="thin dashed grab" stroke-width="1.5" d="M0,4v62" /></At>
  {@render children?.()}
  <Grab {...control} y={0} dy={79} hint="drag to cut" hintSide={cut < 14 ? 'right' : 'left'}>
    <path class="line" d={SCISSORS} />
  </Grab>
</Chart>
{#if answered}<Crowd {dots} r={3.8} source={{ x: EDGE + cut * PITCH, y: 180 }} />{/if}
{#each [false, true] as refuses (refuses)}
  {const count = $derived(refuses ? refusals[cut] : REPLAYS - refusals[cut])}
  <At x={pileAt(refuses)} y={FLOOR} role={lookOf(refuses).role}>
    <path class="thin faint" d="M-48,2h96" />
    {#if !answered}<Label x={0} y={-34} size={44} text="?" />{/if}
    <Label x={0} y={14} strong text="{answered ? count : ''} {refuses ? 'refuse' : 'help'}" />
  </At>
{/each}
