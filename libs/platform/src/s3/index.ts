export { createS3Artifacts, type S3Artifacts, type S3Settings } from './s3-artifacts.ts';
