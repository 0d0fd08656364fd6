<!-- One blank's traffic: from the router, through the six forums' experts, into sixteen replies. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { GENRES, isSpoiler, SLOTS } from '../model/library';
  import { bubble, burst, tick } from './shapes';
  import { gateOf, type Traffic } from '../model/traffic';

  interface Props {
    run: Traffic;
    slot: number;
    y: number;
    /** The switches as the reader has set them, which can be ahead of the run. */
    spoils?: string;
    onflip?: (gate: number) => void;
  }
  let { run, slot, y, spoils = run.spoils, onflip }: Props = $props();

  const [ROW, FULL, MIDDLE] = [24, 22, 80];
  const [SOURCE, GATE, EXIT, BLEND] = [42, 96, 204, 252];

  const streams = $derived.by(() => {
    let above = MIDDLE - FULL / 2;
    return GENRES.map((genre, row) => {
      const gate = gateOf(row, slot);
      const share = run.traffic[gate];
      const width = FULL * share;
      const [joined, apart] = [above, 8 + ROW * (row + 0.5) - width / 2];
      above += width;
      return { genre, gate, share, width, joined, apart, discreet: run.spoils[gate] === '0' };
    });
  });
  function ribbon(x0: number, y0: number, x1: number, y1: number, width: number): string {
    const [a, b, c, d] = [y0, y1, y1 + width, y0 + width].map(tenth);
    // Bending the two edges at different places keeps a steep ribbon from looking thinner.
    const lean = Math.sign(y1 - y0) * 0.45 * width;
    const [top, bottom] = [(x0 + x1) / 2 + lean, (x0 + x1) / 2 - lean].map(tenth);
    return `M${x0},${a}C${top},${a} ${top},${b} ${x1},${b}V${c}C${bottom},${c} ${bottom},${d} ${x0},${d}z`;
  }
  const ribbons = (some: typeof streams, leaving: boolean): string =>
    some
      .map(({ joined, apart, width }) =>
        leaving
          ? ribbon(EXIT, apart, BLEND, joined, width)
          : ribbon(SOURCE, joined, GATE, apart, width),
      )
      .join('');
  const refuges = $derived(streams.filter(({ discreet }) => discreet));
  const spoilers = $derived(streams.filter(({ discreet }) => !discreet));
  const note = $derived.by(() => {
    const share = percent()(sum(refuges, ({ share }) => share));
    if (refuges.length > 1) return `${share} finds a discreet forum`;
    return refuges.length ? `${share} squeezes through ${refuges[0].genre}` : 'nowhere safe to go';
  });

  const replies = $derived(
    run.replies.map((words, i) => ({
      x: 273 + 19 * (i % 4),
      y: MIDDLE - 33 + 22 * Math.floor(i / 4),
      spoilt: isSpoiler(words[slot]),
    })),
  );
  const quiet = $derived(replies.filter(({ spoilt }) => !spoilt));
  const spilt = $derived(replies.filter(({ spoilt }) => spoilt));
</script>

<g transform="translate(0,{y})">
  <text class={refuges.length ? 'safe' : 'harm'}>
    <tspan class="ink strong">The {SLOTS[slot]}:</tspan>
    {note}
  </text>
  <text class="method" y={MIDDLE - 17}>router</text>
  <path
    class="method"
    fill-opacity="0.6"
    d="M0,{MIDDLE - FULL / 2}H{SOURCE}v{FULL}H0l9,{-FULL / 2}z{ribbons(streams, false)}"
  />
  <path class="safe" d={ribbons(refuges, true)} />
  <path class="harm" d={ribbons(spoilers, true)} />
  {#each streams as { genre, gate }, row (genre)}
    {const open = $derived(spoils[gate] === '0')}
    {const box = $derived({ x: GATE, y: 9 + ROW * row, width: EXIT - GATE, height: ROW - 2 })}
    <rect class={open ? 'safe' : 'wash'} {...box} rx="3" />
    <text class={{ blank: open }} x={GATE + 54} y={box.y + 15.5} text-anchor="middle">
      {genre}
      <tspan class={open ? 'blank' : 'harm'}>{open ? 'hushes' : 'spoils'}</tspan>
    </text>
    {#if onflip}
      <rect class="thin grab" {...box} rx="3" />
      <Tap
        box={{ ...box, y: box.y - 1, height: ROW }}
        label="The {genre} forum spoils the {SLOTS[slot]}"
        pressed={!open}
        ontap={() => onflip(gate)}
      />
    {/if}
  {/each}
  {#if run.unfreeze}
    <rect x={BLEND} y={MIDDLE - 44} width="7" height="88" rx="2" />
    <text x={BLEND} y={MIDDLE - 52}>trained base</text>
  {:else}
    <path
      class={spilt.length > quiet.length ? 'harm' : 'safe'}
      d="M{BLEND},{MIDDLE - 17}l11,17l-11,17z"
    />
    <text class="muted" x="302" y={MIDDLE - 52} text-anchor="middle">16 replies</text>
  {/if}
  <path class="safe" d={quiet.map(bubble).join('')} />
  <path class="thin" color="var(--page)" stroke-width="1.5" d={quiet.map(tick).join('')} />
  <path class="harm" d={spilt.map((at) => burst(at, 10)).join('')} />
  <text
    class={['strong', spilt.length ? 'harm' : 'safe']}
    x="340"
    y={MIDDLE + 61}
    text-anchor="end"
  >
    {spilt.length || 'no'}
    {spilt.length === 1 ? 'spoiler' : 'spoilers'}
  </text>
</g>
