/** An input that cannot be recorded. Its message is for the person, and the recording goes on. */
export class Declined extends Error {
  override name = 'Declined';
}
