<script lang="ts">
  import { hierarchy, tree as tidy } from 'd3-hierarchy';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { Box } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { isLeaf, leafCount, splitsOf } from '../../../math/trees';
  import { ANSWERS } from '../marks/drawing';
  import Hand from '../marks/Hand.svelte';
  import TreeDiagram from '../marks/TreeDiagram.svelte';
  import { question, WORDY } from '../model/guides';
  import type { Solution } from '../model/sparsest';
  import type definition from './fewest-leaves.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { boxes, tries, chosen, fewest, levels } = $derived(figure.scene);

  const UNDER_GUIDE = { x: 50, y: 162, width: 240, height: 136 };
  /** Under each map is room for its question and the arrows. */
  const [TOP, GAP] = [4, 44];
  const withGuide = $derived(figure.shows('guide'));
  const root = $derived.by(() => {
    const shown = hierarchy<Solution>(chosen, ({ sides }) => sides).each((node) => {
      if (node.depth === levels) node.children = undefined;
    });
    return tidy<Solution>()
      .size([340, 1])
      .separation(() => 1)(shown.copy());
  });
  const pitch = $derived(Math.min(160, 334 / (root.height + 1)));
  const ends = $derived(root.leaves().length);
  const width = $derived([200, 156, 104, 72, 68][ends - 1]);
  const frame = ({ x, depth }: { x: number; depth: number }): Box => ({
    x: x - width / 2,
    y: TOP + pitch * depth,
    width,
    height: pitch - GAP,
  });
</script>

{#snippet settings()}<Choice {...figure.bind('first')} /><Slider
    {...figure.bind('levels')}
  />{/snippet}

<div class="panels">
  <Show part="boxes">
    <Panel
      height={320}
      title={withGuide ? `Guide 145: ${leafCount(WORDY)} leaves` : undefined}
      label="The wordy guide’s five boxes, dealt out by each question until every hand has one colour."
      controls={figure.shows('settings') ? settings : undefined}
    >
      <Show part="guide">
        <TreeDiagram
          tree={WORDY}
          names={['length', 'depth']}
          box={{ x: 10, y: 32, width: 320, height: 108 }}
          numbered
        />
      </Show>
      {#each root.descendants() as node, i (i)}
        {const { tree, rows } = $derived(node.data)}
        {const box = $derived(withGuide ? UNDER_GUIDE : frame(node))}
        {const foot = $derived({ x: node.x, y: box.y + box.height + 11 })}
        {const asked = $derived(node.children && splitsOf(tree)[0])}
        <Hand {boxes} {rows} {box} cut={asked} ticks={Boolean(withGuide)} />
        {#if asked}
          <Label {...foot} strong text={question(asked)} />
        {:else if isLeaf(tree)}
          <Label
            {...foot}
            strong
            role={ANSWERS[tree].role}
            text="{ends < 4 ? 'leaf: ' : ''}{ANSWERS[tree].name}"
          />
        {:else if !withGuide}
          <Label {...foot} role="muted" text="mixed" />
        {/if}
        {#each node.children ?? [] as child, yes (yes)}
          {const to = $derived({ x: child.x, y: frame(child).y })}
          <Arrow from={{ x: foot.x, y: foot.y + 9 }} {to} gap={3} role="faint" weight="thin" />
          <Label {...to} dx={yes ? 8 : -8} dy={-10} role="muted" text={yes ? 'yes' : 'no'} />
        {/each}
      {/each}
    </Panel>
  </Show>

  <Show part="tries">
    <Panel
      height={320}
      label="For each first question, the boxes on its two sides, and the leaves that they need."
    >
      {#each tries as { test, sides, leaves }, row (row)}
        {const y = 106 * row}
        {const role = $derived(leaves === fewest ? 'method' : 'ink')}
        <Label x={0} y={y + 11} anchor="start" strong {role} text={question(test)} />
        {#each sides! as side, yes (yes)}
          {const x = 134 * yes}
          <Hand {boxes} rows={side.rows} box={{ x, y: y + 23, width: 112, height: 58 }} />
          <Label
            x={x + 56}
            y={y + 91}
            role="muted"
            text="{yes ? 'yes' : 'no'}: {side.leaves} {side.leaves > 1 ? 'leaves' : 'leaf'}"
          />
        {/each}
        <Label x={123} y={y + 52} size={17} text="+" />
        <Label x={254} y={y + 52} anchor="start" size={15} strong {role} text="= {leaves} leaves" />
      {/each}
    </Panel>
  </Show>
</div>
