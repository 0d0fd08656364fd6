<!-- One circuit, 108 wide: signals rise from the senders to sockets on the second layer's heads. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { disc, square } from '../../../charts/glyphs';
  import { PARTS } from './labels';
  import type { Wire } from './wiring';

  interface Props {
    wires: Wire[];
    shared: (wire: Wire) => boolean;
  }
  let { wires, shared }: Props = $props();

  const [HEADS, SENDERS, SOCKET, BASE, ROOM] = [[28, 80], [22, 54, 86], 29, 78, 51];
  const nameOf = ({ side, channel }: Wire): string => `${side} ${channel}`;
  /** A head has a socket for each side and channel that it hears on. */
  const sockets = $derived(
    HEADS.map((middle, h) => {
      const own = wires.filter(({ head }) => head === h);
      const names = [...new Set(own.map(nameOf))].sort();
      const pitch = Math.min(18, ROOM / names.length);
      return names.map((name, i) => ({
        ...own.find((wire) => nameOf(wire) === name)!,
        name,
        x: tenth(middle + pitch * (i - (names.length - 1) / 2)),
        size: tenth(Math.min(15, pitch - 1)),
      }));
    }),
  );
  const drawn = (common: boolean): string =>
    wires
      .filter((wire) => shared(wire) === common)
      .map((wire) => {
        const to = sockets[wire.head].find(({ name }) => name === nameOf(wire))!.x;
        const from = tenth(SENDERS[wire.part] + (to - 54) / 5);
        return `M${from},${BASE}C${from},54 ${to},62 ${to},${SOCKET + 6}V19`;
      })
      .join('');
</script>

<path class="thin muted" stroke-width="1.3" d={drawn(false)} />
<path class="thin method" stroke-width="3" d={drawn(true)} />
{#snippet node(x: number, y: number, width: number, name: string, used: boolean)}
  <rect class={used ? 'hollow ink' : 'rule'} x={x - width / 2} {y} {width} height="19" rx="5" />
  <text class={{ muted: !used }} {x} y={y + 14} text-anchor="middle">{name}</text>
{/snippet}
{#each HEADS as middle, head (head)}
  {@render node(middle, 0, 49, 'CD'[head], sockets[head].length > 0)}
  {#each sockets[head] as { name, x, side, channel, size } (name)}
    <path
      class="hollow ink"
      d={side ? square({ x, y: SOCKET }, size) : disc({ x, y: SOCKET }, size / 2 + 0.5)}
    />
    {#if channel !== undefined && size > 11}
      <text {x} y={SOCKET + 4.5} text-anchor="middle">{channel + 1}</text>
    {/if}
  {/each}
{/each}
{#each SENDERS as x, part (part)}
  {@render node(
    x,
    BASE,
    26,
    PARTS[part],
    wires.some((wire) => wire.part === part),
  )}
{/each}
