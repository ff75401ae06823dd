# docs/hosts/monitoring.md explains these, and docs/hosts/faults.md what to do.
groups:
  - name: prism
    rules:
      - alert: PrismDown
        expr: absent(up{job="prism"} == 1)
        for: 1m
        labels: {severity: critical}
        annotations: {summary: No node answers.}

      - alert: PrismNodeDown
        expr: up{job="prism"} == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} does not answer."}

      - alert: PrismBusy
        expr: rate(prism_refusals_total{code="busy"}[2m]) > 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} keeps answering busy. Its log says which part is away."}

      - alert: PrismNodeFull
        expr: increase(prism_drops_total{reason="full"}[5m]) > 0
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} turns players away. Raise its limit on files, or add a node."}

      - alert: PrismSlowReplies
        expr: histogram_quantile(0.95, rate(prism_reply_seconds_bucket[5m])) > 0.25 and rate(prism_reply_seconds_count[5m]) > 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "On {{ $labels.instance }}, one reply in twenty takes over 250 ms."}

      - alert: PrismOverloaded
        expr: histogram_quantile(0.9, rate(prism_loop_lag_seconds_bucket[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} is short of CPU. Add a node."}

      - alert: PrismSolverBehind
        expr: min_over_time(prism_solver_queue[5m]) > 10
        labels: {severity: warning}
        annotations: {summary: "The solver processes of {{ $labels.instance }} are behind. Raise --workers."}
