<!-- A hospital, 62 wide and 68 high, from the middle of its doorstep. A wrong answer raises a warning. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';

  interface Props {
    open: boolean;
    wrong?: boolean;
    /** Hides its answer. */
    covered?: boolean;
  }
  let { open, wrong = false, covered = false }: Props = $props();

  const [DOOR, AJAR] = [22, 6];
  const leaf = travel(() => (open && !covered ? AJAR : DOOR));
  const skew = $derived(tenth((DOOR - leaf.current) / 4));
  const role = $derived(covered ? 'muted' : wrong ? 'harm' : open ? 'safe' : 'muted');
</script>

<g class={role}>
  <path class="wash" stroke="var(--faint)" d="M-29,0v-47h15v-18h28v18h15v47z" />
  <path class="muted" d="M-31,-49h17v3h-17zM14,-49h17v3h-17zM-16,-68h32v3h-32z" />
  <path
    class="faint"
    fill-opacity="0.5"
    d="M-25,-41h8v8h-8zm0,14h8v8h-8zM17,-41h8v8h-8zm0,14h8v8h-8z"
  />
  <path d="M-3,-60h6v6h6v6h-6v6h-6v-6h-6v-6h6zM-13,-36h26l3,5h-32z" />
  <path fill-opacity="0.22" stroke="currentColor" d="M-11,0v-30h22v30z" />
  <path d="M-11,0v-30l{tenth(leaf.current)},{skew}v{30 - skew / 2}z" />
  {#if covered}
    <path class="line" style:stroke="var(--page)" d="M-4,-20a4,4 0 1 1 6,3.5q-2,1 -2,4m0,5v.1" />
  {:else if open}
    <path fill-opacity="0.22" d="M-11,0h22l7,7h-30z" />
  {:else}
    <path class="blank" d="M-7,-18h14v5h-14z" />
  {/if}
  {#if wrong && !covered}
    <path d="M27,-69l10,18h-20z" />
    <path class="blank" d="M26,-63h2v6h-2zm0,8h2v2h-2z" />
  {/if}
</g>
