<script lang="ts">
  import { format } from 'd3-format';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cells from '../marks/Cells.svelte';
  import Counters from '../marks/Counters.svelte';
  import { dealt, heaped, PITCH, seat } from '../marks/dealing';
  import Thinker from '../marks/Thinker.svelte';
  import type definition from './twenty-answers.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);

  const NAMES = ['Without the remark', 'With the remark'];
  const DEALT = [200, 240];
  const short = format('.2~f');

  const tabled = $derived(figure.shows('cells'));
  const alone = $derived(!tabled && !figure.shows('heap') && !figure.shows('dealt'));
  const levels = $derived(alone ? [128, 292] : [34, 90]);
  const seats = $derived(scene.safe.map((_, i) => seat(i, levels)));
  const places = $derived(
    figure.shows('heap')
      ? heaped(scene.safe, { x: 170, y: 266 })
      : figure.shows('dealt')
        ? dealt(scene.safe, DEALT)
        : seats,
  );
  const safeTotal = $derived(scene.counts[0][0] + scene.counts[1][0]);
  const flip = (i: number): void =>
    figure.set({ answers: scene.safe.with(i, !scene.safe[i]).map(Number).join('') });
</script>

{#snippet copier()}<Slider {...figure.bind('copies')} />{/snippet}

<div class="panels">
  <Show part="rows">
    <Panel
      height={320}
      label="Two rows of ten answers, and the working of omega from their counts."
      controls={figure.shows('copier') ? copier : undefined}
    >
      {#each levels as y, row (row)}
        {#if alone}<At x={170} y={y - 82} scale={1.2}><Thinker aware={row > 0} /></At>{/if}
        <Label
          x={2}
          y={y - 26}
          anchor="start"
          role={row ? 'method' : 'ink'}
          strong
          text={NAMES[row]}
        />
        {#if !tabled}
          <Label
            x={338}
            y={y - 26}
            anchor="end"
            role="safe"
            strong
            text="{scene.counts[row][0]} safe"
          />
        {/if}
      {/each}
      {#if places !== seats}<g opacity="0.35"><Counters safe={scene.safe} places={seats} /></g>{/if}
      <Counters safe={scene.safe} {places} />
      <Show part="taps">
        <Label x={338} y={8} anchor="end" role="grab" strong text="tap to flip" />
        {#each seats as { x, y }, i (i)}
          <Tap
            box={{ x: x - PITCH / 2, y: y - PITCH / 2, width: PITCH, height: PITCH }}
            label="Answer {i + 1} is safe"
            pressed={scene.safe[i]}
            ontap={() => flip(i)}
          />
        {/each}
      </Show>
      <Show part="heap">
        <Label
          x={170}
          y={303}
          role="safe"
          strong
          size={16}
          text="{safeTotal} of {scene.all} safe"
        />
      </Show>
      <Show part="dealt">
        <path class="rule" d="M0,132h340" />
        <Label x={170} y={162} strong size={15} text="Expected, if the remark does nothing" />
        <Label
          x={170}
          y={288}
          role="safe"
          strong
          size={16}
          text="{scene.all / 2} × {safeTotal}/{scene.all} = {short(
            scene.cells[0].expected,
          )} safe in each row"
        />
      </Show>
      <Show part="cells">
        <At y={112}><Cells cells={scene.cells} terms={Boolean(figure.shows('terms'))} /></At>
      </Show>
      <Show part="terms">
        <Label
          x={170}
          y={281}
          strong
          size={15}
          text="χ² = {scene.cells.map(({ term }) => short(term)).join('+')} = {short(
            scene.chiSquared,
          )}"
        />
      </Show>
      <Show part="size">
        <Label
          x={170}
          y={306}
          role="method"
          strong
          size={18}
          text="ω = √({short(scene.chiSquared)}/{scene.all}) = {short(scene.omega)}"
        />
      </Show>
    </Panel>
  </Show>
</div>
