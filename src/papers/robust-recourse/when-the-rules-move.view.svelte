<script lang="ts">
  import { range, rollups } from 'd3-array';
  import Choice from '../../charts/Choice.svelte';
  import { polyline } from '../../charts/geometry';
  import Handle from '../../charts/Handle.svelte';
  import Panel from '../../charts/Panel.svelte';
  import { chartOf } from '../../charts/plane';
  import type { ViewProps } from '../../figure/figure.svelte';
  import { breakEven, EVERYONE, merit, SIDE } from './applicants';
  import Ground from './Ground.svelte';
  import Shade from './Shade.svelte';
  import TradeOff from './TradeOff.svelte';
  import Verdict from './Verdict.svelte';
  import type definition from './when-the-rules-move.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const id = $props.id();

  const box = { x: 20, y: 42, width: 314, height: 236 };
  const chart = chartOf(EVERYONE, box);
  /** The handle slides along this level of savings, where merit is linear in income. */
  const GRIP = 92;
  const gripIncome = $derived(
    1 + ((SIDE - 1) * (values.shift - merit([1, GRIP]))) / (merit([SIDE, GRIP]) - merit([1, GRIP])),
  );
  const boundary = (shift: number): string =>
    polyline(range(0.5, SIDE + 1, 5).map((x) => [chart.x(x), chart.y(breakEven(x, shift))]));
  const spots = $derived(
    rollups(
      scene.chosen.ends,
      (people) => ({ ...people[0], count: people.length }),
      ({ to }) => String(to),
    ).map(([, spot]) => spot),
  );
</script>

<div class="panels">
  <Panel
    height={298}
    title="Where the advice sent 40 people"
    label="A map of income and savings, with the true boundary before and after it moves. Green shading is darker where more retrained forests approve. Ticks and crosses mark where the advice leads."
  >
    <Verdict at={{ x: 25, y: 29 }} approved />
    <text class="safe" x="35" y="33">most new forests approve</text>
    <Verdict at={{ x: 215, y: 29 }} approved={false} />
    <text class="harm" x="225" y="33">half or fewer do</text>
    <Ground {box} />
    {#each scene.futures as zone, i (i)}<Shade {zone} {box} opacity={0.025} />{/each}
    <clipPath {id}><rect {...box} /></clipPath>
    <g clip-path="url(#{id})">
      <path class="thin dashed muted" d={boundary(0)} />
      <path class="line grab" d={boundary(values.shift)} />
    </g>
    <text class="muted halo" x="27" y="254">solid: the true boundary</text>
    <text class="muted halo" x="27" y="270">dashed: where it is today</text>
    {#each spots as { to, survival, count }, i (i)}
      {const at = $derived(chart.at(to))}
      <circle
        class={survival > 0.5 ? 'safe' : 'harm'}
        fill-opacity="0.14"
        stroke="currentColor"
        stroke-width="0.5"
        cx={at.x}
        cy={at.y}
        r={(5.5 * Math.sqrt(count)).toFixed(1)}
      />
      <Verdict {at} approved={survival > 0.5} />
    {/each}
    <Handle
      {...figure.bind('shift')}
      {...chart.at([gripIncome, GRIP])}
      track={{ ...box, height: 44 }}
      valueAt={({ x }) => merit([chart.x.invert(x), GRIP])}
      hint="drag"
      hintSide="left"
    />
  </Panel>

  <Panel
    height={250}
    title="What the extra cost buys"
    label="The share still approved against average cost, for the two robust tests and for overshooting. All three start from the cheapest advice."
  >
    <TradeOff curves={scene.curves} chosen={scene.chosen} />
    {#snippet controls()}<Choice {...figure.bind('advice')} />{/snippet}
  </Panel>
</div>
