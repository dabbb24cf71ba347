/** Calls the API over real HTTP. Each verb gives the body, and throws unless it succeeded. */
export function clientOf(url, token?) {
  async function send(method, path, body?, headers = {}) {
    const isBytes = body instanceof Uint8Array;
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && {
          'content-type': isBytes ? 'application/octet-stream' : 'application/json',
        }),
        ...headers,
      },
      body: isBytes ? body : JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(String(bytes)) : bytes,
    };
  }
  const verb = (method) => async (path, body?, headers?) => {
    const answer = await send(method, path, body, headers);
    if (answer.status < 300) return answer.body;
    throw Object.assign(new Error(`${answer.status} ${answer.body.detail}`), answer.body);
  };
  return {
    url,
    token,
    send,
    get: verb('GET'),
    post: verb('POST'),
    put: verb('PUT'),
    patch: verb('PATCH'),
    delete: verb('DELETE'),
  };
}

export async function signIn(url, username, password) {
  const { token } = await clientOf(url).post('/sessions', { username, password });
  return clientOf(url, token);
}
