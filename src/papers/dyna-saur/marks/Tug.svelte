<!-- The boat, bow on, 38 wide and 44 high, around the middle of its deck. -->
<script lang="ts">
  let { alarmed }: { alarmed: boolean } = $props();
</script>

<g stroke="#25303f" stroke-width="0.9" stroke-linejoin="round" stroke-linecap="round">
  {#if !alarmed}
    <path
      fill="#fff"
      stroke="none"
      opacity="0.85"
      d="M-24,6q10,3 24,3t24,-3q-6,9 -24,11q-18,-2 -24,-11z"
    />
  {/if}
  <path fill="#ffc933" d="M-4,-19l.5,-10h7l.5,10z" />
  <path fill="#25303f" d="M-3.6,-29h7.2v2h-7.2z" />
  <path fill="#c98f4a" d="M-18,-3q18,-9 36,0l-18,8z" />
  <path fill="#fff8e8" d="M-11,1v-19h22v19z" />
  <path
    fill="#d93a3a"
    d="M-13.5,-17q13.5,-8 27,0zM-18,-3q10,1 18,4q8,-3 18,-4q-1,13 -18,17q-17,-4 -18,-17z"
  />
  <path fill="#fff" d="M-9,-10a4,4.6 0 1 1 0,.1zM1,-10a4,4.6 0 1 1 0,.1z" />
  <path fill="none" stroke="#fff" stroke-width="2" d="M-16,-1q9,1 16,4q7,-3 16,-4" />
  <path stroke-width={alarmed ? 2 : 4} d="M-4.6,-9v.1M4.6,-9v.1" />
  <path fill="#25303f" d={alarmed ? 'M-2.5,8a2.5,3 0 1 1 0,.1z' : 'M-6,6q6,2.5 12,0q-6,7 -12,0z'} />
</g>
