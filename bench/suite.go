package main

import "github.com/fxeditor/fxeditor/engine"

// A suite is every comparison, with the folder in which the peers are built.
type suite struct {
	table
	folder string
}

const ours = "our engine"

var peerNames = map[string]string{"limit": "`limit.c`", "love": "LÖVE", "pixi": "Pixi's emitter", "quarks": "three.quarks"}

func (s suite) against(key string, live int, work string, ours side, goal target) {
	other := startPeer(live, peerScript, key, s.folder)
	defer other.stop()
	s.compare(work, ours, side{peerNames[key], other.round}, goal)
}

func (s suite) measure(javaScript bool) {
	engine.SetWorkers(1)
	small, _ := play(load("steady-100k", 0.1))
	steady, instance := play(load("steady-100k", 1))
	large, _ := play(load("steady-100k", 10))
	modules, _ := play(load("modules-100k", 1))
	pooled := playPooled(load("steady-100k", 0.001), 1000)
	trails, _ := play(load("trails-10k", 1))

	s.begin()
	s.against("limit", 100_000, "step, 100,000", steady.stepping(ours), atMost(1.5))
	s.against("limit", 1_000_000, "step, 1,000,000", large.stepping(ours), atMost(1.5))
	s.against("limit", 100_000, "step and buffers, 100,000", steady.playing(ours), atMost(2.5))
	s.against("limit", 1_000_000, "step and buffers, 1,000,000", large.playing(ours), atMost(4))
	s.against("love", 10_000, "step and buffers, 10,000", small.playing(ours), atLeast(5))
	s.against("love", 100_000, "step and buffers, 100,000", steady.playing(ours), faster)
	if javaScript {
		s.against("pixi", 10_000, "step and buffers, 10,000", small.playing(ours), faster)
		s.against("quarks", 10_000, "step and buffers, 10,000", small.playing(ours), faster)
	}
	s.against("limit", 100_000, "step and buffers, 100,000 with modules", modules.playing(ours), atMost(12))
	s.compareWorkers()
	s.compare("step and buffers, 1,000 pooled instances of 100", pooled.playing(ours), steady.playing("one emitter"), atMost(1.5))
	s.compareCulling()
	s.compare("buffers, 10,000 trails of 16 points, per vertex", timed(ours, trails.build, trails.vertices), timed("a quad", steady.build, steady.particles), atMost(2))
	s.count("memory per particle, buffers aside", float64(instance.MemoryBytes())/float64(instance.Total()), " bytes", atMost(64))
	s.count("memory of an instance of `hit-sparks`, its particles aside", instanceBytes("hit-sparks")/1000, " kB", atMost(4))
	s.count("allocations per frame, the most of plain, modules and trails", max(steady.allocations(), modules.allocations(), trails.allocations()), "", atMost(0))
	s.count("allocations per frame, 1,000 pooled instances", pooled.allocations(), "", atMost(0))
}

func (s suite) compareWorkers() {
	w, _ := play(load("modules-100k", 10))
	s.compare("step and buffers, 1,000,000 with modules, two workers", withWorkers(2, w.playing(ours)), w.playing("one worker"), atLeast(1.6))
}

func withWorkers(count int, s side) side {
	return side{s.name, func() (float64, error) {
		defer engine.SetWorkers(engine.SetWorkers(count))
		return s.round()
	}}
}
