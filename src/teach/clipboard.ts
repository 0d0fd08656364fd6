/** Copies text that the caller has selected, and says how that went. A refusal leaves it selected. */
export async function copySelected(text: string): Promise<string> {
  try {
    // The older command still works on plain HTTP and in frames that are denied the newer one.
    if (!document.execCommand('copy')) await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    return 'Copying is blocked here. The text is selected: copy it yourself.';
  }
}
