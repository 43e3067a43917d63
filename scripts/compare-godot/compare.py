#!/usr/bin/env python3
"""Plays Godot 3 scenes in Godot and in fxeditor, and prints how far they differ, as a Markdown table.

    compare.py FXEDITOR SCENE.tscn...

Needs godot3-runner and xvfb. Each particle node plays alone, switched on and without its texture,
so a size is Godot's scale. Many copies play at once, to even out chance.
"""
import json, math, os, re, shutil, struct, subprocess, sys, tempfile
from pathlib import Path

SHARES = (0.3, 0.7, 1.45)  # the moments, in lifetimes
SIDE, ZOOM = 512, 0.5  # as in probe.gd
PLACEMENT = re.compile(r"^(?:position|rotation|scale|transform) = .*\n", re.M)
KEPT = r'type="(Curve|Gradient|CurveTexture|GradientTexture|ParticlesMaterial)"'


def alone(scene):
    """Gives each particle node's name, its section, and a scene with no other."""
    sections = re.split(r"^(?=\[\w)", re.sub(r"^.* = ExtResource.*\n", "", scene.read_text(), flags=re.M), flags=re.M)
    nodes = [s for s in sections if s.startswith("[node")]
    for node in nodes:
        if not (kind := re.search(r'type="(CPUParticles2D|Particles2D|CPUParticles)"', node)):
            continue
        flat = kind[1].endswith("2D")
        text = "[gd_scene format=2]\n" + "".join(s for s in sections if s.startswith("[sub") and re.search(KEPT, s))
        text += '[sub_resource type="QuadMesh" id=999]\n'
        for other in nodes:
            names = " ".join(re.findall(r'(?:name|parent)="[^"]*"', other.split("\n")[0]))
            if other is node:
                text += re.sub(r"^(emitting|material|mesh) = .*\n", "", node, flags=re.M) + ("" if flat else "mesh = SubResource( 999 )\n")
            else:
                text += f'[node {names} type="{"Node2D" if flat else "Spatial"}"]\n' + "".join(PLACEMENT.findall(other))
        yield "/".join(re.findall(r'(?:name|parent)="([^".]+)"', node.split("\n")[0])[::-1]), node, text


def setting(node, key, usual):
    found = re.search(rf"^{key} = (.*)", node, re.M)
    return float(found[1]) if found else usual


def summary(particles, copies):
    """Particles are a count, a position and a size."""
    n = sum(p[0] for p in particles)
    if n == 0:
        return 0, (0, 0, 0), 0, 0
    centre = [sum(p[0] * p[1][axis] for p in particles) / n for axis in range(3)]
    spread = math.sqrt(sum(p[0] * math.dist(p[1], centre) ** 2 for p in particles) / n)
    return n / copies, centre, spread, sum(p[0] * p[2] for p in particles) / n


def in_godot(work, job, frame):
    stem = work / f"{job['id']}-{frame}"
    seen = json.loads(stem.with_suffix(".json").read_text())
    particles = [(1, p[:3], p[3]) for p in seen["particles"]]
    if stem.with_suffix(".raw").exists():
        for i, (n, size, _, _) in enumerate(struct.iter_unpack("4e", stem.with_suffix(".raw").read_bytes())):
            if n > 0.5:
                x, y = ((v - SIDE / 2) / ZOOM + o for v, o in zip((i % SIDE, i // SIDE), seen["origin"]))
                particles.append((n, (x, -y, 0), size / n))
    return summary(particles, job["copies"])


def in_fxeditor(program, effect, job, frame):
    particles, seeds = [], job["copies"]
    for seed in range(seeds):
        dump = subprocess.check_output([program, "dump", effect, "--time", str(frame / 60), "--seed", str(seed)])
        particles += [(1, p["position"], p["size"][0]) for p in json.loads(dump)["emitters"][0].get("particles", [])]
    return summary(particles, seeds)


def main(program, scenes, work):
    jobs = []
    for scene in map(Path, scenes):
        for name, node, text in alone(scene):
            period = setting(node, "lifetime", 1) / setting(node, "speed_scale", 1)
            shares = (0.3, 0.6, 0.9) if "one_shot = true" in node else SHARES
            (work / f"{len(jobs)}.tscn").write_text(text)
            jobs.append(dict(id=len(jobs), title=f"{scene.stem}: {name}", frames=[round(60 * s * period) for s in shares],
                             copies=min(math.ceil(1200 / setting(node, "amount", 8)), 150)))
    (work / "jobs.json").write_text(json.dumps(jobs))
    (work / "project.godot").write_text("config_version=4\n")
    shutil.copy(Path(__file__).with_name("probe.gd"), work)
    subprocess.run("timeout 200 xvfb-run -a godot3-runner --path . --audio-driver Dummy --fixed-fps 60 -s probe.gd".split(), cwd=work, stdout=sys.stderr)
    print("| node | time | count | centre off by | spread | mean size |\n|---|---|---|---|---|---|")
    for job in jobs:
        effect = work / f"{job['id']}.fx.yaml"
        subprocess.run([program, "import", work / f"{job['id']}.tscn", "-o", effect], check=True, capture_output=True)
        for frame in job["frames"]:
            theirs, ours = in_godot(work, job, frame), in_fxeditor(program, effect, job, frame)
            cells = [f"{theirs[i]:.3g} / {ours[i]:.3g}" + (" !" if abs(theirs[i] - ours[i]) > 0.1 * theirs[i] else "") for i in (0, 2, 3)]
            apart = math.dist(theirs[1], ours[1])
            cells.insert(1, f"{apart:.2g}" + (" !" if apart > 0.1 * theirs[2] else ""))
            print(f"| {job['title']} | {frame / 60:.2f} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(os.path.abspath(sys.argv[1]), sys.argv[2:], Path(folder))
