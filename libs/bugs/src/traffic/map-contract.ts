import type { Contract, Write } from '@qa-agent/proto';

type Rewrite = (text: string) => string;

export function mapWrite(write: Write, rewrite: Rewrite): Write {
  const values = write.values.map((one) => ({ ...one, value: rewrite(one.value) }));
  return { ...write, operation: rewrite(write.operation), values };
}

/** Rewrites each of its templates, as binding or showing them does. */
export function mapContract(contract: Contract, rewrite: Rewrite): Contract {
  const { writes, route, texts, errors } = contract;
  return {
    ...contract,
    writes: writes.map((write) => mapWrite(write, rewrite)),
    route: rewrite(route),
    texts: texts.map(rewrite),
    errors: errors.map(rewrite),
  };
}
