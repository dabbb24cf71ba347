/**
 * A field whose text cannot be read, such as April 31, reports itself as empty. Saving would then
 * erase its value, so a form looks for one first.
 */
export function findUnreadable(
  form: EventTarget | undefined,
): { input: HTMLInputElement; complaint: string } | null {
  const inputs = form instanceof HTMLFormElement ? [...form.querySelectorAll('input')] : [];
  const input = inputs.find(({ validity }) => validity.badInput || validity.customError);
  if (!input) return null;
  const label = input.labels?.[0]?.textContent.replace(/\s*\*$/, '') ?? 'A field';
  const fault = input.validity.customError
    ? input.validationMessage
    : 'Please complete it, with a day and time that exist, or clear it';
  return { input, complaint: `${label}: ${fault}.` };
}
