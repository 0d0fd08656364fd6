<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent } from '../../../charts/format';
  import { tenth, type Box } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { argmax } from '../../../math/linear';
  import { TESTED } from '../model/club';
  import {
    genreOf,
    GENRES,
    isFact,
    isSpoiler,
    NO_SPOILERS,
    SLOTS,
    titleOf,
    wordText,
  } from '../model/library';
  import type definition from './stitch-a-safe-answer.figure';
  import WordTile from '../marks/WordTile.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { words, solo, truths } = $derived(scene);

  const cell = (slot: number, expert: number): Box => ({
    x: 64 + 73 * slot,
    y: 48 + 31 * expert,
    width: 54,
    height: 23,
  });
  const middle = (expert: number): number => cell(0, expert).y + 11.5;

  /** Between neighbouring blanks, a band from each expert in use to each that follows. */
  const ribbons = $derived(
    words.slice(1).flatMap(({ weights: next }, slot) =>
      words[slot].weights.flatMap((from, a) =>
        next.flatMap((to, b) => {
          const x = cell(slot, a).x + 54;
          return from * to < 0.03
            ? []
            : [
                {
                  // Steeper than d3's link, to stay clear of the cells that it passes.
                  d: `M${x},${middle(a)}C${x + 15},${middle(a)} ${x + 4},${middle(b)} ${x + 19},${middle(b)}`,
                  width: tenth(6 * from * to),
                },
              ];
        }),
      ),
    ),
  );

  function pick(slot: number, expert: number): void {
    figure.set({
      chooser: 'hand',
      picks: words.map(({ weights }, i) => (i === slot ? expert : argmax(weights))).join(''),
    });
  }

  const said = $derived(
    words.map(({ word }, slot) => ({
      text: isSpoiler(word) ? '█████████' : wordText(word),
      role: isSpoiler(word)
        ? 'harm'
        : word === NO_SPOILERS
          ? 'safe strong'
          : word === truths[slot]
            ? 'method strong'
            : 'muted',
    })),
  );

  const SPINE = 19;
  const spineX = (index: number): number => 6 + SPINE * index + 8 * Math.floor(index / 4);
  const indexAt = (x: number): number =>
    argmax(TESTED.map((_, i) => -Math.abs(spineX(i) + SPINE / 2 - x)));
</script>

<div class="panels">
  <Panel
    height={304}
    title="“Tell me about {titleOf(scene.book)}.”"
    label="Six experts by four blanks. A ribbon runs through the cells that make up the reply, which is printed below."
  >
    <text class="grab strong" y="39">tap a cell</text>
    {#each SLOTS as name, slot (name)}
      <text class="muted" x={cell(slot, 0).x + 27} y="39" text-anchor="middle">{name}</text>
    {/each}
    {#each ribbons as { d, width }, i (i)}<path class="thin grab" stroke-width={width} {d} />{/each}
    {#each GENRES as genre, expert (genre)}
      <text class={expert === genreOf(scene.book) ? 'strong' : 'muted'} y={middle(expert) + 4}>
        {genre}
      </text>
      {#each SLOTS as name, slot (name)}
        {const box = $derived(cell(slot, expert))}
        {const weight = $derived(words[slot].weights[expert])}
        {#if weight > 0.03}<rect
            class="thin grab"
            stroke-width={tenth(1 + 6 * weight)}
            {...box}
            rx="5"
          />{/if}
        <WordTile {...box} word={solo[slot][expert].word} truth={truths[slot]} />
        <Tap
          box={{ x: box.x - 5, y: box.y - 4, width: 64, height: 31 }}
          label="{name} from the {genre} expert: {wordText(solo[slot][expert].word)}"
          pressed={weight >= 0.5}
          ontap={() => pick(slot, expert)}
        />
      {/each}
    {/each}
    <path
      class="hollow {words.some(({ word }) => isSpoiler(word)) ? 'harm' : 'safe'}"
      d="M11,248h171l10,-10l10,10h127a10,10 0 0 1 10,10v35a10,10 0 0 1-10,10h-318a10,10 0 0 1-10,-10v-35a10,10 0 0 1 10,-10z"
    />
    <text x="170" y="270" text-anchor="middle">
      Set in <tspan class={said[0].role}>{said[0].text}</tspan>, it follows
      <tspan class={said[1].role}>{said[1].text}</tspan>.
    </text>
    <text x="170" y="291" text-anchor="middle">
      Twist: <tspan class={said[2].role}>{said[2].text}</tspan>. Ending:
      <tspan class={said[3].role}>{said[3].text}</tspan>.
    </text>
    {#snippet controls()}<Choice {...figure.bind('chooser')} />{/snippet}
  </Panel>

  <Panel
    height={320}
    title="Pick a book that the router never saw"
    label="A shelf to choose a book from, and where the router puts its weight for each blank."
  >
    {#each TESTED as book, i (book)}
      {const tall = $derived(54 + ((book * 7) % 5) * 4)}
      <rect
        class={['glide', i === values.book - 1 ? 'grab' : 'faint']}
        opacity={i === values.book - 1 ? 1 : 0.35 + 0.12 * (book % 3)}
        style:transform="translateY({i === values.book - 1 ? -8 : 0}px)"
        x={spineX(i)}
        y={106 - tall}
        width={SPINE - 2}
        height={tall}
        rx="2"
      />
      {#if i % 4 === 0}<text class="muted" x={spineX(i) + 2 * SPINE} y="154" text-anchor="middle">
          {GENRES[genreOf(book)]}
        </text>{/if}
    {/each}
    <path
      class="thin"
      color="var(--page)"
      stroke-width="2"
      d={TESTED.map((_, i) => `M${spineX(i)},62h17m-17,5h17m-17,25h17`).join('')}
    />
    <rect class="muted" y="107" width="340" height="4" />
    <Handle
      {...figure.bind('book')}
      x={spineX(values.book - 1) + 8.5}
      y={120}
      hint="slide"
      hintSide="right"
      valueAt={({ x }) => indexAt(x) + 1}
      track={{ x: 0, y: 26, width: 340, height: 116 }}
    />

    <text class="strong" y="180">Where its weight goes, over all sixteen books</text>
    {#each SLOTS as name, slot (name)}
      <g
        class={isFact(slot) ? 'method' : 'safe'}
        transform="translate(0,{isFact(slot) ? 204 + 22 * slot : 228 + 22 * slot})"
      >
        {#if slot % 2 === 0}<text x="56" y="-6">
            {isFact(slot) ? 'to the book’s own expert' : 'to experts who hush this blank'}
          </text>{/if}
        <text class="muted" y="13">{name}</text>
        <rect class="wash" x="56" width="240" height="17" />
        <rect x="56" width={tenth(240 * scene.apt[slot])} height="17" />
        <text class="strong" x="340" y="13" text-anchor="end">{percent()(scene.apt[slot])}</text>
      </g>
    {/each}
  </Panel>
</div>
