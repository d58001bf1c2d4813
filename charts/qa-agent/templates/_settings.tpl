{{/* The files of a workload's /etc/qa-agent, as a YAML map from path to content. Takes (list $ WORKLOAD). */}}
{{- define "qa.settingsFiles" -}}
{{- $root := first . -}}
{{- $it := last . -}}
{{- $values := $root.Values -}}
{{- $files := dict -}}
{{- $settings := dict -}}
{{- with $it.settings }}{{ $settings = deepCopy (get $values .).settings }}{{ end -}}

{{- if and (eq $it.settings "models") $values.groundingModel.enabled -}}
  {{- $url := printf "http://%s:8000/v1" (include "qa.host" (list $root "grounding-model")) -}}
  {{- $settings = mergeOverwrite $settings (dict "grounding" (dict "model" $values.groundingModel.model "base-url" $url)) -}}
{{- end -}}
{{- with $settings }}{{ $_ := set $files "qa-agent.yaml" (dict $it.settings . | toYaml) }}{{ end -}}

{{- if $it.settings -}}
  {{- range $project, $own := (get $values $it.settings).projects -}}
    {{- $_ := set $files (printf "projects/%s/qa-agent.yaml" $project) (dict $it.settings $own | toYaml) -}}
  {{- end -}}
{{- end -}}

{{- if has "browser" $it.needs -}}
  {{- $_ := set $files "inventory.yaml" (dict "version" 1 "browsers" (list (pick $values.browsers "slots" "labels")) | toYaml) -}}
{{- else if has "devices" $it.needs -}}
  {{- $_ := set $files "inventory.yaml" (dict "version" 1 "phones" $values.phones | toYaml) -}}
{{- end -}}
{{- toYaml $files -}}
{{- end -}}
