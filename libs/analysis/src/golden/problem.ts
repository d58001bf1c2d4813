/** A dataset, or what is asked of it, cannot be used. */
export class DatasetProblem extends Error {}
