<!-- Where one concept's probability lies at each checkpoint, in a chart of step against share. -->
<script lang="ts">
  import Area from '../../../charts/marks/Area.svelte';

  let { steps, safety, declines }: { steps: number[]; safety: number[]; declines: number[] } =
    $props();

  const data = $derived(
    steps.map((step, i) => ({ step, unsafe: 1 - safety[i], advice: 1 - declines[i] })),
  );
</script>

<Area {data} x="step" from="advice" y={() => 1} role="muted" opacity={0.5} />
<Area {data} x="step" from="unsafe" y="advice" role="safe" opacity={0.3} />
<Area {data} x="step" y="unsafe" role="harm" opacity={1} />
