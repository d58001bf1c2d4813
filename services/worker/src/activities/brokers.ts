export { Brokers } from '@qa-agent/grpc';
