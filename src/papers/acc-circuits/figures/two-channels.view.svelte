<script lang="ts">
  import { format } from 'd3-format';
  import Chart from '../../../charts/Chart.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Character from '../marks/Character.svelte';
  import { NIGHT, TORCHLIGHT } from '../marks/light';
  import Ruler from '../marks/Ruler.svelte';
  import Torch from '../marks/Torch.svelte';
  import { OMEGA, TOKENS } from '../model/channels';
  import { toggled } from './controls';
  import type definition from './two-channels.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const short = format('.2~f');
  const COLUMNS = [216, 262, 312];
  const LOOKS = [
    { name: '1', part: 'first', role: 'safe', ends: [-0.6, 1.8], reading: 'is a\nperson' },
    { name: '2', part: 'second', role: 'method', ends: [-1.3, 1.3], reading: 'Ann,\nnot Bob' },
  ] as const;
  const channels = $derived(
    scene.channels.map((channel, k) => ({
      ...channel,
      ...LOOKS[k],
      muted: values.mute.includes(LOOKS[k].name),
    })),
  );
  const list = (numbers: number[]): string => `(${numbers.map(short).join(', ')})`;
  /** The rows of arithmetic close up to make room for the scores. */
  const pitch = $derived(figure.shows('scores') ? 28 : 54);
</script>

