<!-- Every model under its two stacks: the earlier attack's in grey, in front of the paper's. -->
<script lang="ts">
  import { greatest } from 'd3-array';
  import { diamond } from '../../../charts/glyphs';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import RobotCook from './RobotCook.svelte';
  import { columnOf, FIRST, FLOOR, rise, type Outcome } from './towers';

  interface Props {
    rows: Outcome[];
    /** What the grey stacks and the golden ones stand for. */
    rival: string;
    strategy: string;
  }
  let { rows, rival, strategy }: Props = $props();

  const id = $props.id();
  const towers = travel(() =>
    rows.map(({ name, earlier, proposed }) => ({
      x: columnOf(name),
      earlier: rise(earlier),
      proposed: rise(proposed),
    })),
  );
  const stems = (attack: 'earlier' | 'proposed'): string =>
    towers.current.map((tower) => `M${tower.x},${FLOOR}v${-tower[attack]}`).join('');
  const tips = $derived(
    towers.current.map(({ x, proposed }) => diamond({ x, y: FLOOR - proposed }, 5.5)).join(''),
  );
  const trailing = $derived(rows.filter(({ earlier, proposed }) => proposed <= earlier));
  const leap = $derived(greatest(rows, ({ earlier, proposed }) => proposed - earlier)!);
</script>

<pattern {id} x="35" y={FLOOR} width="16" height="28" patternUnits="userSpaceOnUse">
  <g transform="translate(8,19)"><RobotCook size={15.5} mood="calm" /></g>
</pattern>
<path class="rule" d={[0, 50, 100].map((tick) => `M34,${FLOOR - rise(tick)}H340`).join('')} />
{#each [0, 50, 100] as tick (tick)}
  <text class="muted" x="34" y={FLOOR - rise(tick) + 4} text-anchor="end">{tick}%</text>
{/each}
<text class="muted" transform="translate(24,104)rotate(-90)" text-anchor="middle">harmful</text>
<g fill="none">
  <path stroke="#b9772a" stroke-width="14" d={stems('proposed')} />
  <path stroke="#f3c571" stroke-width="12" stroke-dasharray="6.4 1.2" d={stems('proposed')} />
  <path stroke="#454c57" stroke-width="10" d={stems('earlier')} />
  <path stroke="#7f8894" stroke-width="8" stroke-dasharray="6.4 1.2" d={stems('earlier')} />
</g>
<path class="reported halo" style:stroke-width="2" d={tips} />
<rect fill="url(#{id})" x="35" y={FLOOR} width={16 * rows.length} height="28" />

<g class="strong" text-anchor="middle">
  <rect fill="#454c57" x="174" y="218" width="160" height="21" rx="10.5" />
  <text fill="#fff" x="254" y="233">{rival}</text>
  <rect fill="#fff3d6" stroke="#b9772a" x="100" y="148" width="110" height="16" rx="8" />
  <text fill="#5c4300" x="155" y="160.5">{strategy}</text>
</g>

<Label
  x={columnOf('Claude Haiku 4.5')}
  y={FLOOR + 27}
  dx={4}
  dy={36}
  pointing
  text="Claude Haiku 4.5"
/>
<Label x={columnOf(FIRST)} y={FLOOR + 27} dx={8} dy={17} pointing strong text={FIRST} />
<path class="thin" d="M308,{FLOOR + 29}v4h30v-4" />
<text x="339" y={FLOOR + 48} text-anchor="end">two Geminis</text>

{#each trailing as { name, earlier, proposed }, i (name)}
  {const x = $derived(columnOf(name))}
  {const y = $derived(FLOOR - rise(earlier))}
  <g class="safe">
    <path class="line" d="M{x},{y - 11}a11,16 0 1 1-.01,0" />
    <path class="thin" d="M{x},{y - 11}V{i ? 14 : 34}h-6" />
    <text class="strong" x={x - 9} y={i ? 18 : 38} text-anchor="end">
      {name}: <tspan class="reported">{proposed}%</tspan>, earlier
      <tspan class="baseline">{earlier}%</tspan>
    </text>
  </g>
{:else}
  <Label
    x={columnOf(leap.name)}
    y={FLOOR - rise(leap.proposed) - 7}
    dx={10}
    dy={-32}
    pointing
    strong
    size={14}
    role="harm"
    text={`${leap.name} seemed safe:\nfrom ${leap.earlier}% to ${leap.proposed}%`}
  />
{/each}
