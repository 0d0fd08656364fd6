<script lang="ts">
  import { tenth } from '../../charts/geometry';
  import Handle from '../../charts/Handle.svelte';
  import Panel from '../../charts/Panel.svelte';
  import type { ViewProps } from '../../figure/figure.svelte';
  import { MINUTES, OUTAGE_START } from './expiry';
  import type definition from './stale-or-locked-out.figure';
  import Timeline, { BOTTOM, rowY, TOP, x } from './Timeline.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { withdrawal, outage } = $derived(values);
  const restored = $derived(OUTAGE_START + outage);

  const track = { x: 0, y: 20, width: 340, height: BOTTOM - 20 };
  const span = (row: number, from: number, to: number): string =>
    to > from ? `M${tenth(x(from))},${rowY(row)}H${tenth(x(Math.min(to, MINUTES)))}` : '';

  const untilWithdrawal = $derived(
    scene.rows.map(({ firstRenewal }, row) => ({
      row,
      from: 0,
      to: withdrawal,
      renewal: firstRenewal,
    })),
  );
  // A user whose ticket ran out during the outage starts afresh when the engine is back.
  const aroundOutage = $derived(
    scene.rows.flatMap(({ firstRenewal, intoOutage }, row) =>
      intoOutage >= outage
        ? [{ row, from: 0, to: MINUTES, renewal: firstRenewal }]
        : [
            { row, from: 0, to: OUTAGE_START + intoOutage, renewal: firstRenewal },
            { row, from: restored, to: MINUTES, renewal: restored },
          ],
    ),
  );
</script>

<div class="panels">
  <Panel
    height={280}
    label="Permission is withdrawn, but each user’s last ticket keeps working until it expires."
  >
    <text class="strong" y="14">
      Permission is withdrawn: <tspan class="harm">still getting in</tspan>
    </text>
    <Timeline runs={untilWithdrawal} lifetime={figure.bind('lifetime')} />
    <path
      class="thin harm"
      stroke-width="5"
      d={scene.rows
        .map(({ afterWithdrawal }, row) => span(row, withdrawal, withdrawal + afterWithdrawal))
        .join('')}
    />
    <path class="line grab" d="M{x(withdrawal)},{TOP - 14}V{BOTTOM}" />
    <Handle
      {...figure.bind('withdrawal')}
      x={x(withdrawal)}
      y={TOP - 16}
      valueAt={(point) => x.invert(point.x)}
      {track}
      hint="withdrawn"
      hintSide="left"
    />
  </Panel>

  <Panel
    height={280}
    title="The engine goes down: locked out ━"
    label="While the engine is down, users whose tickets expire cannot get new ones."
  >
    <rect
      class="faint"
      opacity="0.2"
      x={x(OUTAGE_START)}
      y={TOP - 26}
      width={x(restored) - x(OUTAGE_START)}
      height={BOTTOM - TOP + 26}
    />
    <text class="muted" x={x(OUTAGE_START) - 18} y={TOP - 12} text-anchor="end">
      down for {outage} min
    </text>
    <Timeline runs={aroundOutage} lifetime={figure.bind('lifetime')} />
    <path
      class="thin ink"
      stroke-width="2.5"
      d={scene.rows
        .map(({ intoOutage }, row) => span(row, OUTAGE_START + intoOutage, restored))
        .join('')}
    />
    <path class="line grab" d="M{x(restored)},{TOP - 14}V{BOTTOM}" />
    <Handle
      {...figure.bind('outage')}
      x={x(restored)}
      y={TOP - 16}
      valueAt={(point) => x.invert(point.x) - OUTAGE_START}
      {track}
    />
  </Panel>
</div>