{#snippet cells(texts: string[], role?: string)}
  {#each texts as text, j (j)}<Label
      x={COLUMNS[j]}
      halo={false}
      size={15}
      strong
      {role}
      {text}
    />{/each}
{/snippet}

<div class="panels">
  <Show part="arrows">
    <Panel
      height={320}
      label="An asking arrow and three answering arrows cast shadows on two pairs of rulers. A table multiplies the shadows into scores."
    >
      <Label x={80} y={8} strong text="asking: x = {list(values.x)}" />
      <Label x={254} y={8} strong text="answering: y (zoomed out)" />
      <Chart x={[-0.6, 0.6]} y={[-0.6, 0.6]} top={20} bottom={140} right={180}>
        {#snippet children({ x, y, box })}
          <Band round={10} />
          <g opacity="0.4"><Rule x={0} role="faint" /><Rule y={0} role="faint" /></g>
          {#each channels as { part, role, u, asks, muted }, k (part)}
            <Show {part}>
              <g opacity={muted ? 0.25 : 1}>
                <Ruler
                  along={u}
                  ends={[-0.3, 0.6]}
                  step={0.2}
                  arrows={[{ tip: values.x, shadow: asks }]}
                  {role}
                />
              </g>
              <Label
                x={-0.56}
                y={-0.6}
                dy={-26 + 16 * k}
                anchor="start"
                strong
                {role}
                text="shadow {short(asks)}"
              />
            </Show>
          {/each}
          {const tip = $derived({ x: x(values.x[0]), y: y(values.x[1]) })}
          <Arrow from={{ x: x(0), y: y(0) }} to={tip} role="ink" weight="line" gap={7} />
          <PointHandle
            {...figure.bind('x')}
            {...tip}
            track={box}
            valueAt={(to) => [x.invert(to.x), y.invert(to.y)]}
          />
        {/snippet}
      </Chart>
      <Chart x={[-1.1, 2]} y={[-1.44, 1.44]} top={20} bottom={140} left={168}>
        {#snippet children({ x, y })}
          <Band round={10} />
          <g opacity="0.4"><Rule x={0} role="faint" /><Rule y={0} role="faint" /></g>
          {#each channels as { part, role, v, answers, ends, muted } (part)}
            <Show {part}>
              <g opacity={muted ? 0.25 : 1}>
                <Ruler
                  along={v}
                  ends={[...ends]}
                  step={1}
                  arrows={TOKENS.map((token, j) => ({ tip: token.y, shadow: answers[j] }))}
                  {role}
                />
              </g>
            </Show>
          {/each}
          <Show part="first">
            <Label x={1.53} y={0.42} halo={false} strong role="safe" text={LOOKS[0].reading} />
          </Show>
          <Show part="second">
            <Label x={-0.6} y={1} halo={false} strong role="method" text={LOOKS[1].reading} />
          </Show>
          {#each TOKENS as { name, y: [across, up] } (name)}
            <Arrow
              from={{ x: x(0), y: y(0) }}
              to={{ x: x(across), y: y(up) }}
              role="ink"
              weight="line"
            />
            <Label
              x={across}
              y={up}
              dx={across ? 6 : -9}
              dy={across ? -6 * up : 15}
              halo={false}
              text={name}
            />
          {/each}
          <Dots data={[0]} x={() => 0} y={() => 0} />
        {/snippet}
      </Chart>

      <Show part="lists">
        <At x={80} y={300} scale={1.9}><Torch /></At>
        <Label x={80} y={311} text="“borrowed”" />
        {#each TOKENS as { name, y }, j (name)}
          <At x={196 + 58 * j} y={298}>
            {#if j < 2}
              <At scale={0.52}><Character {name} item={j ? 'cup' : 'map'} /></At>
            {:else}
              <Label y={-50} size={17} text={name} />
            {/if}
            <Label y={13} strong text={list(y)} />
          </At>
        {/each}
      </Show>
      {#if !figure.shows('lists')}
        {#each TOKENS as { name }, j (name)}<Label x={COLUMNS[j]} y={195} text={name} />{/each}
      {/if}
      <Show part="omega">
        <At y={252}>
          <Label x={20} size={20} text="Ω =" />
          <rect class="wash" x="44" y="-42" width="96" height="84" rx="8" />
          {#each OMEGA as entry, i (i)}
            <Label
              x={i % 2 ? 114 : 70}
              y={i < 2 ? -19 : 19}
              halo={false}
              size={20}
              text={short(entry)}
            />
          {/each}
          <Arrow from={{ x: 148, y: 0 }} to={{ x: 198, y: 0 }} weight="thin" />
          <Label x={170} y={-13} text="scores" />
          {@render cells(
            scene.channels[0].row.map((first, j) => short(first + scene.channels[1].row[j])),
          )}
        </At>
      </Show>
      {#each channels as { name, part, role, sigma, asks, answers, row, muted }, k (part)}
        <Show {part}>
          <At y={206 + pitch * (k + 0.5)}>
            {const box = $derived({ x: 0, y: 1 - pitch / 2, width: 340, height: pitch - 2 })}
            <rect class={role} fill-opacity={muted ? 0.03 : 0.1} {...box} rx="6" />
            {const roomy = $derived(pitch > 30)}
            {#if roomy}<Label
                x={6}
                y={-11}
                anchor="start"
                halo={false}
                strong
                {role}
                text="channel {name}, strength {sigma}"
              />{/if}
            <Label
              x={6}
              y={roomy ? 10 : 0}
              anchor="start"
              halo={false}
              {role}
              text="{roomy ? '' : ''}{muted
                ? `channel ${name} muted`
                : `${sigma} × ${short(asks)} × [${answers.map(short).join(', ')}] =`}"
            />
            {#if !muted}{@render cells(row.map(short), role)}{/if}
            <Tap
              {box}
              label="Mute channel {name}"
              pressed={muted}
              ontap={() => figure.set({ mute: toggled(values.mute, name) })}
            />
          </At>
        </Show>
      {/each}
      <Show part="scores">
        <At y={276}>
          <Label x={6} anchor="start" strong text="score" />
          {@render cells(scene.scores.map(short))}
        </At>
        <rect y="292" width="340" height="28" rx="6" fill={NIGHT} />
        <g class="strong" fill={TORCHLIGHT}>
          <text x="6" y="311">attention</text>
          {#each scene.attention as share, j (j)}
            <text x={COLUMNS[j]} y="311" font-size="15" text-anchor="middle">
              {percent()(share)}
            </text>
          {/each}
        </g>
      </Show>
    </Panel>
  </Show>
</div>
