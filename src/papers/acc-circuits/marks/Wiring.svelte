<!-- One circuit, 108 wide: wires rise from the senders to channels of the second layer's heads. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { PARTS } from './labels';
  import type { Wire } from './wiring';

  interface Props {
    wires: Wire[];
    shared: (wire: Wire) => boolean;
  }
  let { wires, shared }: Props = $props();

  const [HEADS, SENDERS, SOCKET, BASE] = [[28, 80], [25, 63, 91], 27, 78];
  const sockets = $derived(
    HEADS.map((_, h) =>
      [...new Set(wires.filter(({ head }) => head === h).map(({ channel }) => channel))].sort(),
    ),
  );
  function socketAt(head: number, channel?: number): number {
    const { length } = sockets[head];
    return tenth(
      HEADS[head] + Math.min(20, 51 / length) * (sockets[head].indexOf(channel) - (length - 1) / 2),
    );
  }
  const drawn = (common: boolean): string =>
    wires
      .filter((wire) => shared(wire) === common)
      .map(({ head, part, channel }) => {
        const [from, to] = [SENDERS[part], socketAt(head, channel)];
        return `M${from},${BASE}C${from},50 ${to},60 ${to},${SOCKET + 3}V19`;
      })
      .join('');
</script>

<path class="thin ink" stroke-width="1.5" d={drawn(false)} />
<path class="thin method" stroke-width="4" d={drawn(true)} />
{#snippet node(x: number, y: number, width: number, name: string, used: boolean)}
  <rect class={used ? 'hollow ink' : 'rule'} x={x - width / 2} {y} {width} height="19" rx="5" />
  <text class={{ muted: !used }} {x} y={y + 14} text-anchor="middle">{name}</text>
{/snippet}
{#each HEADS as x, head (head)}
  {@render node(x, 0, 49, `head ${'CD'[head]}`, sockets[head].length > 0)}
  {#each sockets[head].filter((channel) => channel !== undefined) as channel (channel)}
    <circle class="hollow ink" cx={socketAt(head, channel)} cy={SOCKET + 2} r="8" />
    <text x={socketAt(head, channel)} y={SOCKET + 6.5} text-anchor="middle">{channel + 1}</text>
  {/each}
{/each}
{#each SENDERS as x, part (part)}
  {@render node(
    x,
    BASE,
    part ? 22 : 42,
    part ? PARTS[part] : 'word',
    wires.some((wire) => wire.part === part),
  )}
{/each}
