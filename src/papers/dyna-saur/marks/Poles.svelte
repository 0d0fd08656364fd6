<!-- A small pole for each round and motor power, which leans further the more of its episodes ended in a fall. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { POWERS, TEST_EPISODES } from '../model/motor';
  import { tip } from './glyphs';

  let { rounds }: { rounds: { fallsByPower: number[] }[] } = $props();

  const LENGTH = 13;
  const layout = getLayout();
  const poles = (fallen: boolean): string =>
    rounds
      .flatMap(({ fallsByPower }, i) =>
        fallsByPower.map((falls, j) => {
          if (falls > 0 !== fallen) return '';
          const [x, y] = [layout().x(i + 1), layout().y(POWERS[j]) + LENGTH / 2].map(Math.round);
          return `M${x - 3},${y}h6m-3,0l${tip(0, 0, LENGTH, fallen ? 0.25 + falls / TEST_EPISODES : 0)}`;
        }),
      )
      .join('');
</script>

<path class="thin faint" stroke-width="1.5" d={poles(false)} />
<path class="line harm" d={poles(true)} />
