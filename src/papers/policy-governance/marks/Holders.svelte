<!-- A row for each user: the ticket that they hold when trouble starts at minute 0, and the door that they find. -->
<script lang="ts" module>
  import { scaleLinear } from 'd3-scale';

  export const x = scaleLinear([-30, 66], [42, 292]);
  export const [TOP, BOTTOM] = [58, 238];
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tenth } from '../../../charts/geometry';
  import Person from '../../../charts/marks/Person.svelte';
  import Door from './Door.svelte';
  import { KNOCK, NAMES } from '../model/knocks';
  import Stub from './Stub.svelte';

  interface Props {
    lifetime: number;
    users: { left: number; open: boolean }[];
    /** Whether the door ought to open. */
    entitled: boolean;
    /** Draws one user's trouble, around their row's middle. */
    trouble: Snippet<[left: number]>;
  }
  let { lifetime, users, entitled, trouble }: Props = $props();
  const id = $props.id();
</script>

<path class="thin dashed muted" d="M{tenth(x(KNOCK))},{TOP}V{BOTTOM + 10}h8" />
<clipPath {id}><rect x={x(-30)} y="-18" width={x(66) - x(-30)} height="36" /></clipPath>
{#each users as { left, open }, i (i)}
  <g transform="translate(0,{TOP + 18 + 36 * i})">
    <Person x={16} y={-7} size={19} />
    <text x="16" y="15" text-anchor="middle">{NAMES[i]}</text>
    <g clip-path="url(#{id})">
      <Stub
        x={tenth(x(left - lifetime))}
        y={-11}
        width={tenth(x(lifetime) - x(0))}
        height={22}
        role="method"
      />
    </g>
    {@render trouble(left)}
    <Door x={321} y={15} size={0.56} {open} role={open === entitled ? 'safe' : 'harm'} />
  </g>
{/each}
<path class="line ink" d="M{tenth(x(0))},{TOP - 14}V{BOTTOM}" />
<text class="muted" x={tenth(x(KNOCK) + 11)} y={BOTTOM + 14}>
  {KNOCK} min on, they try the door
</text>
