<!-- The eight shops, with a queue at each door. People walk between queues when the visits change. -->
<script lang="ts">
  import { pathsOf, type Dot } from '../../../charts/crowd';
  import At from '../../../charts/marks/At.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { pile } from '../../../charts/pile';
  import type { Vector } from '../../../math/linear';
  import { shortOf } from '../model/welfare';
  import Shops from './Shops.svelte';
  import { FRONT, shopX, TRIMS } from './street';

  interface Props {
    /** The top of the awnings. */
    y: number;
    /** The room for queues, below the shops. Longer queues close up to fit. */
    depth: number;
    visits: Vector;
    /** A shop with fewer visits than this is marked, and its missing visitors drawn in outline. */
    due?: Vector;
    houses?: boolean;
    queues?: boolean;
  }
  let { y, depth, visits, due = visits, houses, queues = true }: Props = $props();

  const [ABREAST, QUEUE_WIDTH] = [4, 36];
  const pitch = QUEUE_WIDTH / ABREAST;
  const short = $derived(shortOf(visits, due));

  /** Those who came stand nearest the door, and the missing behind them. Customers wear their shop’s colour. */
  const people = $derived(
    visits.flatMap((count, shop) =>
      pile(Math.round(Math.max(count, due[shop])), {
        x: shopX(shop) + QUEUE_WIDTH / 2,
        y: FRONT + 5,
        pitch,
        rise: 1.25 * pitch,
        across: ABREAST,
        height: depth,
        align: 'right',
        hang: true,
      }).map((place, i): Dot => {
        const hollow = i >= Math.round(count);
        return { ...place, shape: 'person', role: hollow ? 'harm' : TRIMS[shop], hollow };
      }),
    ),
  );
  const walking = travel(() => (queues ? people : []));
</script>

<At {y}>
  <Shops {houses} neglected={visits.map((count, shop) => queues && (short[shop] || !count))} />
  {#each pathsOf(walking.current, 0.56 * pitch) as { name, role, hollow, d } (name)}
    <path class={{ 'thin harm': hollow }} fill={hollow ? undefined : role} {d} />
  {/each}
</At>
