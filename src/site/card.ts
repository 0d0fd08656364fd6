// The picture that chat apps and social sites show with a link to an article.
import sharp from 'sharp';
import { VENUE, type Paper } from '../article/papers';
import { escapeMarkup, wrap } from '../teach/markup';
import { coverPicture, resolveVariables } from './picture';

export const CARD = { width: 1200, height: 630 };

export async function socialCard(paper: Paper): Promise<Buffer> {
  const { width, height, markup, css } = await coverPicture(paper);
  const lines = wrap(paper.data.title, (line) => line.length <= 14);
  const title = lines.map(
    (line, i) =>
      `<tspan x="56" y="${335 + (i - (lines.length - 1) / 2) * 68}">${escapeMarkup(line)}</tspan>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}">
    <style><![CDATA[${css}]]></style>
    <rect class="blank" width="100%" height="100%"/>
    <text class="grab strong" x="56" y="86" style="font-size:30px">Playable Papers</text>
    <text class="strong" style="font-size:56px">${title.join('')}</text>
    <text class="muted" x="56" y="570" style="font-size:26px">A ${VENUE} paper, simulated</text>
    <svg x="580" y="40" width="570" height="550" viewBox="-4 -4 ${width + 8} ${height + 8}">${markup}</svg>
  </svg>`;
  return sharp(Buffer.from(resolveVariables(svg)))
    .png()
    .toBuffer();
}
