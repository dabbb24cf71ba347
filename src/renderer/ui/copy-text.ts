/** A plain-HTTP office server has no clipboard API, so there the older way is taken. */
export async function copyText(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  const box = Object.assign(document.createElement('textarea'), { value: text });
  document.body.append(box);
  box.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works there
  const isCopied = document.execCommand('copy');
  box.remove();
  if (!isCopied) throw new Error('This browser would not copy it. Copy it from the address bar.');
}
