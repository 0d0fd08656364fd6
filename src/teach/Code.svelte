<!-- The QR code. It fills the window by CSS, which also works where full screen is denied. -->
<script lang="ts">
  import { qrImage } from './qr';

  let { link, large = $bindable() }: { link: string; large: boolean } = $props();
</script>

<div class={['code', { large }]}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- the markup holds only coordinates -->
  <div data-qr={link}>{@html qrImage(link)}</div>
  {#if large}<p translate="no">{link}</p>{/if}
  <button onclick={() => (large = !large)}>{large ? 'Back' : 'Fill the screen'}</button>
</div>

<style>
  .code {
    display: grid;
    flex: none;
    gap: 6px;
    justify-items: center;
    margin: 0 auto;
  }
  [data-qr] {
    width: 210px;
    line-height: 0;
  }
  .large {
    position: fixed;
    z-index: 1;
    inset: 0;
    place-content: center;
    padding: 0 12px 8px;
    background: #fff;
    color: #000;
  }
  .large [data-qr] {
    width: min(100vw - 24px, 100dvh - 110px);
  }
  p {
    margin: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
