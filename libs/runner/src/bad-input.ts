/** What the user gave cannot be used, and nothing ran. */
export class BadInput extends Error {}
