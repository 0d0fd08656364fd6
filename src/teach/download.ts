let latest = '';

/** Saves a file. Returns its address, which works until a minute after the next download. */
export function download(file: Blob, name: string): string {
  // Not at once: a browser may still be asking where to save it.
  setTimeout(URL.revokeObjectURL, 60_000, latest);
  latest = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: latest, download: name }).click();
  return latest;
}
