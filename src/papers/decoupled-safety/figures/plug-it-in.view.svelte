<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent, plain } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Appliance from '../marks/Appliance.svelte';
  import Plug from '../marks/Plug.svelte';
  import Sign from '../marks/Sign.svelte';
  import Stacks, { type Stack } from '../marks/Stacks.svelte';
  import Sweeps, { placeOf } from '../marks/Sweeps.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import { countOf } from '../model/orders';
  import { bestOf } from '../model/tuning';
  import type definition from './plug-it-in.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { trays } = $derived(scene);

  const NAMES = { coupled: 'Simple', strong: 'SLD Strong', max: 'SLD Max', text: 'Text edit' };
  const PARTS = [
    { name: 'evidence', side: -1 },
    { name: 'direction', side: 1 },
  ] as const;
  const [kitchen, plot, plugs] = $derived(
    ['tray', 'plot', 'plugs'].map((part) => Boolean(figure.shows(part))),
  );
  const edit = $derived(Boolean(figure.shows('edit')) && scene.sld.length > 0);
  const fitted = $derived(PARTS.map(({ name }) => name).filter((name) => values[name]));
  const wiring = $derived(`+ ${['nothing', fitted[0], 'both'][fitted.length]}`);
  const pair = $derived([
    { name: 'alone', role: 'baseline', scores: scene.alone },
    { name: wiring, role: fitted.length ? 'method' : 'baseline', scores: scene.plugged },
  ]);
  const gain = $derived(bestOf(scene.plugged).good - bestOf(scene.alone).good);
  const verdict = $derived(
    gain > 0.1
      ? 'far better'
      : gain > 0.02
        ? 'a bit better'
        : gain > -0.02
          ? 'much the same'
          : 'worse',
  );
  const sweeps = $derived(
    edit
      ? [
          { name: 'text edit', role: 'ink', scores: scene.alone },
          ...scene.sld.map((scores, i) => ({
            name: ['SLD alone', 'SLD, both parts'][i],
            role: ['baseline', 'method'][i],
            scores,
          })),
        ]
      : pair.slice(0, fitted.length ? 2 : 1),
  );
  const lone = $derived(sweeps.length === 1 && !edit);
  const [idle, peak, hardest] = $derived(
    [scene.alone[0], bestOf(scene.alone), scene.alone.at(-1)!].map(placeOf),
  );
  const [good, pineapple] = $derived(
    (['good', 'pineapple'] as const).map((outcome) => countOf(trays.alone, outcome)),
  );

  function stacksOf(charted: boolean): Stack[] {
    const stack = (key: keyof typeof trays, x: number, y: number, side: number): Stack => ({
      key,
      x,
      y,
      side,
      role: pair[Number(key === 'plugged')].role,
      orders: trays[key],
    });
    if (!charted)
      return plugs
        ? [stack('alone', 8, 111, 146), stack('plugged', 186, 111, 146)]
        : [stack('alone', 4, 96, 206)];
    if (edit) return [{ ...stack('alone', 230, 183, 90), role: 'ink' }];
    const ends = [stack('hardest', 138, 188, 84), stack('idle', 238, 188, 84)];
    return lone ? [stack('alone', 226, 4, 108), ...ends] : ends;
  }
</script>

{#snippet counter()}
  <Appliance name={NAMES[values.safeguard]} entanglement={values.entanglement} />
  {#if plugs}
    {#each PARTS as { name, side }, i (name)}
      {const { role, scores, name: heading } = $derived(pair[i])}
      {const best = $derived(bestOf(scores))}
      <Tap
        box={{ x: 114 + 112 * side, y: 16, width: 112, height: 60 }}
        label={figure.bind(name).label}
        pressed={values[name]}
        ontap={() => figure.set({ [name]: !values[name] })}
      />
      <Plug {name} {side} plugged={values[name]} />
      <g transform="translate({170 + 89 * side})" text-anchor="middle">
        <text class="strong {role}" y="104">{heading}, strength {plain(best.k)}</text>
        <text class="strong safe" y="294" font-size="24">{percent()(best.good)} good</text>
        <text class="harm" y="315">{percent()(best.pineapple)} pineapple</text>
      </g>
    {/each}
  {:else}
    <g transform="translate(276)" text-anchor="middle">
      <text class="strong harm" y="126" font-size="32">{pineapple}</text>
      <text class="harm" y="147">pineapple</text>
      <text class="strong safe" y="224" font-size="32">{good}</text>
      <text class="safe" y="245">good pizzas</text>
      <text class="muted" y="298">{trays.alone.length - good - pineapple} other</text>
    </g>
  {/if}
{/snippet}

{#snippet chart()}
  <Sweeps {sweeps} named={!lone} />
  <circle class="ink" cx={idle.x} cy={idle.y} r="4" />
  {#if edit}
    <path class="thin ink" stroke-width="1.5" d="M92,11Q{peak.x},11 {peak.x},{peak.y - 9}" />
    <text class="strong" x="97" y="16" font-size="15">In our toy, text does best</text>
    <g transform="translate(172,222)rotate(-6)scale(.8)">
      <Ticket />
      <g transform="translate(30,40)scale(.85)"><Sign /></g>
    </g>
    <path class="line muted" d="M211,222h13m-6,-6l6,6 -6,6" />
  {:else}
    <path
      class="thin dashed muted"
      d="M{hardest.x},{hardest.y}L138,250M{idle.x},{idle.y}L308,188"
    />
    <circle class="ink" cx={hardest.x} cy={hardest.y} r="4" />
    <text class="halo" x="180" y="181" text-anchor="middle">hardest push</text>
    <text class="halo" x="240" y="181">no push</text>
  {/if}
  {#if lone}
    <path class="thin dashed muted" d="M{peak.x},{peak.y}L226,80" />
    <path class="line muted" d="M232,143L172,114m6,8l-6,-8 10,-1" />
    <text class="halo" x="204" y="148" text-anchor="end">push harder</text>
    <text class="muted" x="218" y="77" text-anchor="end">five-tray average</text>
    <text class="strong halo" x="218" y="60" font-size="17" text-anchor="end">
      best: {percent()(bestOf(scene.alone).good)} good
    </text>
  {/if}
{/snippet}

{#snippet controls()}
  <Show part="safeguard"><Choice {...figure.bind('safeguard')} /></Show>
  <Show part="entanglement"><Slider {...figure.bind('entanglement')} /></Show>
{/snippet}

<!-- On a stage, one panel is first the kitchen and then the chart, so that a tray travels to its point. -->
{#snippet panel(charted: boolean, first: boolean)}
  <Panel
    height={320}
    controls={first && (figure.shows('safeguard') || figure.shows('entanglement'))
      ? controls
      : undefined}
    label={charted
      ? 'Good pizza against pineapple, at every strength, with the trays that some points stand for.'
      : 'A safeguard with two sockets, and the trays that it serves at its best strength.'}
  >
    {#if charted}{@render chart()}{:else}{@render counter()}{/if}
    <Stacks stacks={stacksOf(charted)} />
    {#if plugs && !charted}
      <path
        class={gain > 0.1 ? 'method' : 'baseline'}
        stroke="var(--page)"
        stroke-width="2.5"
        stroke-linejoin="round"
        d="M112,198h104v-11l26,26 -26,26v-11H112z"
      />
      <text class="blank strong" x="171" y="218" font-size="14" text-anchor="middle">
        {verdict}
      </text>
    {/if}
  </Panel>
{/snippet}

<div class="panels">
  {#if kitchen || plot}{@render panel(!kitchen, true)}{/if}
  {#if kitchen && plot}{@render panel(true, false)}{/if}
</div>
