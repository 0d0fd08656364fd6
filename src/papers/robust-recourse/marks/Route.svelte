<!-- Advice on the map: an arrow that ends in a square for the cheapest, or a dot for the robust. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { disc, square } from '../../../charts/glyphs';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Applicant } from '../model/applicants';

  let { from, to, robust }: { from: Applicant; to: Applicant; robust: boolean } = $props();

  const layout = getLayout();
  const ends = travel(() => [from, to].map(([u, v]) => ({ x: layout().x(u), y: layout().y(v) })));
  const [tail, tip] = $derived(ends.current);
  const role = $derived(robust ? 'method' : 'ink');
</script>

<Arrow halo {role} weight={3} from={tail} to={tip} gap={7} />
<path class="halo {role}" d={robust ? disc(tip, 5.5) : square(tip, 9)} />
