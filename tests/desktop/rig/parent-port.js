// Given to `node --import`, this makes a forked process look like a utility process from inside.
process.parentPort = {
  postMessage: (message) => process.send(message),
  on: (_, listener) => process.on('message', (data) => listener({ data })),
};
process.on('disconnect', () => process.exit(1));
