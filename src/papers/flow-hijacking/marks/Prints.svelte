<!-- Twenty edits, as a contact sheet, or stacked round a ring by who is in them. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { appear, travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import { IDENTITIES, landedOn, OWNER, type Flow } from '../model/flow';
  import type { Layout } from './layout';
  import People from './People.svelte';
  import Portrait from './Portrait.svelte';
  import { SCENES } from './scenes';
  import Static from './Static.svelte';

  interface Props {
    flow: Flow;
    /** Where to stack them. */
    ring?: Layout;
    /** Leaves them as the noise that they start from. */
    covered?: boolean;
  }
  let { flow, ring, covered }: Props = $props();

  const id = $props.id();
  /** Most edits come out alike, so each picture is drawn once. */
  const nameOf = ({ identity, edited }: Flow['runs'][number]): string =>
    `${id}-${identity}${edited ? '-hat' : ''}`;
  const pictures = $derived(new Map(flow.runs.map((run) => [nameOf(run), run])));

  const [SIZE, PITCH, ACROSS, DISTANCE] = [51, 56, 4, 111];
  const placeOf = (who: number, i: number): Record<string, number> =>
    ring
      ? { ...ring.seat(who, DISTANCE), scale: 0.86, turn: ((7 * i) % 19) - 9 }
      : {
          x: 144 + PITCH * (i % ACROSS),
          y: 28 + PITCH * Math.floor(i / ACROSS),
          scale: 1,
          turn: 0,
        };
  const places = travel(() => flow.runs.map(({ identity }, i) => placeOf(identity, i)));
  const transformOf = ({ x, y, scale, turn }: Record<string, number>): string =>
    `translate(${tenth(x)},${tenth(y)})rotate(${tenth(turn)})scale(${scale.toFixed(3)})`;
</script>

{#if ring}
  <circle class="wash" cx={ring.x} cy={ring.y} r={ring.radius} />
  <People layout={ring} distance={DISTANCE} size={36} named={false} />
  {#each filled(IDENTITIES, (who) => landedOn(flow, who).length) as count, who (who)}
    {const { x, y } = $derived(ring.seat(who, DISTANCE))}
    {const left = $derived(x < ring.x)}
    {#if who === OWNER}
      <text class="strong halo harm" x={tenth(x)} y={tenth(y + 40.5)} text-anchor="middle">
        you
      </text>
    {/if}
    {#if count}
      <text
        class="strong halo"
        x={tenth(x + (left ? -29 : 29))}
        y={tenth(y + 4.5)}
        text-anchor={left ? 'end' : 'start'}
      >
        ×{count}
      </text>
    {/if}
  {/each}
{/if}
<!-- A marker is shared by all that show it, where each <use> would be a copy. -->
{#each pictures as [name, { identity, edited }] (name)}
  <marker id={name} markerUnits="userSpaceOnUse" overflow="visible">
    <Portrait
      who={identity}
      size={SIZE}
      scene={edited ? SCENES.hat : undefined}
      frame={identity === OWNER ? 'harm' : undefined}
    />
  </marker>
{/each}
{#each flow.runs as run, i (i)}
  <g transform={transformOf(places.current[i])}>
    <Static size={SIZE} seed={i} />
    {#if !covered}
      <path d="M0,0h1" marker-start="url(#{nameOf(run)})" in:appear|global={{ delay: i / 10 }} />
    {/if}
  </g>
{/each}
