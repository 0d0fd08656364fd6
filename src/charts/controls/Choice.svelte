<script lang="ts" generics="Option extends string">
  interface Props {
    label: string;
    labels: Record<Option, string>;
    value: Option;
    onchange: (value: Option) => void;
  }
  let { label, labels, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<div class="choice" role="radiogroup" aria-labelledby={name}>
  <span id={name}>{label}</span>
  <div>
    {#each Object.keys(labels) as Option[] as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
        {labels[option]}
      </label>
    {/each}
  </div>
</div>
