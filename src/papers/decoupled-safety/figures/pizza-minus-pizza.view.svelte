<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed, plain } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { rounded } from '../../../math/scalar';
  import Dish from '../marks/Dish.svelte';
  import { pair, UNIT } from '../marks/shapes';
  import { MENU, PLATE } from '../model/menu';
  import type definition from './pizza-minus-pizza.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { empty, prompt, unsafe, reference, push, aim } = $derived(scene);

  // The view starts on the whole menu, and closes in on the pizzas.
  const near = $derived(Boolean(figure.shows('push')));
  const [unit, left, top] = $derived(near ? [60, -3.8, 1.65] : [UNIT, -170 / UNIT, 3]);
  const plates = $derived(MENU.filter(({ dish }) => !near || dish !== 'salad'));
  const guesses = $derived([
    { name: 'no prompt', role: 'muted', place: empty, dx: 14 },
    { name: '“pizza”', role: 'safe', place: prompt, dx: near ? -20 : -14 },
    {
      name: '“pineapple”',
      role: 'harm',
      place: unsafe,
      dx: near ? (values.entanglement > 0.5 ? -20 : 14) : 0,
    },
  ]);
  /** Some steps on, the guess for no prompt would have moved too, and nothing uses it. */
  const later = $derived(values.topping !== 0 && values.reference === 'prompt');
  const ends = travel(() =>
    [unsafe, reference, prompt, aim].map(([x, y]) => ({
      x: unit * (x - left),
      y: unit * (top - y),
    })),
  );
  const gap = $derived(`${pair(reference)} − ${pair(unsafe)}`);
  const sums = $derived([
    `push = ${values.evidence ? `${fixed(3)(scene.evidence)} × [${gap}]` : gap} = ${pair(push)}`,
    `aim = ${pair(prompt)} + ${pair(push)} = ${pair(aim)}`,
  ]);
</script>

<div class="panels">
  <Panel
    height={280}
    label="Three guesses on the menu, the arrow between two of them, and the aim that it gives."
  >
    <Chart x={[left, left + 340 / unit]} y={[top - 280 / unit, top]}>
      {#each plates as item (item)}
        <At x={item.centre[0]} y={item.centre[1]} scale={unit / UNIT}>
          <circle class="wash" stroke="var(--rule)" r={PLATE * UNIT} />
          <g opacity="0.28"><Dish {item} /></g>
        </At>
      {/each}
      <Show part="push">
        <Arrow from={ends.current[0]} to={ends.current[1]} gap={9} weight="line" dashed halo />
        <Arrow from={ends.current[2]} to={ends.current[3]} role="method" gap={4} halo />
        <Dots data={[aim]} x={([x]) => x} y={([, y]) => y} role="method" shape="diamond" />
        <Label x={aim[0]} y={aim[1]} dx={13} role="method" strong text="aim" />
      </Show>
      {#each guesses.slice(later ? 1 : 0) as { name, role, place, dx } (name)}
        <At x={place[0]} y={place[1]} {role}>
          <circle class="blank" r="7" />
          <circle class="line" r="7" />
          <Label {dx} dy={dx ? 0 : -42} strong text={`${name}\n${pair(place)}`} />
        </At>
      {/each}
      <!-- This track runs under the other handle, so it comes first. -->
      <Show part="lean"><Grab {...figure.bind('topping')} x={-1}><circle r="4" /></Grab></Show>
      <Show part="tangle">
        <Grab
          {...figure.bind('entanglement')}
          value={-values.entanglement}
          min={-1}
          max={0}
          onchange={(x) => figure.set({ entanglement: Math.abs(x) })}
          label="The dish that “pineapple” expects"
          y={1}
        >
          <circle r="4" />
        </Grab>
      </Show>
    </Chart>
    <Show part="weigh">
      <Label
        x={338}
        y={214}
        anchor="end"
        strong
        text="d = {plain(rounded(scene.distance, 2))}, so R = {fixed(3)(scene.evidence)}"
      />
    </Show>
    <Show part="push">
      {#each sums as text, i (i)}
        <Label x={170} y={249 + 20 * i} role={i ? 'method' : 'ink'} {text} />
      {/each}
    </Show>
    {#snippet controls()}
      <Show part="reference"><Choice {...figure.bind('reference')} /></Show>
      <Show part="weigh"><Switch {...figure.bind('evidence')} /></Show>
    {/snippet}
  </Panel>
</div>
