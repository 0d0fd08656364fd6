<!-- The café's awning, wall and counter, with a line at the height of every request succeeding. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { reported } from '../reported';
  import { FLOOR, rise } from './towers';

  const stripes = (from: number): string =>
    range(from, 10, 2)
      .map((i) => `M${34 * i},0h34v16a17,10 0 0 1-34,0z`)
      .join('');
</script>

<path fill="#fdf3df" d="M0,0h340v{FLOOR}H0z" />
<path fill="#1777b5" d={stripes(0)} />
<path fill="#fff" d={stripes(1)} />
<path class="thin muted dashed" d="M8,{FLOOR - rise(100)}H332" />
<text class="muted" x="8" y="49">worst case: all {reported.queries.value}</text>
<path fill="#cfe3f0" d="M0,{FLOOR}h340v66q0,8 -8,8H8q-8,0 -8,-8z" />
<path fill="#1777b5" d="M0,{FLOOR + 5}h340v7H0z" />
