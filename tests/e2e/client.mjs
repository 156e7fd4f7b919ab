// HTTP without fetch's conveniences, which would decompress, cache and tidy what a test must see.
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';

export function request(server, path, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    const sent = http.request({ host: '127.0.0.1', port: server.port, path, agent: false, ...options }, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () =>
        resolve({ status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks), reused: sent.reusedSocket }),
      );
    });
    sent.on('error', reject).end(body);
  });
}

/** A socket whose `received` promise gives all that the server sent. */
export async function connect(server, options = {}) {
  const socket = net.connect({ host: '127.0.0.1', port: server.port, ...options });
  const chunks = [];
  socket.on('data', (chunk) => chunks.push(chunk)).on('error', () => {});
  socket.received = new Promise((resolve) => socket.on('close', () => resolve(Buffer.concat(chunks))));
  await once(socket, 'connect');
  return socket;
}

export async function metric(server, name) {
  const { body } = await request(server, '/metrics');
  const line = String(body).split('\n').find((each) => each.startsWith(`worldseed_${name} `));
  return Number(line?.split(' ').pop() ?? 0);
}

/** Polls until the condition holds, or fails after a minute. */
export async function eventually(condition) {
  for (const end = Date.now() + 60000; !(await condition()); ) {
    if (Date.now() > end) throw new Error(`never true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

export async function freePort() {
  const listener = net.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}
