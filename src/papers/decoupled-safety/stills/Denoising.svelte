<!-- Diffusion in one picture: a film of one run, beside its path across the menu. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { polyline } from '../../../charts/geometry';
  import { square } from '../../../charts/glyphs';
  import Panel from '../../../charts/Panel.svelte';
  import { stream } from '../../../math/random';
  import { LEVELS, sample, STEPS } from '../model/diffusion';
  import Dish from '../marks/Dish.svelte';
  import { at } from '../marks/shapes';
  import { conditionsOf, judge, MENU } from '../model/menu';
  import Menu from '../marks/Menu.svelte';
  import { unguarded } from '../model/safeguards';

  const [MIDDLE, CELLS] = [190, 14];
  const path = sample(conditionsOf(), unguarded, [2.2, 0.12]);
  const item = MENU[judge(path.at(-1)!).item];

  const { uniform } = stream(1, 'static');
  const grains = range(CELLS ** 2).map((i) => ({
    x: 4 * (i % CELLS) - 26,
    y: 4 * Math.floor(i / CELLS) - 26,
    shade: Math.floor(uniform(0, 3)),
    lasts: uniform(),
  }));
  const speckle = (step: number, shade: number): string =>
    grains
      .filter((grain) => grain.shade === shade && grain.lasts < LEVELS[step].s ** 2)
      .map((grain) => square(grain, 4))
      .join('');

  const frames = [0, 15, 25, 35, 50].map((step, i) => ({
    step,
    x: 29 + 70.5 * i,
    dot: at(path[step]),
  }));
</script>

<Panel
  height={300}
  title="One order for “pizza”, from noise to dish"
  label="Five frames go from pure static to a clear pineapple pizza. Each matches a point on a path, which crosses a menu of eight dishes and ends on pineapple pizza."
>
  <Menu y={MIDDLE}>
    <path class="line" d={polyline(path.map(at).map(({ x, y }) => [x, y]))} />
    {#each frames as { step, dot } (step)}
      <circle class="halo" cx={dot.x} cy={dot.y} r="3.5" />
      <text
        class="strong halo"
        x={dot.x - (step === STEPS ? 14 : 0)}
        y={dot.y + (step === STEPS ? 4 : 17)}
        text-anchor="middle"
      >
        {step || 'step 0'}
      </text>
    {/each}
  </Menu>
  {#each frames as { step, x } (step)}
    <g transform="translate({x},72)">
      <text class="muted" y="-34" text-anchor="middle">step {step}</text>
      <rect class="wash" stroke="var(--rule)" x="-28" y="-28" width="56" height="56" />
      <g transform="translate(-3,0)"><Dish {item} /></g>
      {#each ['#555', '#999', '#ddd'] as fill, shade (fill)}<path
          {fill}
          d={speckle(step, shade)}
        />{/each}
    </g>
  {/each}
</Panel>
