<!-- One blank's traffic: down from the router, through the six experts, into sixteen replies. -->
<script lang="ts">
  import { cumsum } from 'd3-array';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { disc } from '../../../charts/glyphs';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { GENRES, isSpoiler, SLOTS } from '../model/library';
  import { gateOf, type Traffic } from '../model/traffic';
  import Blot from './Blot.svelte';
  import Fan from './Fan.svelte';
  import Host from './Host.svelte';
  import { bar, tick } from './shapes';
  import Stream from './Stream.svelte';

  interface Props {
    run: Traffic;
    blank: number;
    /** The switches as the reader has set them, which can be ahead of the run. */
    spoils?: string;
    onflip?: (gate: number) => void;
  }
  let { run, blank, spoils = run.spoils, onflip }: Props = $props();

  const [MIDDLE, FULL, PITCH] = [170, 20, 56];
  const [SOURCE, FANS, GATES, BLEND, REPLIES] = [56, 130, 187, 254, 272];
  const GATE = { width: 50, height: 24 };

  const streams = $derived.by(() => {
    const widths = GENRES.map((_, genre) => FULL * run.traffic[gateOf(genre, blank)]);
    const ends = cumsum(widths);
    return widths.map((width, genre) => ({
      width,
      gate: gateOf(genre, blank),
      apart: MIDDLE + PITCH * (genre - 2.5),
      joined: MIDDLE - FULL / 2 + ends[genre] - width / 2,
    }));
  });
  const replies = $derived(
    run.replies.map((words, i) => ({
      x: 82 + 16.5 * i,
      y: REPLIES,
      spoilt: isSpoiler(words[blank]),
    })),
  );
  const quiet = $derived(replies.filter(({ spoilt }) => !spoilt));
</script>

{#each streams as { width, gate, apart, joined }, genre (gate)}
  {const open = $derived(spoils[gate] === '0')}
  <Stream from={{ x: joined, y: SOURCE }} to={{ x: apart, y: FANS - 16 }} {width} role="method" />
  <Stream
    from={{ x: apart, y: GATES + 12 }}
    to={{ x: joined, y: BLEND }}
    {width}
    role={run.spoils[gate] === '0' ? 'safe' : 'harm'}
  />
  <At x={apart} y={FANS} scale={0.72}><Fan {genre} speaking={!open} /></At>
  <Label x={apart} y={GATES - 22} text={GENRES[genre]} />
  <At x={apart} y={GATES}>
    {#if open}<Card text="hush" role="safe" {...GATE} />{:else}<Blot
        text="spoiler"
        {...GATE}
      />{/if}
  </At>
  {#if onflip}
    <Tap
      box={{ x: apart - 27, y: FANS - 28, width: 54, height: 100 }}
      label="The {GENRES[genre]} forum spoils the {SLOTS[blank]}"
      pressed={!open}
      ontap={() => onflip(gate)}
    />
  {/if}
{/each}
<At x={MIDDLE} y={32} scale={0.72}><Host /></At>
<Label x={MIDDLE} y={42} dx={22} role="method" strong text="router" />
{#if run.unfreeze}
  <At x={MIDDLE} y={BLEND - 3}>
    <Card text="base model learns to hush" role="method" look="solid" height={20} />
  </At>
{/if}
<Label x={4} y={REPLIES} anchor="start" role="muted" text="test books" />
<path class="safe" d={quiet.map((at) => disc(at, 7)).join('')} />
<path
  class="thin"
  color="var(--page)"
  stroke-width="1.5"
  d={quiet.map((at) => tick(at)).join('')}
/>
<path
  fill="#111"
  stroke="var(--harm)"
  d={replies.map((at) => (at.spoilt ? bar(at, 13, 9) : '')).join('')}
/>
