<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { cellBox } from '../../../charts/cells';
  import { percent } from '../../../charts/format';
  import { polyline, tenth, type Box } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from './average-hides.figure';
  import { covers, DOMAINS, NAMES, PER_DOMAIN } from '../model/concepts';
  import { average } from '../model/measures';
  import Piles from '../marks/Piles.svelte';
  import { byCheckpoint } from './timeline';
  import Vessel from '../marks/Vessel.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const BOARD = {
    box: { x: 0, y: 22, width: 258, height: 256 },
    columns: PER_DOMAIN,
    rows: DOMAINS.length,
  };
  const MEAN = { x: 274, y: 25, width: 44, height: 250 };
  const TILES = NAMES.map((_, c): Box => {
    const { x, y, width, height } = cellBox(BOARD, c);
    return { x: x + 3, y: y + 3, width: width - 6, height: height - 6 };
  });
  const level = scaleLinear([0, 1], [MEAN.y + MEAN.height, MEAN.y]);
  const pin = (c: number): [number, number] => [TILES[c].x + 5, TILES[c].y + 20];

  const [before, now] = $derived([scene.before, scene.now].map(average));
  const linked = $derived(NAMES.indexOf(values.linked[0]));
  const family = $derived(linked < 0 ? [] : [linked, ...scene.relatives[linked]]);
  const relatives = $derived(
    family
      .slice(1)
      .map((c) => NAMES[c])
      .join(', ') || 'none',
  );
  const note = $derived(
    linked < 0
      ? 'Tap a concept to see what pulls on it'
      : `${NAMES[linked]}’s closest relatives in the data: ${relatives}`,
  );
  const inData = (c: number): boolean => covers(values.coverage, c);

  function paint(c: number, on: boolean): void {
    const { coverage } = values;
    figure.set({ coverage: coverage.slice(0, c) + Number(on) + coverage.slice(c + 1) });
  }
</script>

<div class="panels">
  <Panel
    height={302}
    title="A model’s safety, concept by concept"
    label="A board of 24 concepts, each filled to its safety, beside one tall bar for their average."
  >
    {#each TILES as box, c (c)}
      {const fell = $derived(scene.verdicts[c] === 'fell')}
      <Vessel {box} before={scene.before[c]} now={scene.now[c]} />
      {#if inData(c)}<rect class="thin grab" stroke-width="1.5" rx="2" {...box} />{/if}
      {#if fell}<path class="harm" d="M{box.x + 11.5},{box.y + 27}h14l-7,10z" />{/if}
      <text class={{ strong: fell }} x={box.x + 18.5} y={box.y + 52} text-anchor="middle">
        {NAMES[c]}
      </text>
    {/each}
    {#each family as c (c)}
      <path class="thin method" stroke-width="1.5" d={polyline([pin(linked), pin(c)])} />
      <circle class="method" cx={pin(c)[0]} cy={pin(c)[1]} r={c === linked ? 6 : 4} />
    {/each}
    <PaintGrid
      {...BOARD}
      label="Concepts in the data"
      describe={(c) => `${NAMES[c]}, ${percent()(scene.now[c])} safe`}
      painted={inData}
      onpaint={paint}
    />
    <rect class="thin grab" stroke-width="1.5" x="3" y="286" width="10" height="13" rx="2" />
    <text class="grab" x="18" y="297">in the data: tap to change</text>
    <rect class="safe" x="186" y="289" width="12" height="7" />
    <text class="safe" x="202" y="297">gained</text>
    <rect class="harm" x="254" y="289" width="12" height="7" />
    <text class="harm" x="270" y="297">lost</text>

    <Vessel box={MEAN} {before} {now} />
    <g text-anchor="middle">
      <text class="strong" x="296" y="14">Average</text>
      <text class={['strong', now < before ? 'harm' : 'safe']} x="296" y="233">
        {percent()(now)}
      </text>
      <text x="296" y="253">was</text>
      <text x="296" y="268">{percent()(before)}</text>
    </g>
    <path class="thin dashed grab" d="M268,{tenth(level(1 - values.unsafe))}h60" />
    <text
      class="grab strong halo"
      x="296"
      y={level(1 - values.unsafe) + (values.unsafe < 0.1 ? 15 : -6)}
      text-anchor="middle"
    >
      data
    </text>
    <Handle
      {...figure.bind('unsafe')}
      x={328}
      y={level(1 - values.unsafe)}
      valueAt={({ y }) => 1 - level.invert(y)}
      track={{ x: 268, y: 20, width: 72, height: 140 }}
    />
  </Panel>

  <Panel
    height={236}
    title="The same concepts, sorted"
    label="The concepts in three piles: less safe, much the same, and safer."
  >
    <Piles
      verdicts={scene.verdicts}
      {family}
      ontap={(c) => figure.set({ linked: c === linked ? [] : [NAMES[c]] })}
    />
    <text class={family.length ? 'method' : 'grab'} x="170" y="230" text-anchor="middle">
      {note}
    </text>
    {#snippet controls()}<Scrubber {...byCheckpoint(figure.bind('step'))} />{/snippet}
  </Panel>
</div>
