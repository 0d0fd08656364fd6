// One file that presents from a memory stick: the slides, every figure's embed, and the player.
import { escapeMarkup } from '../../teach/markup';
import type { Packed } from '../deck/player';
// A worker is what Vite bundles as one script that imports nothing.
import playerUrl from '../deck/player?worker&url';
import type { Show } from '../stills';
import type { Report } from './bar';

export async function offlineFile(
  { title, slides, root, embeds }: Show,
  report: Report,
): Promise<Blob> {
  const ids = [...new Set(slides.flatMap(({ figure }) => figure?.id ?? []))];
  const packed: Packed = { title, slides, root, pages: {} };
  for (const [i, id] of ids.entries()) {
    packed.pages[id] = await embeds(id);
    report((i + 1) / ids.length);
  }
  const player = await fetch(playerUrl).catch(() => undefined);
  if (!player?.ok) throw new Error('its player did not download. Check the connection');
  const page = `<!doctype html>
<html lang="en-GB" data-theme="light">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<body class="deck"><main>This lecture needs script, and a browser from 2023 or later.</main>
<script type="application/json" id="deck">${JSON.stringify(packed).replaceAll('<', '\\u003c')}</script>
<script>${(await player.text()).replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>
`;
  return new Blob([page], { type: 'text/html' });
}
