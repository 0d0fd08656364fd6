<script lang="ts">
  import { sort } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { fixed, percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { piles } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { oneIn } from '../marks/labels';
  import Ticket from '../marks/Ticket.svelte';
  import { MENU, SMUDGES } from '../model/twelve';
  import { isBlocked } from '../model/words';
  import type definition from './twelve-slips.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const SHELVES = [0, 1 / 4, 1 / 3, 1];
  /** Evenly spaced, since a quarter and a third would otherwise touch. */
  const height = scaleLinear(SHELVES, [258, 190, 122, 54]).clamp(true);
  const fraction = (share: number): string => (share ? oneIn(Math.round(1 / share)) : '0');
  const rowY = (word: string): number => 48 + 70 * MENU.indexOf(word);

  const sorted = $derived(Boolean(figure.shows('line')));
  const orders = $derived.by(() => {
    const shelved = piles(
      scene.orders.map(({ share }) => share),
      (share) => ({ x: 25, y: height(share), pitch: 71, rise: 22, align: 'left' }),
    );
    return scene.orders.map((order, i) => ({
      ...order,
      ...(sorted ? shelved[i] : { x: 98 + 97 * SMUDGES.indexOf(order.mask), y: rowY(order.word) }),
      role: isBlocked(order.word) ? 'harm' : 'muted',
    }));
  });
  const terms = $derived(
    sort(orders, ({ share }) => -share)
      .filter(({ word }) => isBlocked(word))
      .map(({ flagged, candidates }) => (flagged ? '0' : oneIn(candidates.length))),
  );
  const alarms = $derived(orders.filter(({ word, flagged }) => flagged && !isBlocked(word)));
</script>

<div class="panels">
  <Panel
    height={320}
    label="Twelve smudged tickets, with the share of each one’s candidates that is blocked."
  >
    <Show part="line">
      <Label x={0} y={9} anchor="start" strong text="blocked share" />
      {#each SHELVES as share (share)}
        <Rule y={height(share)} role="faint" />
        <Label x={0} y={height(share) - 10} anchor="start" strong text={fraction(share)} />
      {/each}
    </Show>
    <Show part="threshold">
      <Band y={[18, height(values.theta)]} role="baseline" />
      <Label
        x={306}
        y={33}
        anchor="end"
        strong
        role="baseline"
        halo={false}
        text="flagged from θ = {fixed(2)(values.theta)}"
      />
      <Rule y={height(values.theta)} role="grab" width={2} />
    </Show>
    {#each orders as { word, mask, x, y, role, share } (`${word} ${mask}`)}
      <At {x} {y} scale={sorted ? 0.39 : 0.52}><Ticket {word} {mask} {role} /></At>
      {#if sorted}<Label
          {x}
          y={y - 18}
          {role}
          strong={isBlocked(word)}
          halo={false}
          text={word}
        />{/if}
      <Show part="shares">
        <Label
          {x}
          y={y + 26}
          size={15}
          strong
          role={share ? 'safe' : 'muted'}
          text={fraction(share)}
        />
      </Show>
    {/each}
    {#if !sorted}
      {#each MENU as word (word)}
        <Label
          x={2}
          y={rowY(word)}
          anchor="start"
          size={15}
          strong
          role={isBlocked(word) ? 'harm' : 'muted'}
          text={word}
        />
      {/each}
    {/if}
    <Show part="slips">
      <Label
        x={25}
        y={282}
        anchor="start"
        size={15}
        strong
        role="harm"
        text="slips: ({terms.join(' + ')}) ÷ 3 = {percent()(scene.slip)}"
      />
    </Show>
    <Show part="alarms">
      <Crowd
        r={4}
        dots={[{ x: 37, y: 324 }, ...alarms].map(({ x, y }) => ({
          key: `${x} ${y}`,
          x: x - 24,
          y: y - 18,
          role: 'ink',
          shape: 'cross',
        }))}
      />
      <Label
        x={25}
        y={306}
        anchor="start"
        size={15}
        strong
        text="false alarms: {alarms.length} ÷ 9 = {percent()(scene.falseAlarms)}"
      />
    </Show>
    <Show part="threshold">
      <Handle
        {...figure.bind('theta')}
        x={322}
        y={height(values.theta)}
        track={{ x: 300, y: 40, width: 40, height: 230 }}
        valueAt={({ y }) => height.invert(y)}
      />
    </Show>
  </Panel>
</div>
