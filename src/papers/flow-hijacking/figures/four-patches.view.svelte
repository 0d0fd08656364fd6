<script lang="ts">
  import Handle from '../../../charts/controls/Handle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent, plain } from '../../../charts/format';
  import type { Point } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { rounded } from '../../../math/scalar';
  import { chance } from '../marks/chance';
  import { layoutOf } from '../marks/layout';
  import Patches, { CORNERS, PATCH } from '../marks/Patches.svelte';
  import Portrait from '../marks/Portrait.svelte';
  import { OWNER, polar } from '../model/flow';
  import type definition from './four-patches.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [TOP, BAR] = [30, 340];
  const MAP = layoutOf(184, 170, 114, 1);
  const tidy = (value: number): string => plain(rounded(value, 3));

  const cut = $derived(figure.shows('values'));
  const patches = CORNERS.map(({ x, y }) => ({
    corner: { x, y: TOP + y },
    dial: layoutOf(x + 14, TOP + y + 47, 40, 1),
  }));
  const angles = travel(() => values.angles);
  const chain = travel((): Point[] => [[0, 0], ...scene.chain].map(([x, y]) => MAP.tip([x, y])));
  const edges = $derived([0, 1, 2, 3, 4].map((j) => (BAR * j * scene.share) / 4));
</script>

<div class="panels">
  <Panel
    height={280}
    label="Four patches of your photo, each with an arrow. Beside them the arrows are laid tip to tail, and below is their share of attention."
  >
    <At x={cut ? 0 : 44} y={cut ? TOP : 14} scale={cut ? 1 : 1.7}>
      <Patches faded={Boolean(cut)} />
    </At>
    <Show part="values">
      <Label y={18} anchor="start" role="method" strong text="→ values" />
      {#each patches as { dial }, j (j)}
        <Arrow halo from={dial} to={dial.tip(polar(angles.current[j]))} role="method" />
      {/each}
      {#each [0, 1, 2] as who (who)}
        <Arrow from={MAP} to={MAP.seat(who, MAP.radius)} role="faint" weight={1} dashed />
        <At {...MAP.seat(who, 137)}>
          <Portrait {who} size={36} frame={who === OWNER ? 'harm' : undefined} />
        </At>
      {/each}
      <Label {...MAP.seat(OWNER, 137)} dy={28} role="harm" strong text="you" />
    </Show>
    <Show part="scores">
      <Label x={148} y={18} anchor="end" strong text="scores" />
      {#each patches as { corner }, j (j)}
        <Label
          x={corner.x + PATCH - 3}
          y={corner.y + 64}
          anchor="end"
          strong
          text={tidy(values.score)}
        />
        <Band x={[edges[j], edges[j + 1] - 1]} y={[234, 254]} role="ink" opacity={0.75} />
      {/each}
      <Band x={[edges[4], BAR]} y={[234, 254]} opacity={0.25} />
      <Label
        y={222}
        anchor="start"
        strong
        text="attention per patch: {tidy(values.score)} ÷ {tidy(scene.total)} = {tidy(
          scene.attention[0],
        )}"
      />
      <Label y={267} anchor="start" text="photo {percent()(scene.share)}" />
      <Label x={BAR} y={267} anchor="end" role="muted" text="prompt {percent()(1 - scene.share)}" />
    </Show>
    <Show part="sum">
      {#each chain.current.slice(1) as to, j (j)}
        <Arrow from={chain.current[j]} {to} role="method" weight={3} />
      {/each}
      <Label
        x={MAP.x - 6}
        y={MAP.y + 19}
        anchor="start"
        role="method"
        strong
        text="u = ({scene.u.map((part) => plain(rounded(part, 2))).join(', ')})"
      />
      <Label
        x={340}
        y={10}
        anchor="end"
        role="harm"
        strong
        size={15}
        text="leak {chance(scene.leak)}"
      />
    </Show>
    <Show part="turning">
      {#each patches as { corner, dial }, j (j)}
        <Handle
          {...figure.bind('angles')}
          label="Angle of patch {j + 1}’s value"
          value={values.angles[j]}
          onchange={(to) =>
            figure.set({ angles: values.angles.map((angle, k) => (k === j ? to : angle)) })}
          {...dial.tip(polar(angles.current[j]))}
          valueAt={(point) => dial.arrowAt(point)[1]}
          track={{ ...corner, width: PATCH, height: PATCH }}
        >
          <circle class="thin" stroke-width="2" r="10" />
        </Handle>
      {/each}
    </Show>
    {#snippet controls()}<Show part="dimming"><Slider {...figure.bind('score')} /></Show>{/snippet}
  </Panel>
</div>
