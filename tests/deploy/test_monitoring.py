"""The alert rules and the dashboard, in Prometheus's own tool and against a real node's series."""

import json
import re
import subprocess

from tests.support.processes import ROOT, http_get
from tests.support.programs import require_program

FOLDER = ROOT / "deploy" / "monitoring"
ALERTS = (FOLDER / "alerts.yml").read_text()
DASHBOARD = json.loads((FOLDER / "grafana-dashboard.json").read_text())
QUERIES = [target["expr"] for panel in DASHBOARD["panels"] for target in panel["targets"]]
MANUAL = (ROOT / "docs/hosts/monitoring.md").read_text()


def promtool(*arguments):
    command = require_program("promtool", package="prometheus"), *arguments
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def write_json(path, value):
    """JSON is YAML too."""
    path.write_text(json.dumps(value))
    return path


def histogram(name, each_minute):
    """As many fast observations and slow ones in each minute."""
    fast, slow = each_minute
    buckets = {"0.01": fast, "0.5": fast, "1.0": fast + slow, "+Inf": fast + slow}
    series = {f'{name}_bucket{{le="{edge}"}}': f"0+{count}x30" for edge, count in buckets.items()}
    return series | {f"{name}_count": f"0+{fast + slow}x30"}


HEALTHY = {
    'up{job="prism",instance="a"}': "1x30",
    'up{job="prism",instance="b"}': "1x30",
    'prism_refusals_total{code="busy"}': "0x17 3x13",
    'prism_refusals_total{code="rate_limited"}': "0+50x30",
    'prism_drops_total{reason="full"}': "0x30",
    "prism_solver_queue": "0x18 90 90 0x10",
    **histogram("prism_reply_seconds", (600, 6)),
    **histogram("prism_loop_lag_seconds", (60, 1)),
}
FAULTS = [
    ([], {}),
    (["PrismNodeDown"], {'up{job="prism",instance="a"}': "0x30"}),
    (["PrismDown", "PrismNodeDown"], {f'up{{job="prism",instance="{node}"}}': "0x30" for node in "ab"}),
    (["PrismBusy"], {'prism_refusals_total{code="busy"}': "0+3x30"}),
    (["PrismNodeFull"], {'prism_drops_total{reason="full"}': "0x18 1x12"}),
    (["PrismSlowReplies"], histogram("prism_reply_seconds", (500, 100))),
    ([], histogram("prism_reply_seconds", (2, 1))),
    (["PrismOverloaded"], histogram("prism_loop_lag_seconds", (30, 30))),
    (["PrismSolverBehind"], {"prism_solver_queue": "50x30"}),
]


def test_prometheus_accepts_the_configuration_and_the_dashboard_s_queries(tmp_path):
    promtool("check", "config", FOLDER / "prometheus.yml")
    rules = [
        {"record": f"panel{n}", "expr": query.replace("$__rate_interval", "1m")} for n, query in enumerate(QUERIES)
    ]
    promtool("check", "rules", write_json(tmp_path / "panels.yml", {"groups": [{"name": "panels", "rules": rules}]}))


def test_each_alert_fires_on_its_fault_alone(tmp_path):
    def case(firing, changed):
        expected = [{"labels": f'{{alertname="{name}"}}', "value": 1} for name in firing]
        check = {"expr": 'group by (alertname) (ALERTS{alertstate="firing"})', "eval_time": "20m"}
        series = [{"series": name, "values": values} for name, values in (HEALTHY | changed).items()]
        return {"interval": "1m", "input_series": series, "promql_expr_test": [check | {"exp_samples": expected}]}

    tests = {"rule_files": [str(FOLDER / "alerts.yml")], "tests": [case(*fault) for fault in FAULTS]}
    promtool("test", "rules", write_json(tmp_path / "tests.yml", tests))
    names = set(re.findall(r"alert: (\w+)", ALERTS))
    assert names == {name for firing, _ in FAULTS for name in firing} == set(re.findall(r"`(Prism\w+)`", MANUAL))


def test_a_new_node_has_every_series_that_is_asked_for_and_the_manual_every_one_of_ours(make_server):
    page = http_get(f"{make_server().start().url}/metrics").decode()
    # Prometheus adds the label `job`.
    asked = set(re.findall(r"\b(?:prism|process)_\w+(?:\{(?!job).*?\})?", ALERTS + " ".join(QUERIES)))
    assert len(asked) > 10
    assert [series for series in asked if not re.search(rf"^{re.escape(series)}[ {{]", page, re.MULTILINE)] == []
    ours = re.findall(r"^# TYPE (prism_\w+)(?<!_created) ", page, re.MULTILINE)
    assert [name for name in ours if f"`{name}" not in MANUAL] == []
