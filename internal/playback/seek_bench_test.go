package playback

import (
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
)

// quickest times the best of several runs, so that a busy machine does not decide.
func quickest(run func()) time.Duration {
	var took [15]time.Duration
	for i := range took {
		began := time.Now()
		run()
		took[i] = time.Since(began)
	}
	return slices.Min(took[:])
}

// slowestSeek times seeks to the steps just before checkpoints, which are the dearest.
func slowestSeek(in *Instance, steps int64) (slowest time.Duration) {
	gap := in.seeker().checkpoints.store.Gap()
	for step := gap - 1; step < steps; step += max(steps/30/gap, 1) * gap {
		slowest = max(slowest, quickest(func() {
			in.outdated = true
			in.seeker().seekStepWhile(step, nil)
		}))
	}
	return slowest
}

func benchmarkWarmSeeks(b *testing.B, text string, seconds float64) {
	program, store := compile(b, text), NewCheckpoints(DefaultBudget)
	steps := program.StepsToReach(seconds)
	in := program.PlayWith(store, nil)
	plain := program.Play()
	before := liveBytes()
	in.Seek(seconds)
	grown := liveBytes() - before
	plain.AdvanceAll(0)
	var slowest, stepping time.Duration
	for b.Loop() {
		slowest = slowestSeek(in, steps)
		stepping = quickest(func() { plain.AdvanceAll(MinCheckpointGap * program.StepLength()) }) / MinCheckpointGap
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slowest.Seconds()*1000, "ms/slowest-seek")
	b.ReportMetric(float64(slowest)/float64(stepping), "steps/slowest-seek")
	b.ReportMetric(float64(store.Bytes())/(1<<20), "MB-kept")
	b.ReportMetric(grown/(1<<20), "MB-heap")
	b.ReportMetric(float64(store.store.Gap()), "gap")
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func BenchmarkWarmSeekOfPresets(b *testing.B) {
	for _, name := range catalogue.Names() {
		b.Run(name, func(b *testing.B) { benchmarkWarmSeeks(b, string(must(catalogue.Read(name))), 10) })
	}
}

func BenchmarkWarmSeekOfAFile(b *testing.B) {
	text, err := os.ReadFile(os.Getenv("FXEDITOR_BENCH"))
	if err != nil {
		b.Skip("FXEDITOR_BENCH names no effect file: ", err)
	}
	benchmarkWarmSeeks(b, string(text), 10)
}

func BenchmarkWarmSeekOfAnHour(b *testing.B) {
	benchmarkWarmSeeks(b, `{duration: 3600, emitters: [{name: a, rate: 1500, capacity: 3000, lifetime: [1, 2], speed: [1, 4], gravity: {y: -9}}]}`, 3600)
}
