import { createServer } from 'node:http';

/** Opens a page of somebody else's site: this markup, on an origin of its own. */
export async function hostPage(page, body) {
  const server = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(`<!doctype html><link rel="icon" href="data:,"><body style="margin:0">${body}`);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  server.close();
}
