export { COORDINATE_FAMILIES, type CoordinateFamily, GENERAL_FAMILIES } from './coordinate-families.ts';
export { createModel } from './create-model.ts';
export type { Endpoint, ModelSettings, Shadow } from './endpoint.ts';
export { keepMeasured, measuredFile, readMeasured } from './measured-coordinates.ts';
export type { Answer, Model, Picture, Question } from './model.ts';
export { type ModelsSection, modelsSection } from './models-section.ts';
export { adviseOnRoute, causeOf, fetchThrough, proxyFor } from './proxy.ts';
export { resolveModels } from './resolve-models.ts';
export { type ModelMaker, withShadows } from './with-shadows.ts';
