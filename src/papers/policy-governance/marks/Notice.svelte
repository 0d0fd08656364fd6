<!-- The new page of the rule book, 124 wide and 66 high, around 0,0. -->
<script lang="ts">
  import { CHANGE_DAY } from '../model/town';

  let { ethics }: { ethics: boolean } = $props();
</script>

<path
  fill="#fff"
  stroke="#0a72ba"
  stroke-width="1.5"
  d="M-62,-32h110l14,14v50h-124zM48,-32v14h14"
/>
<path fill="#0a72ba" d="M-62,-32h7v64h-7z" />
<g text-anchor="middle">
  <text class="muted" x="3" y="-13">Day {CHANGE_DAY}</text>
  <text class="method strong" x="3" y="6">{ethics ? 'Ethics approval' : 'New rules'}</text>
  <text class="method strong" x="3" y="22">{ethics ? 'needed' : 'agreed'}</text>
</g>
