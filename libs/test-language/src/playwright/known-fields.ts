// A field that the export has not been taught would silently leave its meaning out of the spec.
import { type DescMessage, isFieldSet, type MessageShape } from '@bufbuild/protobuf';
import { Untranslatable } from './code.ts';

/** The names, as in the proto file, of the fields that are set and not among `known`. */
export function unknownFields<Schema extends DescMessage>(
  schema: Schema,
  message: MessageShape<Schema>,
  known: (keyof MessageShape<Schema>)[],
): string[] {
  const isKnown = (name: string): boolean => (known as string[]).includes(name);
  return schema.fields
    .filter((field) => !isKnown(field.oneof?.localName ?? field.localName) && isFieldSet(message, field))
    .map(({ name }) => name.replaceAll('_', '-'));
}

export function refuseUnknownFields<Schema extends DescMessage>(
  schema: Schema,
  message: MessageShape<Schema>,
  known: (keyof MessageShape<Schema>)[],
): void {
  const [name] = unknownFields(schema, message, known);
  if (name) throw new Untranslatable(`its ${name} has no equal in Playwright`);
}
