# `tilt up` runs the trial installation on a local cluster, and puts each change of the code into its running pods.
# Run `npm run setup` first. Values of your own, such as models, go in deploy/tilt-values.local.yaml.
analytics_settings(False)
namespace = 'qa-agent'
services = ['gateway', 'worker', 'device-broker', 'planner', 'grounding', 'evaluator', 'tracking', 'bug-reporter']
servers = ['postgres', 'nats', 'temporal', 's3']

local_resource(
    'build',
    'npm run -s build',
    deps=['proto/qaagent', 'libs', 'services', 'deploy/cluster/src'],
    ignore=['**/gen', '**/node_modules', '**/*.test.ts', '**/*.test.tsx'],
)

for image in ['services', 'browser']:
    docker_build(
        'qa-agent/' + image,
        '.',
        dockerfile='deploy/images/Dockerfile',
        target=image + '-live',
        only=['deploy/cluster/dist', 'deploy/cluster/package.json', 'package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', 'deploy/images'],
        live_update=[sync('deploy/cluster/dist', '/app/dist'), run('date > /app/restart/now')],
    )

values = ['charts/qa-agent/values-trial.yaml', 'deploy/tilt-values.yaml']
watch_file('deploy/tilt-values.local.yaml')
if os.path.exists('deploy/tilt-values.local.yaml'):
    values.append('deploy/tilt-values.local.yaml')

k8s_yaml(encode_yaml({
    'apiVersion': 'v1',
    'kind': 'Namespace',
    'metadata': {'name': namespace, 'labels': {'pod-security.kubernetes.io/enforce': 'restricted'}},
}))
k8s_yaml(helm('charts/qa-agent', name='qa-agent', namespace=namespace, values=values, kube_version='1.30.0'))

forwards = {'gateway': ['8080'], 'tracking': ['8081'], 'temporal': ['8233']}
for name in servers + services:
    k8s_resource(
        'qa-agent-' + name,
        new_name=name,
        port_forwards=forwards.get(name, []),
        resource_deps=['build'] + servers if name in services else [],
        labels=['services' if name in services else 'servers'],
    )
