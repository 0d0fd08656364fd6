<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { leafCount } from '../../../math/trees';
  import Callipers from '../marks/Callipers.svelte';
  import Deck from '../marks/Deck.svelte';
  import Finding from '../marks/Finding.svelte';
  import Grove from '../marks/Grove.svelte';
  import Guide, { PAGE } from '../marks/Guide.svelte';
  import Penguin, { reach } from '../marks/Penguin.svelte';
  import Pictures, { mapOf } from '../marks/Pictures.svelte';
  import { shelve } from '../marks/shelves';
  import Shore from '../marks/Shore.svelte';
  import Stacks from '../marks/Stacks.svelte';
  import TreeDiagram from '../marks/TreeDiagram.svelte';
  import type definition from './two-field-guides.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { stack } = $derived(figure.values);
  const { beak, trees, stacks, guides, numbers, answers, disputed, wordy, leaves } = $derived(
    figure.scene,
  );

  const [MAP_TOP, TINY, FANNED] = [182, 0.23, 7];
  const FAN_LABEL = 'in this\nstack:';
  const NAMES = ['length', 'depth'];
  const control = $derived({ ...figure.bind('beak'), value: beak });
  const alone = $derived(!figure.shows('second'));
  const mapped = $derived(figure.shows('pictures'));
  const bird = $derived.by(() => {
    if (!mapped) return alone ? { x: 122, y: 72, scale: 1.16 } : { x: 150, y: 248, scale: 1.1 };
    const { x, y } = mapOf(1, MAP_TOP).at(beak);
    return { x: x - reach(beak[0]) * TINY - 3, y, scale: TINY };
  });
  const pictures = $derived({
    trees: guides,
    disputed,
    witness: answers[0] !== answers[1],
    control,
  });

  const shelves = $derived(
    shelve(
      stacks.map(({ members }) => members.length),
      { x: 0, y: 22, width: 340, height: 252 },
    ),
  );
  /** Members run from short to wordy, so an even spread shows the range. */
  const fanned = $derived(
    stacks[stack - 1].members
      .filter((_, i, all) => i % Math.ceil(all.length / FANNED) === 0)
      .map((member, i) => ({ x: 68 + 41.5 * i, y: 296, tree: trees[member], role: 'muted' })),
  );
  const form = $derived(
    figure.shows('short') ? 'short' : figure.shows('stacks') ? 'stacked' : 'loose',
  );
  const title = $derived(
    {
      loose: `${trees.length} good guides`,
      stacked: `${trees.length} guides, ${stacks.length} pictures`,
      short: `Guide ${wordy.number}: ${leafCount(wordy.before)} leaves become ${leafCount(wordy.after)}`,
    }[form],
  );
</script>

<div class="panels">
  <Show part="beach">
    <Panel
      height={320}
      label="A penguin whose beak is being measured, and the flowcharts that say what kind it is."
    >
      {#if mapped}
        <Show part="pictures"><Pictures {...pictures} top={MAP_TOP} /></Show>
      {:else}
        <At y={alone ? 226 : 290}><Shore sky={alone ? 226 : 110} ground={alone ? 94 : 30} /></At>
      {/if}
      <At x={alone ? 154 : 0} y={alone ? 112 : 0} scale={alone ? 1.1 : 1}>
        <Guide name="Guide {numbers[0]}" tree={guides[0]} {beak} />
      </At>
      <Show part="second">
        <At x={340 - PAGE.width}><Guide name="Guide {numbers[1]}" tree={guides[1]} {beak} /></At>
      </Show>
      <Chart bottom={4}>
        {#snippet children({ clip })}
          <g clip-path={clip}>
            <At dx={bird.x} dy={bird.y} scale={bird.scale}><Penguin {beak} /></At>
          </g>
        {/snippet}
      </Chart>
      {#if !mapped}<Callipers {control} {...bird} />{/if}
    </Panel>
  </Show>
  <Show part="atlas">
    <Panel
      height={164}
      title="The picture that each guide draws"
      label="Two maps of beak length and depth, green where each guide says Chinstrap."
    >
      <Pictures {...pictures} top={26} />
      {#snippet controls()}<Choice {...figure.bind('rival')} />{/snippet}
    </Panel>
  </Show>
  <Show part="crowd">
    <Panel height={320} {title} label="The good guides, sorted by the picture that they draw.">
      <Show part="cards"><Deck {trees} {stacks} {shelves} {form} /></Show>
      <Show part="stacks">
        <Stacks
          {stacks}
          {shelves}
          chosen={(i) => (i === stack - 1 ? '' : undefined)}
          ontap={(i) => figure.set({ stack: i + 1 })}
        />
        <Label y={298} x={0} anchor="start" role="grab" text={FAN_LABEL} />
        <Grove saplings={fanned} width={30} height={27} cards />
      </Show>
      <Show part="short">
        <TreeDiagram
          tree={wordy.before}
          names={NAMES}
          box={{ x: 0, y: 38, width: 200, height: 114 }}
        />
        <Arrow from={{ x: 204, y: 100 }} to={{ x: 230, y: 100 }} role="method" weight="line" />
        <TreeDiagram
          tree={wordy.after}
          names={NAMES}
          role="method"
          box={{ x: 232, y: 50, width: 100, height: 84 }}
        />
        <Label
          x={0}
          y={183}
          anchor="start"
          strong
          text="All {trees.length} guides: {leaves.before} leaves become {leaves.after}"
        />
      </Show>
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      title="In many ensembles of small trees"
      label="As reported, more than 15% of the leaves go, and no prediction changes."
    >
      <Finding />
    </Panel>
  </Show>
</div>
