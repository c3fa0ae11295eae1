// A thread that runs one program after another. It blocks where the program waits for input.
import { receiveMessageOnPort, workerData, type MessagePort } from "node:worker_threads";
import { runProgram } from "./program.ts";
import type { Pause, Resumption } from "./wire.ts";

const { port, bell } = workerData as { port: MessagePort; bell: Int32Array };

function receive(): Resumption | undefined {
  for (;;) {
    const rings = Atomics.load(bell, 0);
    const received = receiveMessageOnPort(port);
    if (received) return received.message as Resumption | undefined;
    Atomics.wait(bell, 0, rings);
  }
}

function wait(pause: Pause): Resumption | undefined {
  port.postMessage(pause);
  return receive();
}

for (let next = receive(); next?.launch;) next = wait(runProgram(next.launch, next, wait));
