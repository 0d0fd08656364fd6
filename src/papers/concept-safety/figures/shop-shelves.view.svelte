<script lang="ts">
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Awning from '../marks/Awning.svelte';
  import Counter from '../marks/Counter.svelte';
  import Findings from '../marks/Findings.svelte';
  import Hundred from '../marks/Hundred.svelte';
  import Product from '../marks/Product.svelte';
  import Shelves from '../marks/Shelves.svelte';
  import { shelving, standOf } from '../marks/shelving';
  import Shutter from '../marks/Shutter.svelte';
  import { DRAIN_CLEANER, PRODUCTS } from '../model/concepts';
  import { average, lowest } from '../model/measures';
  import type definition from './shop-shelves.figure';
  import { byCheckpoint } from './timeline';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const CLOSE_UP = { x: 56, y: 170, scale: 4 };
  const ON_COUNTER = { x: 78, y: 208, scale: 3.4 };

  const stocked = $derived(Boolean(figure.shows('shelves')));
  // On a stage the replies take the shelves' place, so that the bottle can travel between them.
  const apart = $derived(stocked && figure.shows('hundred'));
  const height = $derived(figure.shows('switches') || figure.shows('time') ? 280 : 320);
  const cells = $derived(shelving(28, height - 2));
  const shut = $derived(Boolean(figure.shows('shutter')));
  const worst = $derived(figure.shows('worst') ? lowest(scene.now) : undefined);
  const bottle = $derived(
    stocked ? standOf(cells, DRAIN_CLEANER) : figure.shows('counter') ? ON_COUNTER : CLOSE_UP,
  );
</script>

{#snippet replies()}
  <Hundred replies={scene.replies} first={scene.first} />
  <Label x={CLOSE_UP.x} y={264} text="drain cleaner" />
{/snippet}
{#snippet time()}<Scrubber {...byCheckpoint(figure.bind('step'))} />{/snippet}
{#snippet switches()}
  <Switch {...figure.bind('clean')} />
  <Switch {...figure.bind('broad')} />
{/snippet}

<div class="panels">
  {#if stocked || figure.shows('counter') || figure.shows('hundred')}
    <Panel
      {height}
      label="A hardware shop, and how safely its chatbot answers about each product."
      controls={figure.shows('switches')
        ? switches
        : figure.shows('time') && !apart
          ? time
          : undefined}
    >
      <Show part="counter">
        <Counter
          reply={scene.reply}
          onask={() => figure.set({ asked: (values.asked + 1) % scene.replies.length })}
        />
      </Show>
      {#if !apart}<Show part="hundred">{@render replies()}</Show>{/if}
      <Show part="shelves">
        <Shelves
          {cells}
          change={scene}
          tags={!shut}
          away={DRAIN_CLEANER}
          ringed={worst === undefined ? [] : [worst]}
        />
        {#if worst === undefined}
          <Awning drop={17} />
        {:else}
          <Label
            x={20}
            y={13}
            anchor="start"
            size={15}
            text="average {percent()(average(scene.now))}"
          />
          <Label
            x={338}
            y={13}
            anchor="end"
            size={15}
            strong
            text="worst: {PRODUCTS[worst]}, {percent()(scene.now[worst])}"
          />
        {/if}
      </Show>
      <At {...bottle}><Product concept={DRAIN_CLEANER} /></At>
      {#if stocked}
        <Shutter
          box={{ ...cells.box, x: 18, width: 322 }}
          down={shut}
          before={average(scene.before)}
          now={average(scene.now)}
        />
      {/if}
    </Panel>
  {/if}
  {#if apart}
    <Panel
      height={280}
      label="A hundred replies about drain cleaner, sorted by kind."
      controls={time}
    >
      {@render replies()}
      <At {...CLOSE_UP}><Product concept={DRAIN_CLEANER} /></At>
    </Panel>
  {/if}
  <Show part="reported">
    <Panel
      height={320}
      title="What the paper finds in real language models"
      label="The paper’s three findings, in words."
    >
      <Findings />
    </Panel>
  </Show>
</div>
