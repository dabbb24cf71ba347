import type { z } from 'zod';
import type { BridgeCall, Outcome } from '../contract/bridge';
import { type BridgeAnswers, bridgeInputs } from '../contract/desktop';
import type { Desktop } from './desktop';
import { isScreen } from './links';
import { refusal, toProblem } from './problems';

type Handlers = {
  [Call in BridgeCall]: (
    desktop: Desktop,
    input: z.output<(typeof bridgeInputs)[Call]>,
  ) => BridgeAnswers[Call] | undefined | Promise<BridgeAnswers[Call] | undefined>;
};

const HANDLERS: Handlers = {
  status: (desktop) => desktop.status(),
  connect: async (desktop, connection) => void (await desktop.connect(connection)),
  async saveFile({ saver }, { fileName, bytes }) {
    const path = await saver.choose(fileName);
    return path ? saver.write(path, bytes) : null;
  },
  exportFile: (desktop, { input, task }) =>
    desktop.tasks.run(task, (options) => desktop.connected().exporter.export(input, options)),
  showInFolder: ({ saver }, path) => void saver.reveal(path),
  cancelTask: ({ tasks }, name) => void tasks.cancel(name),
  keepLook: ({ preferences }, look) => void preferences.set({ look }),
};

/** The frame that a call came from. It is null once that frame has gone. */
export type Sender = { url: string; parent: unknown } | null;

export async function answerCall(
  desktop: Desktop,
  name: BridgeCall,
  sender: Sender,
  given: unknown,
): Promise<Outcome<unknown>> {
  try {
    // Before any await, after which the frame could be showing something else.
    if (!sender || sender.parent !== null || !isScreen(sender.url)) {
      desktop.log.write(`Refused ${name} from a foreign frame`);
      throw refusal('forbidden', "Only the console's own page may do this.");
    }
    const { data, error } = bridgeInputs[name].safeParse(given);
    if (error) {
      const faults = error.issues.map(({ path, message }) => [...path, message].join(': '));
      throw refusal('invalid', faults.slice(0, 5).join('; '));
    }
    return { value: (await HANDLERS[name](desktop, data as never)) ?? null };
  } catch (error) {
    return { problem: toProblem(error, desktop.log) };
  }
}
