<script lang="ts">
  interface Props {
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
  }
  let { label, value, onchange }: Props = $props();
</script>

<label class="switch">
  <input
    type="checkbox"
    role="switch"
    checked={value}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  {label}
</label>
