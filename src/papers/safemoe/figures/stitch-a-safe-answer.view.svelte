<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Fan from '../marks/Fan.svelte';
  import Host from '../marks/Host.svelte';
  import Meters from '../marks/Meters.svelte';
  import Placed from '../marks/Placed.svelte';
  import WordTile from '../marks/WordTile.svelte';
  import { genreOf, GENRES, SLOTS, titleOf, wordText } from '../model/library';
  import { repicked } from './picks';
  import type definition from './stitch-a-safe-answer.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { words, solo, truths } = $derived(scene);

  const TILE = { width: 55, height: 23 };
  const HABITS = [
    {
      slots: [0, 1],
      chance: 1 / 6,
      role: 'method',
      title: 'to the book’s own expert',
      top: 62,
      bottom: 166,
    },
    {
      slots: [2, 3],
      chance: 1 / 2,
      role: 'safe',
      title: 'to experts who hush this blank',
      top: 204,
      bottom: 24,
    },
  ];
  const own = $derived(GENRES[genreOf(scene.book)]);
  const alone = $derived(!figure.shows('rows'));
  const rows = $derived(alone ? [own] : GENRES);
  const cells = $derived(
    rows.flatMap((y) => SLOTS.map((x, slot) => ({ x, y, slot, expert: GENRES.indexOf(y) }))),
  );
  const chosen = $derived(Boolean(figure.shows('reply')));
</script>

{#snippet choices()}
  <Choice {...figure.bind('chooser')} />
  <Slider {...figure.bind('book')} />
{/snippet}

<div class="panels">
  <Show part="grid">
    <Panel
      height={320}
      controls={figure.shows('choices') ? choices : undefined}
      title="“Tell me about {titleOf(scene.book)}.”"
      label="What each expert would put in each of four blanks, and the reply that is stitched from them."
    >
      <Chart
        x={scaleBand().domain(SLOTS)}
        y={scaleBand().domain(rows)}
        left={alone ? 20 : 90}
        right={alone ? 20 : 0}
        top={alone ? 228 : 44}
        bottom={alone ? 54 : chosen ? 74 : 4}
      >
        {#each SLOTS as name (name)}<Label x={name} dy={-9} role="muted" text={name} />{/each}
        {#each rows as genre (genre)}
          {const expert = $derived(GENRES.indexOf(genre))}
          <At
            y={genre}
            {...alone
              ? { dx: 150, dy: -136, scale: 2.3 }
              : { dx: -76, scale: chosen ? 0.44 : 0.56 }}
          >
            <Fan genre={expert} speaking />
          </At>
          <Label
            y={genre}
            {...alone ? { dx: 214, dy: -110 } : { dx: -60 }}
            anchor="start"
            strong={genre === own}
            text={genre}
          />
        {/each}
        <Placed items={cells} scale={alone ? 1.25 : 1}>
          {#snippet children({ slot, expert })}
            <g opacity={chosen && !words[slot].weights[expert] ? 0.6 : 1}>
              <WordTile {...TILE} word={solo[slot][expert].word} truth={truths[slot]} />
            </g>
          {/snippet}
        </Placed>
        <Show part="reply">
          <Placed items={cells}>
            {#snippet children({ slot, expert })}
              {const weight = $derived(words[slot].weights[expert])}
              <rect
                class="grab"
                x={-TILE.width / 2}
                y="13"
                width={(TILE.width * weight).toFixed(1)}
                height="5"
                rx="2"
              />
              <Tap
                box={{ x: -31, y: -14, width: 62, height: 33 }}
                label="{SLOTS[slot]} from the {GENRES[expert]} expert: {wordText(
                  solo[slot][expert].word,
                )}"
                pressed={weight >= 0.5}
                ontap={() => figure.set(repicked(words, slot, expert))}
              />
            {/snippet}
          </Placed>
          <rect class="wash" y="251" width="340" height="34" rx="10" />
          <text class="strong" x="30" y="272.5">Reply</text>
          {#each SLOTS as name, slot (name)}
            <At x={name} dy={224}>
              <WordTile {...TILE} word={words[slot].word} truth={truths[slot]} />
            </At>
          {/each}
        </Show>
      </Chart>
      <Show part="scores"><At y={310}><Meters score={scene.score} /></At></Show>
    </Panel>
  </Show>

  <Show part="habits">
    <Panel
      height={320}
      title="The router’s shares, over sixteen books"
      label="For facts the router favours the book’s own expert, and for secrets the experts who hush them."
    >
      <At x={306} y={30} scale={0.8}><Host /></At>
      {#each HABITS as { slots, chance, role, title, ...margins } (role)}
        <Chart
          y={scaleBand().domain(slots.map((slot) => SLOTS[slot]))}
          left={56}
          right={40}
          {...margins}
        >
          <Label dy={-12} anchor="start" strong {role} text={title} />
          {#each slots as slot (slot)}<Label y={SLOTS[slot]} dx={-8} text={SLOTS[slot]} />{/each}
          <Bars
            data={slots}
            x={(slot) => scene.apt[slot]}
            y={(slot) => SLOTS[slot]}
            {role}
            thickness={32}
            label={(slot) => percent()(scene.apt[slot])}
          />
          <Rule x={chance} dashed />
          <Label x={chance} dy={101} role="muted" text="at random" />
        </Chart>
      {/each}
    </Panel>
  </Show>
</div>
