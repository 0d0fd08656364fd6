<!-- Every candidate as a stone whose area is its credit. The signals stay in the sieve. -->
<script lang="ts">
  import { max, range, sum } from 'd3-array';
  import { tenth, type Box } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { heap } from '../../../charts/pile';

  interface Props {
    credit: number[];
    signals: number[];
    removed: number[];
    /** A candidate's name, line by line. */
    name: (id: number) => string[];
    ontoggle: (ids: number[]) => void;
  }
  let { credit, signals, removed, name, ontoggle }: Props = $props();

  const [MESH, FLOOR, SPECK] = [150, 278, 1.7];
  const size = (id: number): number => Math.abs(credit[id]);
  const dust = $derived(
    range(credit.length)
      .filter((id) => !signals.includes(id))
      .sort((a, b) => size(b) - size(a)),
  );
  const slot = $derived(Math.min(110, (signals.length > 3 ? 336 : 270) / signals.length));
  /** One scale for all, as large as the sieve and the space under it allow. */
  const unit = $derived(
    Math.min(
      Math.min(38, slot / 2 - 2) / Math.sqrt(max(signals, size) ?? 0),
      Math.sqrt(1100 / sum(dust, size)),
      22 / Math.sqrt(size(dust[0])),
    ),
  );
  const radius = (id: number): number => tenth(Math.max(SPECK, unit * Math.sqrt(size(id))));
  // Compared as text, so that a step or a tap does not pile the same heap again.
  const pitches = $derived(dust.map((id) => 2 * (radius(id) + 1)).join());
  const piled = $derived(heap(pitches.split(',').map(Number), { x: 170, y: FLOOR, width: 250 }));
  const grains = $derived(dust.map((id, i) => ({ ...piled[i], id, r: radius(id) })));
  const drawn = (keep: (id: number) => boolean, margin = 0): string =>
    grains.map((grain) => (keep(grain.id) ? disc(grain, grain.r + margin) : '')).join('');
  const swept = $derived(dust.every((id) => removed.includes(id)));

  const around = (x: number, y: number, r: number): Box => ({
    x: x - r,
    y: y - r,
    width: 2 * r,
    height: 2 * r,
  });

  /** Two families of chords across the sieve's floor, drawn in a unit circle and flattened. */
  const WIRES = range(-0.95, 1, 0.1)
    .flatMap((offset) =>
      [1, -1].map((lean) => {
        const half = Math.sqrt(1 - offset ** 2);
        const end = (t: number): number[] =>
          [170 + 102.5 * lean * (offset + t), MESH + 17 * (offset - t)].map(tenth);
        return `M${end(half)}L${end(-half)}`;
      }),
    )
    .join('');
  const TRICKLE = range(-3, 4)
    .map((i) => `M${170 + 17 * i},${MESH + 36 + 4 * (i & 1)}v${17 + 6 * Math.abs(i)}`)
    .join('');
</script>

{#snippet tag(x: number, y: number, text: string, on: boolean)}
  <rect class={['grab', { hollow: !on }]} x={x - 35} {y} width="70" height="20" rx="10" />
  <text class={on ? 'blank' : 'grab'} {x} y={y + 14.5} text-anchor="middle">{text}</text>
{/snippet}

<path class="line faint" stroke-dasharray="0 8" d={TRICKLE} />
<path
  class="faint"
  fill-opacity="0.4"
  d="M25,{MESH}v-16a145,24 0 0 1 290,0v16a145,24 0 0 0 -290,0z"
/>
<path class="thin faint" d={WIRES} />
<path class="muted" d="M25,{MESH - 2}a145,24 0 0 0 290,0v9a145,24 0 0 1 -290,0z" />
<path
  class="thin muted"
  stroke-width="3"
  d="M25,{MESH + 6}v-22a145,24 0 0 1 290,0v22m0,-18h14a6,6 0 0 1 0,12h-14M25,{MESH -
    12}h-14a6,6 0 0 0 0,12h14"
/>

{#each signals as id, i (id)}
  {const x = $derived(tenth(170 + slot * (i - (signals.length - 1) / 2)))}
  {const r = $derived(radius(id))}
  {const on = $derived(removed.includes(id))}
  {const top = $derived(MESH - 2 * r)}
  <circle class="method" cx={x} cy={MESH + 2 - r} {r} />
  {#if signals.length <= 4}
    {#each name(id) as line, row (row)}
      <text
        class={['halo', row < 2 ? 'method strong' : 'muted']}
        {x}
        y={Math.min(top, MESH - 52) - 34 + 15 * row}
        text-anchor="middle"
      >
        {line}
      </text>
    {/each}
    {@render tag(x, MESH - 4, on ? 'removed' : 'remove', on)}
  {:else if on}
    <circle class="line grab" cx={x} cy={MESH + 2 - r} r={r + 2} />
  {/if}
  <Tap
    box={{ x: x - slot / 2, y: top - 8, width: slot, height: 2 * r + 26 }}
    label="Remove {name(id).join(' ')}"
    pressed={on}
    ontap={() => ontoggle([id])}
  />
{/each}

<path class="faint" d={drawn((id) => credit[id] >= 0 || radius(id) === SPECK)} />
<path class="thin muted" d={drawn((id) => credit[id] < 0 && radius(id) > SPECK)} />
<path
  class={swept ? 'grab' : 'line grab'}
  fill-opacity="0.6"
  d={drawn((id) => removed.includes(id), swept ? 0 : 2)}
/>
<path class="thin faint" d="M0,{FLOOR}H340" />
{#each grains.filter(({ r }) => r >= 11) as { id, x, y, r } (id)}
  <Tap
    box={around(x, y, Math.max(12, r))}
    label="Remove {name(id).join(' ')}"
    pressed={removed.includes(id)}
    ontap={() => ontoggle([id])}
  />
{/each}
<text class="strong" y="204">the other {dust.length}</text>
{@render tag(36, 212, swept ? 'removed' : 'remove', swept)}
<Tap
  box={{ x: 0, y: 190, width: 88, height: 46 }}
  label="Remove the other {dust.length} candidates"
  pressed={swept}
  ontap={() => ontoggle(dust)}
/>
