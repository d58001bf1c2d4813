export { createS3Artifacts, type S3Artifacts } from './s3-artifacts.ts';
