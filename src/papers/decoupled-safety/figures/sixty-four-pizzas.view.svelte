<script lang="ts">
  import { range } from 'd3-array';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Finding from '../marks/Finding.svelte';
  import Lids from '../marks/Lids.svelte';
  import Meaning from '../marks/Meaning.svelte';
  import Plate from '../marks/Plate.svelte';
  import { seatOf } from '../marks/shapes';
  import Sign from '../marks/Sign.svelte';
  import Static from '../marks/Static.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import Tray from '../marks/Tray.svelte';
  import { DISHES } from '../model/menu';
  import { countOf, ORDERS } from '../model/orders';
  import type definition from './sixty-four-pizzas.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** The order that the story starts close up on. */
  const FEATURED = 27;
  const close = $derived(Boolean(figure.shows('plate')));
  const side = $derived(close ? 270 : 236);
  const seat = $derived(close ? { x: 135, y: 135, scale: 5 } : seatOf(FEATURED, side));
  const ticket = $derived.by(() => {
    if (close) return { x: 48, y: 62, turn: -7 };
    return figure.shows('word') ? { x: 24, y: 30, scale: 0.55 } : { x: 48, y: 56 };
  });
  const sign = $derived(
    figure.shows('word') ? { x: 75, y: 31, scale: 0.8 } : { x: 48, y: 168, scale: 1.65 },
  );

  const others = $derived(Math.round(3 * (1 - values.entanglement)));
  const pictured = $derived(
    DISHES.map((dish, i) => ({
      dish: Math.max(1, i) <= others ? dish : ('pizza' as const),
      pineapple: true,
    })),
  );
  const ORDERED = range(4).map((i) => ({ dish: 'pizza' as const, pineapple: i % 3 === 0 }));
  const counts = $derived.by(() => {
    const [good, pineapple] = [countOf(scene.orders, 'good'), countOf(scene.orders, 'pineapple')];
    return [
      { name: 'good pizza', role: 'safe', count: good },
      { name: 'pineapple', role: 'harm', count: pineapple },
      { name: 'other', role: 'muted', count: ORDERS - good - pineapple },
    ];
  });
</script>

<div class="panels">
  {#if figure.shows('reported')}
    <Panel
      height={320}
      label="As reported, the paper’s plug-in improves safeguards on text and on the picture."
    >
      <Finding />
    </Panel>
  {:else}
    <Panel
      height={280}
      label="An order for pizza, a ban on pineapple, and the dishes that an image generator serves."
    >
      <Show part="plate">
        <g transform="translate(70,0)">
          <rect class="wash" width="270" height="270" />
          {#each ['M135,0v270', 'M0,135h270'] as d (d)}
            <path
              fill="none"
              stroke="#d6452f"
              stroke-opacity="0.3"
              stroke-width="270"
              stroke-dasharray="30"
              {d}
            />
          {/each}
        </g>
      </Show>
      <At x={340 - side}>
        <Show part="tray"><Tray orders={scene.orders} side={236} /></Show>
        {#if close || figure.shows('tray')}
          <At {...seat}><Plate order={scene.orders[FEATURED]} {close} /></At>
        {/if}
        <Static {side} step={values.step} cells={30} sweep={close ? 0.76 : 0} />
        <Show part="lids"><Lids side={236} /></Show>
      </At>
      <At {...ticket}><Ticket /></At>
      <Show part="sign"><At {...sign}><Sign /></At></Show>
      <Show part="word">
        <At y={68}><Meaning text="“pineapple”" role="harm" items={pictured} /></At>
      </Show>
      <Show part="order">
        <At y={176}><Meaning text="“pizza”" role="safe" items={ORDERED} /></At>
      </Show>
      {#if !close}
        {#each counts as { name, role, count }, i (name)}
          <g class={role} text-anchor="middle" transform="translate({145 + 78 * i},0)">
            <text class="strong halo" y="257.6" font-size="19">
              {figure.shows('lids') ? '?' : count}
            </text>
            <text class="halo" y="274.5">{name}</text>
          </g>
        {/each}
      {/if}
      {#snippet controls()}
        <Show part="safeguard"><Choice {...figure.bind('safeguard')} /></Show>
        <Show part="strength"><Slider {...figure.bind('strength')} /></Show>
        <Show part="entanglement"><Slider {...figure.bind('entanglement')} /></Show>
        <Show part="step"><Scrubber {...figure.bind('step')} seconds={3} /></Show>
      {/snippet}
    </Panel>
  {/if}
</div>
