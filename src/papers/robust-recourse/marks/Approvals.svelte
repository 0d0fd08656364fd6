<!-- One kind of advice: how many of the crowd an average retrained forest approves, and how many it used to. -->
<script lang="ts">
  import { range } from 'd3-array';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { person } from '../../../charts/glyphs';
  import { pounds } from './labels';
  import { CROWD, type Comparison } from '../model/trial';

  interface Props {
    y: number;
    name: string;
    outcome: Comparison;
    pressed: boolean;
    ontap: () => void;
  }
  let { y, name, outcome, pressed, ontap }: Props = $props();

  const box = { x: 1, y: 0, width: 338, height: 66 };
  const now = $derived(Math.round(CROWD * outcome.survival));
  const before = $derived(Math.max(now, Math.round(CROWD * outcome.before)));
  const crowd = (from: number, to: number): string =>
    range(from, to)
      .map((i) => person({ x: 112 + 11.3 * Math.floor(i / 2), y: 33 + 19 * (i % 2) }, 15))
      .join('');
</script>

<g transform="translate(0,{y})">
  <Tap {box} label="{name} advice: {now} of {CROWD} approved" {pressed} {ontap}>
    <rect class={pressed ? 'line grab' : 'rule'} {...box} rx="8" />
    <text class="grab strong" x="9" y="29">{name}</text>
    <text class="muted" x="9" y="47">costs {pounds(outcome.cost)}</text>
    <text class="safe" x="107" y="18">{now} approved</text>
    {#if before > now}
      <text class="harm" x="332" y="18" text-anchor="end">{before - now} lost</text>
    {/if}
    <path class="safe" d={crowd(0, now)} />
    <path class="harm" fill-opacity="0.25" stroke="currentColor" d={crowd(now, before)} />
    <path class="faint" fill-opacity="0.5" d={crowd(before, CROWD)} />
  </Tap>
</g>
