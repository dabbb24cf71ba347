import { onTestFinished } from 'vitest';

/** Opens the feed. `take` gives the next changes, or fewer if it closes. */
export async function openFeed(url, client, query = '') {
  const leave = new AbortController();
  onTestFinished(() => leave.abort());
  const response = await fetch(`${url}/api/v1/changes${query}`, {
    headers: { authorization: `Bearer ${client.token}` },
    signal: leave.signal,
  });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const heard = [];
  let unfinished = '';
  return async function take(count) {
    while (heard.length < count) {
      const { value, done } = await reader.read();
      if (done) break;
      const events = (unfinished + value).split('\n\n');
      unfinished = events.pop();
      heard.push(
        ...[...events.join('\n').matchAll(/^data: (\{.*)$/gm)].map(([, data]) => JSON.parse(data)),
      );
    }
    return heard.splice(0, count);
  };
}
