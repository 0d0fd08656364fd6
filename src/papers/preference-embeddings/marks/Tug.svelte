<!-- One triplet as a tug of war: stance and wording pull me towards my ally or my opponent. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { tenth } from '../../../charts/geometry';
  import Person from '../../../charts/marks/Person.svelte';
  import { clamp } from '../../../math/scalar';
  import Bubble from './Bubble.svelte';
  import { EXAMPLES } from './examples';
  import type { Margin } from '../model/margins';
  import type { Kind } from '../model/population';

  let { kind, margin, lambda }: { kind: Kind; margin: Margin; lambda: number } = $props();

  const [MIDDLE, UNIT] = [170, 130];
  const [stance, wording] = $derived([margin[0], lambda * margin[1]]);
  const place = (pull: number, limit: number): number =>
    tenth(MIDDLE + clamp(UNIT * pull, -limit, limit));
  const me = $derived(place(stance + wording, 64));
  const cast = $derived([
    { who: 'opponent', role: 'harm', bubble: 57, x: 57 },
    { who: 'ally', role: 'method', bubble: 283, x: 283 },
    { who: 'me', role: 'ink', bubble: MIDDLE, x: me },
  ] as const);
  const pulls = $derived([
    { name: 'stance', pull: stance, role: 'method' },
    {
      name: `wording ${wording > 0 ? 'helps' : wording < 0 ? 'misleads' : 'is ignored'}`,
      pull: wording,
      role: 'harm',
    },
  ]);
</script>

<path class="rule" d="M30,98H310M{MIDDLE},98v48" />
{#each cast as { who, role, bubble, x } (who)}
  <Bubble x={bubble} y={23} width={110} lines={EXAMPLES[kind][who]} {role} speaker={x} />
  <Person {role} {x} y={84} size={28} />
{/each}
<text class="harm strong" x="57" y="112" text-anchor="middle">my opponent</text>
<text class="method strong" x="283" y="112" text-anchor="middle">my ally</text>
<text class="strong" x={me + 13} y="90">me</text>
{#each pulls as { name, pull, role }, i (i)}
  {const y = 118 + 18 * i}
  <Arrow halo from={{ x: MIDDLE, y }} to={{ x: place(pull, 168), y }} {role} />
  <text
    class={role}
    x={MIDDLE + (pull < 0 ? 7 : -7)}
    y={y + 4}
    text-anchor={pull < 0 ? 'start' : 'end'}
  >
    {name}
  </text>
{/each}
