<!-- A patch of ground from each resident to their nearest neighbour: orange if that is an opponent. -->
<script lang="ts">
  import { polyline } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { PLACARDS, type Standing } from '../model/placards';
  import type { Pose } from './poses';

  let { poses, standings }: { poses: Pose[]; standings: Standing[] } = $props();

  const WAIST = 24;
  const links = travel(() =>
    standings.map(({ nearest }, self) => ({
      role: PLACARDS[nearest].side === PLACARDS[self].side ? 'safe' : 'harm',
      ends: [self, nearest].map((who): [number, number] => [
        poses[who].feet.x,
        poses[who].feet.y - WAIST,
      ]),
    })),
  );
</script>

{#each ['safe', 'harm'] as role (role)}
  <path
    class="thin {role}"
    stroke-width="58"
    stroke-linecap="round"
    stroke-opacity="0.22"
    d={links.current
      .filter((link) => link.role === role)
      .map(({ ends }) => polyline(ends))
      .join('')}
  />
{/each}
