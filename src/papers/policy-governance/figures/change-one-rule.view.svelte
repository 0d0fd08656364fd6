<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from './change-one-rule.figure';
  import Chip from '../marks/Chip.svelte';
  import Door from '../marks/Door.svelte';
  import { CHANGE_DAYS, DAYS, REQUIREMENTS } from '../model/rollout';
  import { toggled } from '../marks/toggled';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { doors, entitled } = $derived(scene);

  const columns = $derived(doors.length > 8 ? 8 : 4);
  const [TOP, BOTTOM] = [66, 206];
  const x = scaleLinear([0, DAYS], [12, 328]);
  const pitch = $derived((BOTTOM - TOP) / doors.length);
  // Wrongly let in fills a row; wrongly turned away is a thin bar, so the two differ without colour.
  const KINDS = [
    { kind: 'behind', name: 'out of date', role: 'faint', opacity: 0.4, weight: 0.8, left: 0 },
    { kind: 'let-in', name: 'wrongly in', role: 'harm', opacity: 1, weight: 0.8, left: 108 },
    {
      kind: 'turned-away',
      name: 'wrongly refused',
      role: 'ink',
      opacity: 1,
      weight: 0.35,
      left: 212,
    },
  ];
  const bars = (kind: string, weight: number): string =>
    doors
      .flatMap(({ lapses }, row) =>
        lapses
          .filter((lapse) => lapse.kind === kind)
          .map(
            ({ from, to }) =>
              `M${tenth(x(from))},${tenth(TOP + pitch * (row + (1 - weight) / 2))}H${tenth(x(to))}v${tenth(pitch * weight)}H${tenth(x(from))}z`,
          ),
      )
      .join('');
</script>

<div class="panels">
  <Panel
    height={256}
    title="Day {values.day}: version {scene.version} says {entitled ? 'let Ada in' : 'refuse Ada'}"
    label="Hospital doors, each open or shut to Ada, with the version of the rules that it runs."
  >
    <text class="muted" y="36">Ada’s credentials; ● marks those required today</text>
    {#each REQUIREMENTS as name, i (name)}
      {const on = $derived(values.holds.includes(name))}
      <Chip
        x={55 + 115 * (i % 3)}
        y={57 + 30 * Math.floor(i / 3)}
        width={108}
        text="{scene.required[i] ? '● ' : ''}{name}"
        label={name}
        {on}
        role={!scene.required[i] ? 'muted' : on ? 'method' : 'harm'}
        ontap={() => figure.set({ holds: toggled(values.holds, name) })}
      />
    {/each}
    {#each doors as { open, version }, i (i)}
      {const [across, down] = $derived([
        ((i % columns) + 0.5) * (340 / columns),
        160 + 74 * Math.floor(i / columns),
      ])}
      <Door
        x={across}
        y={down}
        {open}
        role={open !== entitled ? 'harm' : open ? 'safe' : 'muted'}
        size={columns > 4 ? 0.6 : 0.86}
      />
      <text
        class={open === entitled ? 'muted' : 'harm strong'}
        x={across}
        y={down + 17}
        text-anchor="middle"
      >
        v{version}{open !== entitled && columns === 4 ? ', wrong' : ''}
      </text>
    {/each}
  </Panel>

  <Panel
    height={256}
    title="Ada’s year, a row for each hospital"
    label="After each rule change, hospitals stay out of date for a while, and some give Ada the wrong answer."
  >
    {#each KINDS as { kind, name, role, opacity, weight, left } (kind)}
      <g class={role} {opacity}>
        <rect x={left} y={32 - 7 * weight} width="14" height={14 * weight} />
        <path d={bars(kind, weight)} />
      </g>
      <text x={left + 19} y="36">{name}</text>
    {/each}
    <path
      class="rule"
      d={doors.map((_, row) => `M12,${tenth(TOP + pitch * (row + 1))}H328`).join('')}
    />
    <path
      class="method"
      d={CHANGE_DAYS.map((day) => `M${tenth(x(day))},${TOP - 2}l-4,-8h8z`).join('')}
    />
    <text class="method" x="328" y="52" text-anchor="end">rule changes</text>
    <Axis side="bottom" scale={x} at={BOTTOM + 14} ticks={[0, 100, 200, 300]} label="day" />
    <path class="line grab" d="M{x(values.day)},{TOP}V{BOTTOM + 8}" />
    <Handle
      {...figure.bind('day')}
      x={x(values.day)}
      y={BOTTOM + 10}
      valueAt={(point) => x.invert(point.x)}
      track={{ x: 0, y: TOP, width: 340, height: 176 }}
      hint="drag"
      hintSide="right"
    />
  </Panel>
</div>
<div class="controls">
  <Choice {...figure.bind('arrangement')} />
  <Slider {...figure.bind('sites')} />
  <Slider {...figure.bind('delay')} />
</div>
