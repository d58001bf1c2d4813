import { create } from '@bufbuild/protobuf';
import { type ModelCall, type ModelFault, ModelFaultKind, ModelFaultSchema } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { Model, Question } from '../client/index.ts';

class NoAnswer extends Error {
  readonly fault: ModelFault;

  constructor(fault: ModelFault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** The model calls behind one response. The first fault ends it. */
export class Inquiry {
  readonly artifacts: ArtifactStore;
  readonly #model: Model;
  readonly #signal: AbortSignal;
  readonly #calls: ModelCall[] = [];

  constructor(model: Model, artifacts: ArtifactStore, signal: AbortSignal) {
    this.#model = model;
    this.artifacts = artifacts;
    this.#signal = signal;
  }

  async conduct<Response>(
    work: (inquiry: Inquiry) => Promise<Response>,
  ): Promise<(Response | { fault: ModelFault }) & { calls: ModelCall[] }> {
    try {
      return { ...(await work(this)), calls: this.#calls };
    } catch (error) {
      if (error instanceof NoAnswer) return { fault: error.fault, calls: this.#calls };
      throw error;
    }
  }

  async ask<Reply>(question: Question<Reply>): Promise<Reply> {
    const { reply, fault, calls } = await this.#model.ask(question, this.#signal);
    this.#calls.push(...calls);
    if (fault) throw new NoAnswer(fault);
    return reply;
  }

  declareUnfit(why: string): never {
    const message = `the reasoner model cannot be trusted: ${why}. Run \`qa-agent doctor\`, and choose another model`;
    throw new NoAnswer(create(ModelFaultSchema, { kind: ModelFaultKind.UNFIT, message }));
  }
}
