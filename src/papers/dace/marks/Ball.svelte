<!-- A football. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';

  let {
    x = 0,
    y = 0,
    r,
    role = 'ink',
  }: { x?: number; y?: number; r: number; role?: string } = $props();
</script>

<g class={role} transform="translate({tenth(x)},{tenth(y)})scale({(r / 10).toFixed(2)})">
  <circle class="hollow" r="10" />
  <path
    d="M0,-4.2 4,-1.3 2.5,3.4H-2.5L-4,-1.3zM-3,-9.5 0,-7 3,-9.5zM8.1,-5.8 6.7,-2.2 10,0zM8,6 4.1,5.7 3.1,9.5zM-3.1,9.5 -4.1,5.7 -8,6zM-10,0 -6.7,-2.2 -8.1,-5.8z"
  />
</g>
